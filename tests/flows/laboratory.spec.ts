import { expect, test } from './fixture'

test('a laboratory is described, and a spell designed in it is planned, begun and shown', async ({
  page,
  call,
  visit,
  openEmpty,
}) => {
  await openEmpty()
  await call('journal.record', { event: { kind: 'covenant', set: { aura: 5 } } })
  const scores = Object.entries({ Rego: 10, Vim: 5, 'Magic Theory': 4 }).map(([name, score]) => ({
    name,
    score,
  }))
  const { id } = await call('people.add', {
    profile: { name: 'Tillitus' },
    sheet: { facts: { kind: 'magus' }, scores },
  })
  await visit(`/characters/${id}/laboratory`)
  const dialog = page.getByRole('dialog')
  await expect(page.getByTitle('ReVi Lab Total')).toHaveText('24')

  await page.getByRole('button', { name: 'Describe it' }).click()
  await dialog.getByRole('button', { name: 'Add to Virtues and Flaws' }).click()
  await dialog.getByLabel('Virtue or Flaw', { exact: true }).fill('highly')
  await page.getByRole('option', { name: /^Highly Organized/ }).click()
  await dialog.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByTitle('ReVi Lab Total')).toHaveText('25')

  await page.getByRole('button', { name: 'Invent a spell' }).click()
  await dialog.getByLabel('Spell', { exact: true }).fill('Fence of Whispers')
  await page.getByRole('option', { name: /as typed/ }).click()
  await dialog.getByLabel('Technique').selectOption('Rego')
  await dialog.getByLabel('Form', { exact: true }).selectOption('Vim')
  await dialog.getByLabel('Base level').fill('5')
  await dialog.getByLabel('Range', { exact: true }).selectOption('Touch')
  await dialog.getByLabel('Duration').selectOption('Year')
  await expect(dialog.getByRole('checkbox', { name: 'Ritual' })).toBeChecked()
  await dialog.getByLabel('Duration').selectOption('Sun')
  await expect(dialog.getByLabel('Level', { exact: true })).toHaveValue('20')
  await expect(dialog.getByText('4 seasons at this pace')).toBeVisible()
  await dialog.getByRole('button', { name: 'Plan', exact: true }).click()
  await expect(page.getByText('4 seasons filled')).toBeVisible()

  await call('seasons.close', {})
  await call('seasons.close', {})
  await visit(`/characters/${id}/laboratory`)
  await expect(page.getByRole('row', { name: /Fence of Whispers/ })).toContainText('10 of 20')
})
