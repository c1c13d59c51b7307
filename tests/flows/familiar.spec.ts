import { expect, test } from './fixture'
import { button } from './scholars'

test('a familiar gets a sheet, learns in a season of its own, and then helps', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const scores = Object.entries({
    Creo: 15,
    Ignem: 10,
    'Magic Theory': 5,
    Latin: 5,
    'Artes Liberales': 1,
  }).map(([name, score]) => ({ name, score }))
  const { id } = await call('people.add', {
    profile: { name: 'Moratamis' },
    sheet: { facts: { kind: 'magus' }, scores },
  })
  const book = { title: 'Principia', subject: 'Magic Theory', level: 4, quality: 15 }
  await call('journal.record', { event: { kind: 'book', book } })
  const [dialog, card] = [page.getByRole('dialog'), page.getByRole('region', { name: 'Familiar' })]

  await visit(`/characters/${id}/enchantments`)
  await button(page, 'Enter one already bound').click()
  await dialog.getByLabel('Familiar’s name').fill('Ember')
  await dialog.getByLabel('Animal', { exact: true }).fill('salamander')
  await dialog.getByLabel('Magic Might').fill('12')
  await dialog.getByLabel('Technique').selectOption('Creo')
  await dialog.getByLabel('Form', { exact: true }).selectOption('Ignem')
  await dialog.getByLabel('Bronze cord').fill('2')
  await button(page, 'Record').last().click()
  await card.getByRole('link', { name: 'Ember' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Ember')
  await expect(page.getByRole('row', { name: /Familiar of Moratamis/ })).toBeVisible()

  await visit('/seasons')
  await expect(page.getByText('0 of 4 seasons filled')).toBeVisible()
  const spring = page.getByRole('row', { name: /Ember/ }).getByRole('gridcell').first()
  await spring.focus()
  await page.keyboard.type('read princ\n')
  await expect(spring).toContainText('Magic Theory +15')
  await call('seasons.close', {})

  await visit(`/characters/${id}/enchantments`)
  await page.reload()
  await card.getByRole('button', { name: 'Change' }).click()
  await expect(dialog.getByLabel('Magic Might')).toBeHidden()
  await dialog.getByLabel('Helps in the laboratory').check()
  await dialog.getByRole('button', { name: 'Record' }).click()
  // Intelligence −3 and Magic Theory 2.
  await expect(card).toContainText('Adds −1 to Lab Totals')
  await expect(card).toContainText('Salamander · Magic Might 12')
})
