import { expect, test } from './fixture'

const GROGS = ['Aldo', 'Berta', 'Conrad', 'Dirk', 'Emma', 'Fulk']

test('a round of six against six takes one choice and two dice for each attack, from the keyboard', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const ids: string[] = []
  for (const name of GROGS) {
    const sheet = { scores: [{ name: 'Single Weapon', score: 5 }] }
    const { id } = await call('people.add', { profile: { name }, sheet })
    await call('journal.record', { event: { kind: 'equip', who: id, items: [{ name: 'Axe', load: 0 }] } })
    ids.push(id)
  }
  await visit('/dice')
  await page.getByRole('link', { name: 'Fight or certamen' }).click()
  await page.getByRole('button', { name: 'Start a fight' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Title').fill('The ford')
  for (const name of GROGS) await dialog.getByLabel(name).check()
  await dialog.getByRole('button', { name: 'Start' }).click()
  await page.getByRole('button', { name: 'Add fighters' }).click()
  const bandits = {
    Name: 'Bandit',
    'How many': '6',
    Initiative: '-9',
    Attack: '6',
    Defence: '5',
    Damage: '4',
    Soak: '3',
  }
  for (const [label, value] of Object.entries(bandits))
    await dialog.getByLabel(label, { exact: true }).fill(value)
  await dialog.getByRole('button', { name: 'Add', exact: true }).click()

  const turn = page.getByRole('region', { name: 'Turn' })
  const { keyboard } = page
  const type = async (label: string | RegExp, keys: string) => {
    await expect(turn.getByLabel(label, { exact: true })).toBeFocused()
    await keyboard.type(keys)
    await keyboard.press('Enter')
  }
  const names = [...GROGS, ...GROGS.map((_, place) => `Bandit ${place + 1}`)]
  for (const [place, name] of names.entries()) await type(name, `${9 - (place % 6)}`)

  // Each grog strikes the bandit at the far end of the line, and each bandit the grog of his own number.
  for (const [place, name] of names.entries()) {
    const target = place < 6 ? 11 - place : place - 6
    await expect(turn.getByRole('heading', { level: 2 })).toHaveText(`Round 1: ${name}`)
    await type('Target', `${(target % 6) + 1}`)
    await type(`${name}’s attack`, place < 6 ? '3' : '9')
    await type(`${names[target]}’s defence`, '5')
  }
  await expect(turn.getByRole('heading', { level: 2 })).toHaveText('Round 2: Aldo')
  const row = (name: string) => page.getByRole('table', { name: 'Fighters' }).getByRole('row', { name })
  await expect(row('Bandit 6')).toContainText('−1 Light')
  await expect(row('Fulk')).toContainText('−3 Medium')

  // A die that cannot be thrown is held back, and a zero asks for its botch die.
  await type('Target', '')
  await type('Aldo’s attack', '1')
  await expect(turn).toContainText('A 1 is thrown again')
  await keyboard.press('Backspace')
  await type('Aldo’s attack', '0')
  await type(/1 botch die/, '0')
  await type('Bandit 6’s defence', '5')
  await expect(turn.getByRole('status')).toContainText('Aldo misses Bandit 6, 0 (a botch) against 9')

  await visit('/dice/fight')
  await page.getByRole('button', { name: /^Bandit 6 hits Fulk/ }).click()
  await dialog.getByText('Exertion, Confidence').click()
  await dialog.getByLabel('Set the wound yourself').selectOption('Fatal')
  await expect(dialog).toContainText('Fulk takes a fatal wound')
  await dialog.getByRole('button', { name: 'Change', exact: true }).click()
  await expect(row('Fulk')).toContainText('Dead')

  const wounds = async () => (await call('people.sheet', { id: ids[0] })).condition.wounds.length
  expect(await wounds()).toBe(0)
  await page.getByRole('button', { name: 'End…' }).click()
  await expect(dialog.getByRole('row', { name: 'Fulk' })).toContainText('Dies')
  await dialog.getByRole('button', { name: 'Put it on the sheets' }).click()
  await expect(page.getByText('No fight is under way')).toBeVisible()
  expect(await wounds()).toBe(1)
  await page.getByRole('button', { name: 'Undo: end “The ford”' }).click()
  await expect(row('Fulk')).toContainText('Dead')
  expect(await wounds()).toBe(0)
})

test('a certamen with vis ends in the victor’s spell', async ({ page, call, openEmpty, visit }) => {
  await openEmpty()
  const magus = async (name: string, house: string) => {
    const scores = Object.entries({ Creo: 12, Ignem: 8, 'Parma Magica': 4 }).map(([name, score]) => ({
      name,
      score,
    }))
    const spells = [{ name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 } as const]
    return (
      await call('people.add', {
        profile: { name },
        sheet: { facts: { kind: 'magus', house }, scores, spells },
      })
    ).id
  }
  const [ada, bo] = [await magus('Ada', 'Tremere'), await magus('Bo', 'Tytalus')]
  await call('journal.record', { event: { kind: 'vis', store: ada, art: 'Ignem', pawns: 5 } })
  await visit('/dice/fight')
  await page.getByRole('button', { name: 'Start a certamen' }).click()
  const dialog = page.getByRole('dialog')
  for (const [label, name] of [
    ['Challenger', 'Ada'],
    ['Defender', 'Bo'],
  ]) {
    await dialog.getByLabel(label).fill(name)
    await page.getByRole('option', { name }).click()
  }
  await dialog.getByLabel('Technique').selectOption('Creo')
  await dialog.getByLabel('Form').selectOption('Ignem')
  await dialog.getByRole('button', { name: 'Start' }).click()

  const turn = page.getByRole('region', { name: 'Turn' })
  const type = async (label: string, faces: string) => {
    await turn.getByRole('textbox', { name: label, exact: true }).fill(faces)
    await page.keyboard.press('Enter')
  }
  await type('Ada', '7')
  await type('Bo', '3')
  await type('Ada’s attack', '5')
  await type('Bo’s defence', '4')
  await expect(turn.getByRole('status')).toContainText(
    'Ada’s Ignem 21 against Ignem 12: Bo loses 1 Fatigue level',
  )
  await turn.getByLabel('Attacks with').selectOption('Ignem')
  await expect(turn).toContainText('In this round Bo attacks with Creo')
  await turn.getByLabel('Attacks with').selectOption('Creo')
  await type('Bo’s attack', '2')
  await type('Ada’s defence', '9')

  await expect(turn).toContainText('Round 2: Ada')
  await turn.getByText('Vis, Confidence').click()
  await turn.getByRole('group', { name: 'Ada’s attack' }).getByLabel('Pawns of vis').fill('4')
  await type('Ada’s attack', '9')
  await type('Bo’s defence', '2')
  await expect(turn).toContainText('Ada wins, as Bo falls unconscious')

  await turn.getByRole('button', { name: 'The victor’s spell' }).click()
  await turn.getByLabel('Known spell').fill('pil')
  await page.getByRole('option', { name: /Pilum of Fire/ }).click()
  await type('Casting die', '9')
  await type('Damage to Bo', '2')
  await type('Bo’s Soak', '9')
  await expect(turn.getByRole('status')).toContainText('it penetrates; Bo takes a Medium Wound')
  await turn.getByRole('button', { name: 'Put it on the sheets…' }).click()
  await dialog.getByRole('button', { name: 'Put it on the sheets' }).click()
  await expect(page.getByText('Earlier fights')).toBeVisible()
  expect((await call('people.sheet', { id: bo })).condition.wounds).toHaveLength(1)
  expect((await call('vis.view', {})).stores.find(({ id }) => id === ada)?.pawns.Ignem).toBe(1)
})

test('a fighter’s name leads to groups, bonuses, rulings and rolls', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const sheet = {
    traits: [{ name: 'Berserk', kind: 'virtue' as const }],
    scores: [{ name: 'Leadership', score: 2 }],
  }
  const { id } = await call('people.add', { profile: { name: 'Aldo' }, sheet })
  await call('fights.start', { title: 'The ford', people: [id] })
  const figures = { attack: 4, defence: 4, damage: 4, ability: 3 }
  await call('fights.join', { side: 'troupe', foes: [{ name: 'Guard', ...figures }] })
  await call('fights.join', { side: 'foes', foes: [{ name: 'Drake', ...figures }] })
  await visit('/dice/fight')
  const dialog = page.getByRole('dialog')
  const status = page.getByRole('region', { name: 'Turn' }).getByRole('status')
  const from = async (name: string, item: string, fill: () => Promise<unknown>, told: string) => {
    await page.getByRole('button', { name, exact: true }).click()
    await page.getByRole('menuitem', { name: item }).click()
    await fill()
    await dialog.getByRole('button', { name: 'Record' }).click()
    await expect(status).toContainText(told)
  }
  const pickOther = async () => {
    await dialog.getByRole('button', { name: /^Add/ }).click()
    await dialog.getByRole('group', { name: 'The others' }).getByRole('combobox').selectOption('Guard')
    await dialog.getByLabel('Leader').selectOption('Aldo')
  }
  await from('Aldo', 'Form or change a group', pickOther, 'Aldo and Guard form a trained group')
  await from('Aldo', 'Weapon, mount', () => dialog.getByLabel('Berserk').check(), 'has Berserk')
  await from(
    'Drake',
    'A wound',
    () => dialog.getByLabel('Takes a wound').selectOption('Light'),
    'Drake takes a Light Wound',
  )
  await from(
    'Drake',
    'An everyday roll',
    () => dialog.getByRole('textbox', { name: 'Die' }).fill('7'),
    'Drake, A stress die: 6',
  )
  await page.getByRole('button', { name: 'Take back the last' }).click()
  await expect(status).toContainText('Drake takes a Light Wound')
})

