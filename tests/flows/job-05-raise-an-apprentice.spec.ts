import { ARTS } from '#shared/arts'
import { expect, test } from './fixture'
import { button, field, stage, when } from './scholars'

test('a smith’s daughter is raised from seven to her Gauntlet', async ({ page, openEmpty, call, visit }) => {
  await openEmpty()
  const { magus, closeYears } = stage(call)
  const master = await magus('Aurelia', {
    ...Object.fromEntries(ARTS.map((art) => [art, 10])),
    Auram: 3,
    Teaching: 3,
  })
  const { id } = await call('people.add', {
    profile: { name: 'Edith' },
    sheet: {
      facts: { kind: 'child' },
      age: 7,
      characteristics: { int: 3 },
      traits: [{ name: 'The Gift', kind: 'virtue' }],
    },
  })
  await call('seasons.fill', { season: when('Winter', 1228), activity: { kind: 'extract', who: master } })

  await visit('/apprentices')
  await page.getByRole('link', { name: 'Take an apprentice' }).click()
  await page.getByRole('combobox', { name: /^Child/ }).selectOption(id)
  await expect(page.getByRole('row', { name: /^Intelligence/ })).toHaveText(/−1\s*\+3/)
  await button(page, 'Next').click()
  await expect(page.getByText('Deficient in Auram')).toBeVisible()
  await button(page, 'Next').click()
  await button(page, 'Next').click()
  await page.getByLabel('An ordinary Summer').selectOption('Taught by the master')
  await expect(button(page, /^Summer 1221: Taught Latin by Aurelia/)).toBeVisible()
  await page.getByLabel('An ordinary Winter').selectOption('Helps in the laboratory')
  await expect(button(page, /^Winter 1228: Assist Aurelia/)).toBeVisible()
  await button(page, /^Autumn 1224/).click()
  await page.getByRole('dialog').getByRole('textbox').fill('Home to the forge')
  await button(page, /^“Home to the forge”/).click()
  await expect(button(page, /^Autumn 1224: Home to the forge/)).toBeVisible()
  expect((await call('people.sheet', { id })).kind).toBe('child')
  await button(page, 'Begin the apprenticeship').click()
  await expect(page.getByText('Year 1 of 15 · apprenticed to Aurelia')).toBeVisible()

  await page.getByRole('link', { name: '1221 Planned' }).click()
  await expect(page.getByText('Teach Edith: Latin').first()).toBeVisible()
  await expect(page.getByText('Taught Latin by Aurelia').first()).toBeVisible()
  const { rows } = await call('seasons.grid', { year: 1228 })
  expect(JSON.stringify(rows[0]?.cells[3])).toContain('Edith’s help')

  await closeYears(1)
  for (const name of ['Spring', 'Summer', 'Autumn'] as const)
    await call('seasons.clear', { who: id, season: when(name, 1221) })
  await visit('/year-end')
  await button(page, /^\d+ Apprentices/).click()
  await expect(page.getByText('Edith had no season of teaching from Aurelia in 1221').first()).toBeVisible()

  await visit(`/apprentices/${id}`)
  await button(page, 'Run off stage').click()
  await button(page, 'Run to the Gauntlet').click()
  await expect(page.getByText('Passed the Gauntlet · trained by Aurelia · aged 22')).toBeVisible()
  await button(page, 'House, name and sigil').click()
  await field(page, 'Name as a magus').fill('Favilla')
  await field(page, 'Sigil').fill('A smell of hot iron')
  await button(page, 'Change').click()
  await expect(page.getByRole('heading', { name: 'Favilla', exact: true })).toBeVisible()
  expect((await call('people.sheet', { id })).kind).toBe('magus')
  expect((await call('journal.list', { who: id })).length).toBeGreaterThan(60)
  await page.getByRole('navigation', { name: 'Saga' }).getByRole('link', { name: 'Apprentices' }).click()
  await expect(page.getByRole('link', { name: /^Favilla.*Gauntlet 1234/ })).toBeVisible()
})

test('in a long saga, her curriculum builds on itself and reaches the goal', async ({
  page,
  openLong,
  call,
  visit,
}) => {
  await openLong()
  const { id } = await call('people.add', {
    profile: { name: 'Edith' },
    sheet: {
      facts: { kind: 'child' },
      age: 7,
      characteristics: { int: 3 },
      traits: [{ name: 'The Gift', kind: 'virtue' }],
    },
  })
  await visit('/apprentices')
  await page.getByRole('link', { name: 'Take an apprentice' }).click()
  await page.getByRole('combobox', { name: /^Master/ }).selectOption('Esclarmonda (Bonisagus, 69)')
  await page.getByRole('combobox', { name: /^Child/ }).selectOption(id)
  await button(page, '4 The curriculum').click()
  await button(page, 'Begin the apprenticeship').click()
  await expect(page.getByText('Year 1 of 15 · apprenticed to Esclarmonda')).toBeVisible()
  for (const subject of ['Latin', 'Artes Liberales', 'Magic Theory', 'Parma Magica'])
    await expect(page.getByRole('row', { name: new RegExp(`^${subject}`) })).toContainText('✓')
})
