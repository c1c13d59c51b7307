import { expect, test } from './fixture'

test('a spell is designed from a guideline, and planned with one click', async ({
  page,
  call,
  visit,
  openEmpty,
}) => {
  await openEmpty()
  await call('journal.record', { event: { kind: 'covenant', set: { aura: 5 } } })
  const scores = Object.entries({ Creo: 10, Corpus: 10, 'Magic Theory': 5 }).map(([name, score]) => ({
    name,
    score,
  }))
  const { id } = await call('people.add', {
    profile: { name: 'Salvia' },
    sheet: { facts: { kind: 'magus' }, scores },
  })
  await visit(`/characters/${id}/laboratory`)
  await page.getByRole('link', { name: 'Design from a guideline' }).click()

  const level = page.getByLabel('Level', { exact: true })
  const ritual = page.getByRole('checkbox', { name: 'Ritual' })
  await page.getByLabel('Form', { exact: true }).selectOption('Corpus')
  await page.getByLabel('Guideline', { exact: true }).selectOption('A person’s Light Wound closes')
  await page.getByLabel('Range', { exact: true }).selectOption('Touch')
  await expect(level).toHaveValue('20')
  await expect(ritual).toBeChecked()
  await page.getByLabel('Duration', { exact: true }).selectOption('Sun')
  await expect(level).toHaveValue('30')
  await expect(ritual).not.toBeChecked()
  await expect(page.getByText('Lab Total 30 must exceed the level, 30.')).toBeVisible()
  await page.getByLabel('Duration', { exact: true }).selectOption('Momentary')

  const row = page.getByRole('row', { name: /Salvia/ })
  await expect(row.getByRole('cell').nth(1)).toHaveText('2')
  await page.getByLabel('Spell', { exact: true }).fill('Balm of the Herb Garden')
  await page.getByRole('option', { name: /as typed/ }).click()
  await row.getByRole('button', { name: 'Plan it for Salvia' }).click()
  await expect(page.getByText('Salvia invents Balm of the Herb Garden in 2 seasons')).toBeVisible()

  await expect(row).toContainText('Knows it by then')

  await call('seasons.close', {})
  await call('seasons.close', {})
  const { spells } = await call('rules.choices', {})
  expect(spells.find(({ name }) => name === 'Balm of the Herb Garden')).toMatchObject({
    level: 20,
    ritual: true,
  })
})

test('the same guidelines serve an enchantment and a spontaneous spell', async ({
  page,
  call,
  visit,
  openSample,
}) => {
  await openSample()
  const { id } = (await call('people.list', {})).find(({ kind }) => kind === 'magus')
  const design = async (within) => {
    await within.getByLabel('Guideline', { exact: true }).selectOption('Flames of +10 damage')
    await within.getByLabel('Range', { exact: true }).selectOption('Voice')
    await expect(within.getByLabel('Level', { exact: true })).toHaveValue('15')
  }

  await visit(`/characters/${id}/laboratory`)
  await page.getByRole('button', { name: /lesser/i }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Form', { exact: true }).selectOption('Ignem')
  await design(dialog)
  // A guideline does not outlive its Arts.
  await dialog.getByLabel('Form', { exact: true }).selectOption('Aquam')
  await expect(dialog.getByLabel('Level', { exact: true })).toHaveValue('')
  await page.reload()

  await visit(`/dice?roll=casting&who=${id}`)
  await page.getByLabel('Kind of casting').selectOption('fatiguing')
  await page.getByLabel('Technique', { exact: true }).selectOption('Creo')
  await page.getByLabel('Form', { exact: true }).selectOption('Ignem')
  await page.getByText('Work it out from a guideline').click()
  await design(page)
})
