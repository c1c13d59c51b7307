// Takes the manual's screenshots, by following docs/guide/first-evening.md.
import { join } from 'node:path'
import { ROOT } from '../hosts/launch'
import { expect, test } from './fixture'
import { settling } from './walk'

test.skip(!process.env.PICTURES, 'Set PICTURES=1 to make the pictures again')

const WINDOW = { width: 1400, height: 682 }
test.use({ viewport: WINDOW })

const picture = async (page, name, height = WINDOW.height) => {
  await settling(page)()
  await page.mouse.move(0, 0)
  await page.screenshot({
    path: join(ROOT, 'docs/screens', `${name}.png`),
    clip: { x: 0, y: 0, width: WINDOW.width, height },
    animations: 'disabled',
  })
}

test('the sample saga @browser', async ({ page, openSample, visit }) => {
  await openSample()
  await visit('/seasons')
  await expect(page.getByRole('rowheader', { name: 'Esclarmonda' })).toBeVisible()
  await picture(page, 'seasons')
})

test('the first evening @browser', async ({ page, visit, keepIn, folder }) => {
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
  await field('Ability 1').focus()
  for (const [name, score] of [
    ['Latin', 4],
    ['Artes Liberales', 1],
  ]) {
    await page.keyboard.type(name)
    await expect(page.locator('[role=option][data-highlighted]')).toContainText(name)
    await page.keyboard.press('Enter')
    await expect(field(`Score in ${name}`)).toBeFocused()
    await page.keyboard.type(`${score}\n`)
  }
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
  await page.keyboard.press('Control+Enter')
  await expect(page.getByRole('dialog')).toHaveCount(0)

  await goTo('Seasons')
  await row('Aurelia').locator('td').first().click()
  await page.keyboard.type('read ig\n'.repeat(4) + 'work brawl\n'.repeat(2) + 'practise brawl\n'.repeat(2))
  await expect(row('Hamo').locator('td').nth(3)).toContainText('Brawl +4')
  await expect(row('Aurelia')).toContainText('Ignem +12')
  await picture(page, 'planning', 415)

  await goTo('Year’s end')
  await expect(page.getByRole('table', { name: 'Gains' })).toContainText('Ignem +48')
  await press(/Aging$/)
  await field('Hamo’s aging die').fill('6')
  await page.keyboard.press('Enter')
  await expect(page.getByTitle('Aging Total')).toHaveText('12')
  await picture(page, 'year-end', 380)
  await press('Accept the rest and review')
  await press('Close 1220')
  await expect(page.getByRole('heading', { name: '1220 is closed' })).toBeVisible()

  await goTo('Characters')
  await page.getByRole('link', { name: 'Aurelia' }).click()
  await expect(page.getByRole('button', { name: 'Export PDF' })).toBeVisible()
  await page.reload()
  await expect(page.getByRole('heading', { name: 'Aurelia' })).toBeVisible()
  await picture(page, 'sheet', 475)
  await press('Previous season')
  await press('Back to Spring 1221')
})
