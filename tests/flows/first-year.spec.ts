import { readFileSync } from 'node:fs'
import { expect, test } from './fixture'

test('from the welcome screen to a closed year, its PDF, and back', async ({
  keepIn,
  page,
  visit,
  folder,
}) => {
  const field = (name) => page.getByLabel(name, { exact: true })
  const press = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click()
  const goTo = (name) => page.getByRole('navigation', { name: 'Saga' }).getByRole('link', { name }).click()
  const fill = async (values) => {
    for (const [name, value] of Object.entries(values)) await field(name).fill(value)
  }
  const row = (name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) })

  await visit()
  await press(/^New saga/)
  await fill({ Name: 'Fons Albus' })
  await keepIn(folder)
  await press('Create')
  await goTo('Characters')
  await page.getByRole('link', { name: 'Add a character', exact: true }).click()
  await fill({ Name: 'Aurelia', Age: '30', Ignem: '5' })
  await press('Add, and start another')
  await expect(field('Name')).toHaveValue('')
  await field('Kind').selectOption('Grog')
  await fill({ Name: 'Hamo', Age: '52' })
  await press('Add')
  await expect(page.getByRole('heading', { name: 'Hamo' })).toBeVisible()

  await goTo('Library')
  await press('Add a book')
  await fill({ Title: 'Flamma Perennis', Level: '16', Quality: '12', Subject: 'Ignem' })
  await page.getByRole('listbox').getByRole('option', { name: 'Ignem' }).click()
  await field('Title').press('Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await goTo('Seasons')
  await row('Aurelia').locator('td').first().focus()
  await page.keyboard.type('read ig\n'.repeat(4) + 'practise brawl\n'.repeat(4))
  await expect(row('Hamo').locator('td').nth(3)).toContainText('Hamo has 2 free seasons a year.')

  await goTo('Year’s end')
  await expect(page.getByRole('table', { name: 'Gains' })).toContainText('Ignem +48')
  await press(/Aging$/)
  await field('Hamo’s aging die').fill('6')
  await page.keyboard.press('Enter')
  // 6, and a tenth of 52 rounded up.
  await expect(page.getByTitle('Aging Total')).toHaveText('12')
  await press('Accept the rest and review')
  await press('Close 1220')
  await expect(page.getByRole('heading', { name: '1220 is closed' })).toBeVisible()

  await goTo('Characters')
  await page.getByRole('link', { name: 'Aurelia' }).click()
  // 15 xp and 48 more are 63: Ignem 10 takes 55, and 11 takes 66.
  const ignem = page
    .getByRole('listitem')
    .filter({ hasText: /^Ignem/ })
    .first()
  await expect(ignem).toContainText('10')
  await press(/^Export/)
  const saved = page.waitForEvent('download')
  await page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click()
  expect(readFileSync(await (await saved).path(), 'latin1')).toMatch(/^%PDF-.*\/FontFile2/s)

  await press('Undo: close 1220')
  await expect(page.getByRole('button', { name: 'Spring 1220', exact: true })).toBeVisible()
  await expect(ignem).not.toContainText('10')
})
