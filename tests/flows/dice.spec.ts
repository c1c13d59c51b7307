import { expect, test } from './fixture'

test('a botched spell leads to Twilight, whose scar reaches the sheet', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const { id } = await call('people.add', {
    profile: { name: 'Darius' },
    sheet: {
      facts: { kind: 'magus' },
      scores: [
        { name: 'Creo', score: 10 },
        { name: 'Ignem', score: 8 },
      ],
      spells: [{ name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }],
    },
  })
  await visit(`/dice?who=${id}`)
  const result = page.getByRole('region', { name: 'Result' })
  const type = async (die: string | RegExp, faces: string) => {
    await result.getByRole('textbox', { name: die, exact: true }).fill(faces)
    await page.keyboard.press('Enter')
  }

  await page.getByLabel('Ease Factor').fill('6')
  await type('Die', '1, 4')
  await expect(result).toContainText('8 against 6, a success')

  await page.getByRole('button', { name: 'Cast a spell' }).click()
  await page.getByLabel('Known spell').fill('pil')
  await page.getByRole('option', { name: /Pilum of Fire/ }).click()
  await page.getByLabel('Or an aura of').fill('2')
  await page.getByLabel('Realm of that aura').selectOption('Faerie')
  await type('Casting die', '0')
  await type(/3 botch dice/, '0 0 5')
  await expect(result).toContainText('a double botch')
  await result.getByRole('button', { name: 'Record' }).click()

  await page.getByRole('link', { name: 'Roll Darius’s Twilight' }).click()
  await type('Avoidance', '2')
  await type('Comprehension', '9')
  await type('Twilight’s depth', '3')
  await type('Further Warping', '4')
  await page.getByLabel('Twilight Scar').fill('Smells of juniper')
  await expect(result).toContainText('12 xp gained')
  await expect(result).toContainText('Twilight Scar: Smells of juniper')
  await result.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByRole('link', { name: 'Roll Darius’s Twilight' })).toBeHidden()

  await visit(`/characters/${id}`)
  await expect(page.getByRole('main')).toContainText('Smells of juniper')
})

test('a Virtue that holds at times is a tick on the rolls that it can bear on', async ({
  page,
  call,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  const traits = [
    'Keen Vision',
    'Luck',
    'Berserk',
    'Tough',
    'Common Sense',
    'True Faith',
    'Guardian Angel',
    'Enduring Constitution',
  ].map((name) => ({ name, kind: 'virtue' }))
  const { id } = await call('people.add', {
    profile: { name: 'Wulfric' },
    sheet: { facts: { kind: 'companion' }, scores: [{ name: 'Awareness', score: 2 }], traits },
  })
  await visit(`/dice?who=${id}`)
  const result = page.getByRole('region', { name: 'Result' })
  await expect(page.getByLabel(/chance counts most/)).toBeVisible()
  await expect(page.getByLabel(/Keen Vision/)).toBeHidden()
  await page.getByRole('button', { name: 'Awareness 2' }).click()
  for (const tick of [/Keen Vision/, /chance counts most/, /chance counts a little/])
    await page.getByRole('checkbox', { name: tick }).check()
  await result.getByRole('textbox', { name: 'Die', exact: true }).fill('5')
  await page.keyboard.press('Enter')
  await expect(result).toContainText('Awareness: 11')

  await visit(`/characters/${id}`)
  for (const [name, label] of [
    ['Tough', 'counted'],
    ['Luck', 'tick on a roll'],
    ['Common Sense', 'for the table'],
  ])
    await expect(page.getByRole('listitem').filter({ hasText: name })).toContainText(label)
  await visit(`/characters/${id}/combat`)
  await expect(page.getByRole('row', { name: /Berserk/ })).toContainText('+5')
})
