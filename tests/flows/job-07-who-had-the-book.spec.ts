import { expect, test } from './fixture'
import { button, stage, when } from './scholars'

test('the readers of a burnt book are found in three steps', async ({ page, openEmpty, call, visit }) => {
  await openEmpty()
  const { magus, record, closeYears } = stage(call)
  const [reader, scribe] = [await magus('Aurelia'), await magus('Benedict', { 'Profession: Scribe': 3 })]
  const text = { title: 'Why Embers Remember', kind: 'tractatus', subject: 'Ignem', quality: 11 } as const
  const book = `b${await record({ kind: 'book', book: text })}`
  await call('seasons.fill', { season: when('Spring', 1224), activity: { kind: 'read', who: reader, book } })
  await call('seasons.fill', {
    season: when('Summer', 1224),
    activity: { kind: 'copy', who: scribe, books: [book] },
  })
  await closeYears(6)
  await record({ kind: 'bookLoan', book, to: 'Durenmar' }, when('Autumn', 1224))
  await record({ kind: 'bookReturn', book }, when('Spring', 1225))
  await record({ kind: 'bookLoss', book, fate: 'burnt' }, when('Winter', 1225))
  await visit('/library')

  await page.getByRole('searchbox').fill('ember')

  await page.getByRole('row', { name: /gone/ }).getByRole('link').click()
  await expect(page.getByText('Gone since Winter 1225. Burnt.')).toBeVisible()
  await expect(page.getByRole('row', { name: /1224/ })).toHaveText([
    /Autumn 1224\s*Lent\s*The original.*Durenmar/,
    /Summer 1224\s*Made\s*Benedict\s*Copy 1/,
    /Summer 1224\s*Copied\s*Benedict\s*The original/,
    /Spring 1224\s*Read\s*Aurelia\s*The original/,
  ])

  await button(page, 'Aurelia').click()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Aurelia')
  await expect(page.getByRole('banner')).toContainText('Spring 1224')
  await expect(page.getByRole('banner')).toContainText('The past')
})

test('among 120 books, the search leads from any screen to a reader in the past', async ({
  page,
  openLong,
}) => {
  await openLong()
  await expect(page.getByRole('heading', { name: 'Overview' })).toBeVisible()
  await page.keyboard.press('Control+k')
  await page.keyboard.type('bridle')
  await page
    .getByRole('option', { name: /^The Bridle/ })
    .first()
    .click()
  await expect(page.getByRole('row', { name: /Copied/ }).first()).toContainText('Pons')

  const reading = page.getByRole('row', { name: /Read/ }).last()
  const season = await reading.getByRole('cell').first().innerText()
  await reading.getByRole('button').first().click()
  await expect(page.getByRole('banner')).toContainText(season)
  await expect(page.getByRole('banner')).toContainText('The past')
})
