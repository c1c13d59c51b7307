import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { filesIn } from '../export/contents'
import { readPdf } from '../export/read-pdf'
import { FROM_A_PDF, ODO, SERJEANT, YSOLDE } from '../import/blocks'
import { expect, test } from './fixture'

const FILES = Object.entries({
  'ysolde.txt': YSOLDE,
  'berenice.txt': FROM_A_PDF.split('\nWat\n')[0],
  'odo.txt': ODO,
  'hugh.txt': SERJEANT,
  'library.csv': readFileSync(join(import.meta.dirname, '../import/tables/library-spreadsheet.csv')),
}).map(([name, content]) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) }))

// Creo 8 is 36 xp, and four seasons at Quality 12 make 84: the 78 of Creo 12, and 6 of the next 13.
const CREO = /Creo\s*12\s*6\/13/

test('four stat blocks and a library come in, a year is played, and the handouts go out', async ({
  page,
  visit,
  folder,
  keepIn,
}) => {
  const field = (name) => page.getByLabel(name, { exact: true })
  const press = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click()
  const goTo = (name) => page.getByRole('navigation', { name: 'Saga' }).getByRole('link', { name }).click()
  const cells = (name) =>
    page
      .getByRole('row')
      .filter({ has: page.getByRole('rowheader', { name }) })
      .locator('td')
  const saved = async (button) => {
    const [file] = await Promise.all([page.waitForEvent('download'), button.click()])
    return { base64: readFileSync(await file.path(), 'base64') }
  }

  await visit()
  await press(/^New saga/)
  await field('Name').fill('Saxum Corvi')
  await keepIn(folder)
  await press('Create')
  await page.getByRole('link', { name: 'Import', exact: true }).first().click()
  await field('Files to import').setInputFiles(FILES)
  await expect(page.getByRole('region', { name: 'library.csv' })).toContainText('12 books added')
  await press('Import')
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible()

  await goTo('Characters')
  await page.getByRole('link', { name: /^Ysolde/ }).click()
  await page.getByRole('link', { name: 'Edit', exact: true }).click()
  await field('Player').fill('Anna')
  await press('Save')
  await expect(page.getByText('played by Anna')).toBeVisible()

  await goTo('Seasons')
  await cells(/^Ysolde/)
    .first()
    .focus()
  await page.keyboard.type('read the first kindling\n'.repeat(4))
  await expect(cells(/^Ysolde/).nth(3)).toContainText('The First Kindling')
  await cells(/Hugh/).first().focus()
  await page.keyboard.type('practise brawl\n')
  await expect(cells(/Hugh/).first()).toContainText('Brawl')

  await goTo('Year’s end')
  await expect(page.getByRole('table', { name: 'Gains' })).toContainText('Creo +48')
  await press(/Aging$/)
  // Left to the app's own dice, one of the two old people would now and then die.
  for (const name of ['Ysolde', 'Odo']) {
    await page.getByLabel(new RegExp(`^${name}.*aging die`)).fill('2')
    await page.keyboard.press('Enter')
  }
  await expect(page.getByTitle('Aging Total')).toHaveCount(2)
  await press('Accept the rest and review')
  await press('Close 1220')
  await expect(page.getByRole('heading', { name: '1220 is closed' })).toBeVisible()

  await goTo('Handouts')
  const pdfButton = page.getByRole('group', { name: 'Save as' }).getByRole('button', { name: 'PDF' })
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Spring 1221')
  const sheets = readPdf(await saved(pdfButton)).text
  for (const words of ['Ysolde', 'Berenice', 'Odo', 'Hugh', 'Spring 1221', 'The Borrowed Hearth'])
    expect(sheets).toContain(words)
  expect(sheets).toMatch(CREO)

  await page
    .getByRole('navigation', { name: 'Kinds of handout' })
    .getByRole('link', { name: 'Library' })
    .click()
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('The Bridle')
  expect(readPdf(await saved(pdfButton)).text).toContain('The Bridle')

  await page.getByRole('combobox', { name: 'For' }).selectOption('Anna')
  const pack = filesIn(await saved(page.getByRole('button', { name: 'Make Anna’s pack' })))
  const printed = pack.filter(({ name }) => name.endsWith('.pdf'))
  expect(printed.map(({ name }) => name).join()).not.toMatch(/Berenice|Odo|Hugh/)
  expect(readPdf(printed.find(({ name }) => name.startsWith('Anna/Ysolde'))).text).toMatch(CREO)
  expect(readPdf(printed.find(({ name }) => /library/i.test(name))).text).toContain('The First Kindling')
})
