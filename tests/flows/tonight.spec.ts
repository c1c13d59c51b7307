import { expect, test } from './fixture'
import { settling } from './walk'

test('tonight’s page follows the story, and fills in its entry', async ({
  page,
  call,
  openSample,
  visit,
}) => {
  await openSample()
  await visit('/timeline')
  await page.getByRole('link', { name: 'Tonight’s page' }).click()
  await page.getByRole('button', { name: 'Begin tonight’s story' }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Title').fill('The drowned mill')
  await dialog.getByLabel('Or an aura of').fill('4')
  await dialog.getByLabel('Realm of that aura').selectOption('Faerie')
  for (const name of ['Esclarmonda', 'Odalric', 'Sancha', 'Vidal'])
    await dialog.getByLabel(name, { exact: true }).check()
  await dialog.getByRole('button', { name: 'Begin' }).click()
  const row = (name: string) => page.getByRole('row', { name })

  await row('Esclarmonda').getByRole('link', { name: 'Cast' }).click()
  await expect(page.getByLabel('Or an aura of')).toHaveValue('4')
  await page.getByLabel('Kind of casting').selectOption('fatiguing')
  await page.getByLabel('Technique', { exact: true }).selectOption('Creo')
  await page.getByLabel('Form', { exact: true }).selectOption('Ignem')
  await page.getByRole('textbox', { name: 'Casting die' }).fill('6')
  await page.keyboard.press('Enter')
  await page.getByRole('button', { name: 'Record', exact: true }).click()
  await expect(page.getByText(/^Recorded: Esclarmonda casts/)).toBeVisible()
  await page.getByRole('link', { name: 'Tonight’s page' }).click()
  await expect(row('Esclarmonda')).toContainText('Winded')

  await row('Sancha').getByRole('button', { name: 'Record…' }).click()
  await page.getByRole('menuitem', { name: 'A wound' }).click()
  await dialog.getByLabel('Wound', { exact: true }).selectOption('Medium')
  await dialog.getByRole('button', { name: 'Record' }).click()
  await expect(row('Sancha')).toContainText('Medium')
  await expect(page.getByRole('region', { name: 'So far' }).getByRole('listitem')).toHaveCount(2)
  await page.getByLabel('A note').fill('The miller lied about the sluice.')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('region', { name: 'Notes' }).getByRole('listitem')).toHaveCount(1)

  await page.getByRole('button', { name: 'Start a fight' }).click()
  await expect(dialog.getByLabel('Vidal', { exact: true })).toBeChecked()
  await dialog.getByRole('button', { name: 'Start' }).click()
  await page.getByRole('button', { name: 'Add the other side' }).click()
  await dialog.getByRole('button', { name: 'A stat block' }).click()
  await dialog
    .getByLabel('One stat block')
    .fill('Wolf\nSize: –1\nCombat:\nTeeth: Init +2, Attack +11, Defense +9, Damage +0\nSoak: +4')
  await dialog.getByLabel('How many of each').fill('3')
  await dialog.getByLabel('As one group').check()
  await expect(dialog).toContainText('Read: Wolf')
  await dialog.getByRole('button', { name: 'Add', exact: true }).click()
  await expect(row('Wolf 3')).toContainText('Teeth')
  await page.getByRole('button', { name: 'Roll and record' }).click()
  await expect(page.getByRole('region', { name: 'Turn' })).toContainText('Round 1:')
  await page.getByLabel('Who acts').selectOption('Odalric')
  await page.getByLabel('Known spell').click()
  await page.getByRole('listbox').getByRole('option').first().click()
  await page.getByRole('textbox', { name: 'Casting die' }).waitFor()
  await page.getByRole('button', { name: 'Roll and record' }).click()
  await expect(page.getByRole('region', { name: 'Steps' })).toContainText(/Odalric (casts|tries)/)
  await page.getByRole('button', { name: 'End…' }).click()
  await dialog.getByRole('button', { name: 'Put it on the sheets' }).click()
  await page.getByRole('link', { name: 'Tonight’s page' }).click()

  await page.getByRole('button', { name: 'End the story…' }).click()
  await expect(dialog.getByLabel('Title', { exact: true })).toHaveValue('The drowned mill')
  await dialog.getByRole('button', { name: 'Record', exact: true }).click()
  await expect(page.getByText('No story is being played')).toBeVisible()
  const [{ tale }] = (await call('timeline.chronicle', {})).chapters
  expect([tale?.title, tale?.story, tale?.party.length]).toEqual([
    'The drowned mill',
    'The miller lied about the sluice.',
    4,
  ])
})

test('while the players are looking, no screen has a secret and nothing is written', async ({
  page,
  call,
  openSample,
  visit,
}) => {
  const settle = settling(page)
  await openSample()
  const vidal = (await call('people.list', {})).find(({ name }) => name === 'Vidal')?.id ?? ''
  const { id } = await call('people.add', {
    profile: { name: 'Zorvath' },
    sheet: { facts: { kind: 'magus' } },
  })
  await call('secrets.mark', { what: 'person', id, knownTo: '' })
  await call('tonight.set', { title: 'Zorvath returns', party: [vidal, id] })
  await visit('/dice/tonight')
  await expect(page.getByRole('button', { name: /^Undo: begin “Zorvath/ })).toBeVisible()
  const before = await call('export.saga', {})
  await page.getByRole('button', { name: 'The players are looking…' }).click()
  await page.getByRole('button', { name: 'Show them' }).click()
  await expect(page.getByText('The players’ view')).toBeVisible()
  await expect(page.getByRole('row', { name: 'Vidal' })).toBeVisible()

  const links = page.getByRole('navigation', { name: 'Saga' }).getByRole('link')
  const routes = await links.evaluateAll((all) => all.map((link) => String(link.getAttribute('href'))))
  for (const route of ['#/dice/tonight', ...routes, `#/characters/${vidal}/notes`, `#/characters/${vidal}`]) {
    await page.evaluate((to) => (location.hash = to), route)
    await settle()
    expect(await page.content(), route).not.toMatch(
      /Zorvath|Dark Secret|Notes of a Quaesitor|Saga Keeper failed|has to wait/,
    )
  }
  await page.keyboard.press('Control+z')
  await page.keyboard.press('Control+k')
  await page.keyboard.type('zorv')
  await settle()
  expect(await page.content()).not.toContain('Zorvath')
  await page.keyboard.press('Escape')

  await page.evaluate(() => (location.hash = '#/timeline'))
  await page.getByRole('button', { name: 'Record a story' }).first().click()
  await page.getByRole('dialog').getByLabel('Title').fill('By mistake')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toContainText('The players are looking')
  expect(await call('export.saga', {})).toEqual(before)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Leave', exact: true }).click()

  await page.reload()
  await page.getByRole('button', { name: 'Back to the GM’s view' }).click()
  await expect(page.getByRole('button', { name: /^Undo: begin “Zorvath/ })).toBeVisible()
})