test('a spell from the library’s tablet, cast in Communion, wounds its target', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const add = async (name: string) =>
    (
      await call('people.add', {
        profile: { name },
        sheet: { facts: { kind: 'magus' }, scores: [{ name: 'Creo', score: 9 }] },
      })
    ).id
  const [ada, bo] = [await add('Ada'), await add('Bo')]
  const book = { title: 'Pilum of Fire', kind: 'tablet', subject: 'CrIg', level: 20 } as const
  await call('journal.record', { event: { kind: 'book', book } })
  await visit(`/dice?roll=casting&who=${ada}`)
  const pick = async (label: string, name: string) => {
    await page.getByRole('combobox', { name: label, exact: true }).fill(name)
    await page.getByRole('listbox').getByRole('option', { name }).click()
  }
  await page.getByLabel('From a casting tablet').check()
  await pick('Casting tablet', 'Pilum of Fire')
  await page.getByText('Target, damage and Penetration').click()
  await pick('Target', 'Bo')
  await expect(page.getByLabel('Damage bonus')).toHaveValue('15')
  await page.getByText('Wizard’s Communion', { exact: true }).click()
  await page.getByLabel('Further magi').fill('1')
  const result = page.getByRole('region', { name: 'Result' })
  for (const [name, faces] of [
    ['Casting die', '9'],
    ['Damage to Bo', '2'],
    ['Bo’s Soak', '9'],
  ]) {
    await result.getByRole('textbox', { name }).fill(faces)
    await page.keyboard.press('Enter')
  }
  await expect(result).toContainText('2 magi share level 20')
  await expect(result).toContainText('Bo takes a Medium Wound')
  await result.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByText(/^Recorded: Ada casts/)).toBeVisible()
  expect((await call('people.sheet', { id: bo })).condition.wounds).toHaveLength(1)
})
