import { expect, test } from './fixture'

/** Creo Ignem and Creo Corpus are both 15 + 10 + Intelligence 3 + Magic Theory 5 + aura 3, which is 36. */
test.beforeEach(async ({ openEmpty, call, visit }) => {
  await openEmpty()
  await call('journal.record', { event: { kind: 'covenant', set: { aura: 3 } } })
  const scores = Object.entries({ Creo: 15, Ignem: 10, Corpus: 10, 'Magic Theory': 5 }).map(
    ([name, score]) => ({ name, score }),
  )
  const sheet = { facts: { kind: 'magus' }, age: 34, characteristics: { int: 3 }, scores }
  const { id } = await call('people.add', { profile: { name: 'Moratamis' }, sheet })
  for (const art of ['Vim', 'Creo']) await call('journal.record', { event: { kind: 'vis', art, pawns: 10 } })
  await visit(`/characters/${id}/enchantments`)
})

test('an invested device is opened, enchanted over two seasons and handed over', async ({
  page,
  call,
  visit,
}) => {
  const dialog = page.getByRole('dialog')
  const preview = dialog.getByRole('region', { name: 'What it comes to' })
  await page.getByRole('button', { name: 'Open an item' }).click()
  await dialog.getByLabel('Item', { exact: true }).fill('Ash wand')
  await expect(preview).toContainText('Holds 4 pawns · 4 Vim from the covenant’s store')
  await dialog.getByRole('button', { name: 'Plan' }).click()
  await expect(page.getByRole('region', { name: 'In hand' })).toContainText('Spring 1220')

  await page.getByRole('button', { name: 'Instil an effect' }).click()
  await dialog.getByLabel('Item', { exact: true }).selectOption('Ash wand')
  await dialog.getByLabel('Effect', { exact: true }).fill('Pilum')
  await page.getByRole('option', { name: 'Pilum of Fire' }).click()
  await dialog.getByLabel('Uses').selectOption('12 a day')
  await expect(preview).toContainText('2 seasons · 3 Creo from the covenant’s store · 12 of 24 points')
  await dialog.getByRole('button', { name: 'Plan' }).click()
  await expect(dialog).toBeHidden()

  for (let closed = 0; closed < 3; closed++) await call('seasons.close', {})
  await visit('/covenant/magic-items')
  const wand = page.getByRole('region', { name: 'Ash wand' })
  await expect(wand).toContainText('3 of 4 pawns used')
  await expect(wand).toContainText('CrIg 24')
  await wand.getByRole('button', { name: 'Hand over' }).click()
  await dialog.getByLabel('Held by').fill('cov')
  await page.getByRole('option', { name: 'The covenant' }).click()
  await dialog.getByRole('button', { name: 'Record' }).click()
  await expect(page.getByRole('row', { name: 'Ash wand' })).toContainText('The covenant')
})

test('a familiar is bound', async ({ page, call }) => {
  const dialog = page.getByRole('dialog')
  await page.getByRole('button', { name: 'Bind a familiar' }).click()
  await dialog.getByLabel('Familiar’s name').fill('Ember')
  await dialog.getByLabel('Magic Might').fill('10')
  await dialog.getByLabel('Technique').selectOption('Creo')
  await dialog.getByLabel('Form', { exact: true }).selectOption('Ignem')
  await dialog.getByLabel('Bronze cord').fill('3')
  await expect(dialog).toContainText('bronze +3 · 8 Creo')
  await dialog.getByRole('button', { name: 'Plan' }).click()
  await expect(dialog).toBeHidden()
  await call('seasons.close', {})
  await page.reload()
  await expect(page.getByRole('region', { name: 'Familiar' })).toContainText('Bronze cord +3')
})

test('a Longevity Ritual is devised, spent and performed again', async ({ page, call }) => {
  const dialog = page.getByRole('dialog')
  const ritual = page.getByRole('region', { name: 'Longevity Ritual' })
  await ritual.getByRole('button', { name: 'Devise a ritual' }).click()
  await expect(dialog).toContainText('−8 to aging rolls · 7 Creo')
  await dialog.getByRole('button', { name: 'Plan' }).click()
  await expect(dialog).toBeHidden()
  await call('seasons.close', {})
  const [{ id: who }] = await call('people.list', {})
  await call('journal.record', { event: { kind: 'sheet', who, set: { longevity: 0 } } })
  await page.reload()
  await expect(ritual).toContainText('To perform it again takes 7 pawns')
  await ritual.getByRole('button', { name: 'Perform it again' }).click()
  await dialog.getByRole('button', { name: 'Record' }).click()
  await expect(ritual).toContainText('−8 to aging rolls')
})
