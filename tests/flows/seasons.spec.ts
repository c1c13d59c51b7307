import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'

const SEASONS = ['Spring', 'Summer', 'Autumn', 'Winter']
const scores = (named) => Object.entries(named).map(([name, score]) => ({ name, score }))

const cell = (page, name, season) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name }) })
    .locator('td')
    .nth(SEASONS.indexOf(season))

const accessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

test.beforeEach(async ({ openEmpty, call, visit }) => {
  await openEmpty()
  const add = (name, sheet) => call('people.add', { profile: { name }, sheet })
  const shelve = (book) => call('journal.record', { event: { kind: 'book', book } })
  const arts = scores({ Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3, Creo: 5, Ignem: 5 })
  for (const name of ['Aurelia', 'Berthold'])
    await add(name, { facts: { kind: 'magus' }, age: 30, characteristics: { int: 2 }, scores: arts })
  for (const name of ['Greta', 'Hamo'])
    await add(name, { facts: { kind: 'grog' }, age: 25, scores: scores({ Brawl: 2 }) })
  await shelve({ title: 'Embers', kind: 'tractatus', subject: 'Ignem', quality: 9 })
  await shelve({ title: 'Flamma Perennis', subject: 'Ignem', level: 16, quality: 12 })
  await shelve({ title: 'De Natura Vim', subject: 'Vim', level: 10, quality: 15 })
  await visit('/seasons')
})

test('a year is filled from the keyboard, however fast it is typed', async ({ page }) => {
  await cell(page, 'Aurelia', 'Spring').focus()
  await page.keyboard.type('read ig')
  await expect(
    page.getByRole('listbox', { name: 'Best Ignem books for Aurelia' }).getByRole('option'),
  ).toHaveText([/Flamma Perennis.*\+12/, /Embers.*\+9/, /As free text/])
  await accessible(page)
  await page.keyboard.press('Escape')
  await expect(cell(page, 'Aurelia', 'Spring')).toHaveText('read ig… (not entered)', { useInnerText: true })

  await page.keyboard.type('read ig\nread vim\nread emb')
  await page.keyboard.press('Tab')
  await page.keyboard.type('At Tribunal, Intrigue 5\nread flam\n')
  await expect(cell(page, 'Aurelia', 'Summer')).toContainText('Read De Natura Vim')
  await expect(cell(page, 'Aurelia', 'Autumn')).toContainText('Ignem +9')
  await expect(cell(page, 'Aurelia', 'Winter')).toContainText('Intrigue +5')
  await expect(cell(page, 'Aurelia', 'Spring')).toContainText('Berthold has the only copy')
  await expect(cell(page, 'Berthold', 'Summer')).toBeFocused()

  for (const key of ['ArrowLeft', 'Control+c', 'Delete', 'ArrowRight', 'Control+v'])
    await page.keyboard.press(key)
  await expect(cell(page, 'Berthold', 'Summer')).toContainText('Read Flamma Perennis')
  await expect(cell(page, 'Berthold', 'Spring')).toHaveText('Empty', { useInnerText: true })
  await expect(cell(page, 'Aurelia', 'Spring')).toContainText('Ignem +12')

  // A month lost takes a third of the season's 12 points.
  await page.keyboard.press('Enter')
  await page.getByLabel('Full months lost').fill('1')
  await expect(page.getByRole('region', { name: 'What it comes to' })).toContainText('Ignem +8')
  await accessible(page)
  await page.keyboard.press('Enter')
  await expect(cell(page, 'Berthold', 'Summer')).toContainText('Ignem +8')
  await expect(cell(page, 'Berthold', 'Summer')).toBeFocused()
})

test('the mouse alone fills, copies and clears, and a pasted lesson is joined', async ({ page }) => {
  const press = (name) => page.getByRole('button', { name, exact: true }).click()
  await cell(page, 'Greta', 'Spring').click()
  await press('taught')
  await page.getByRole('option', { name: 'Taught Latin by Aurelia' }).click()
  await expect(cell(page, 'Aurelia', 'Spring')).toContainText('Teach Greta: Latin')

  await cell(page, 'Greta', 'Spring').click()
  await press('Copy')
  await cell(page, 'Hamo', 'Spring').click()
  await press('Paste')
  await expect(cell(page, 'Aurelia', 'Spring')).toContainText('Teach Greta and Hamo: Latin')
  await cell(page, 'Greta', 'Spring').click()
  await press('Clear')
  await expect(cell(page, 'Aurelia', 'Spring')).toContainText('Teach Hamo: Latin')
})

test('the form takes a typed die, and plans all the seasons of a spell', async ({ page }) => {
  const form = page.getByRole('dialog', { name: /1220 for/ })
  await cell(page, 'Berthold', 'Spring').focus()
  await page.keyboard.type('study ig')
  await page.keyboard.press('Shift+Enter')
  await form.getByLabel('Study die').fill('1, 4')
  await form.getByRole('button', { name: 'Plan' }).click()
  await cell(page, 'Berthold', 'Spring').dblclick()
  // A doubled 4, in an aura of 3.
  await expect(form).toContainText('Ignem +11')
  await page.keyboard.press('Escape')

  // A Lab Total of 18 gains 3 points a season on a spell of level 15.
  await cell(page, 'Aurelia', 'Spring').click()
  await page.getByRole('button', { name: 'Open the form…' }).click()
  await form.getByLabel('Activity').selectOption('Invent a spell')
  await form.getByRole('combobox', { name: 'Spell' }).fill('Hearth Unfailing')
  await page.keyboard.press('Tab')
  await form.getByLabel('Technique').selectOption('Creo')
  await form.getByLabel('Form', { exact: true }).selectOption('Ignem')
  await form.getByLabel('Level', { exact: true }).fill('15')
  await expect(form.getByLabel('Also plan the 4 further seasons')).toBeChecked()
  await form.getByRole('button', { name: 'Plan' }).click()
  await expect(cell(page, 'Aurelia', 'Winter')).toContainText('12 of 15')
})

test('a routine fills a group’s year, and closing a season says what it leaves empty', async ({ page }) => {
  await page.getByRole('button', { name: 'Routines…' }).click()
  await page.getByRole('checkbox', { name: 'Companions and covenfolk' }).check()
  const spring = page.getByRole('group', { name: 'Spring', exact: true })
  await spring.getByRole('button', { name: 'Every Spring' }).click()
  await page.keyboard.type('work brawl\n')
  await spring.getByRole('button', { name: 'All year' }).click()
  await accessible(page)
  await page.getByRole('button', { name: 'Set for 2 people' }).click()
  await expect(cell(page, 'Hamo', 'Winter')).toContainText(/Brawl \+2.*By routine/)

  await cell(page, 'Aurelia', 'Spring').focus()
  await page.keyboard.type('study ig\nread vim\n')
  await expect(cell(page, 'Aurelia', 'Summer')).toContainText('Vim +15')
  await page.getByRole('button', { name: 'Close Spring…' }).click()
  await expect(page.getByRole('dialog')).toContainText('Left empty: Berthold.')
  await page.getByRole('button', { name: 'Close the season' }).click()
  await expect(page.getByRole('dialog', { name: 'Spring 1220 is closed' })).toContainText(/Aurelia: .*Ignem/)
  await page.keyboard.press('Escape')
  await expect(page.getByRole('columnheader', { name: 'Spring' })).toContainText('closed')

  // The gap is filled after the fact.
  await cell(page, 'Berthold', 'Spring').focus()
  await page.keyboard.type('read flam\n')
  await expect(page.getByRole('button', { name: 'Undo: enter Spring for Berthold' })).toBeVisible()

  for (let season = 0; season < 3; season++) await page.getByRole('button', { name: 'Next season' }).click()
  await expect(page.getByRole('heading', { name: 'Seasons of 1221' })).toBeVisible()
  await page.getByRole('button', { name: 'Copy last year' }).click()
  await expect(cell(page, 'Berthold', 'Spring')).toContainText('Read Flamma Perennis')
  const saved = page.waitForEvent('download')
  await page.getByRole('button', { name: 'Print plan' }).click()
  expect((await saved).suggestedFilename()).toMatch(/1221.*\.pdf$/)
})

test('a half-typed cell is kept through Esc and a click elsewhere', async ({ page }) => {
  await cell(page, 'Aurelia', 'Spring').focus()
  await page.keyboard.type('read vim')
  await page.keyboard.press('Escape')
  await expect(cell(page, 'Aurelia', 'Spring')).toContainText('read vim… (not entered)')
  await page.keyboard.press('Enter')
  await page.getByRole('heading', { name: 'Seasons of 1220' }).click()
  await cell(page, 'Aurelia', 'Spring').click()
  await expect(page.getByRole('combobox', { name: 'Spring 1220 for Aurelia' })).toHaveValue('read vim')
  await page.keyboard.press('Enter')
  await expect(cell(page, 'Aurelia', 'Spring')).toContainText('Read De Natura Vim')
})

test('a line of the Overview leads to the cell that it is about', async ({ page, visit }) => {
  await cell(page, 'Aurelia', 'Summer').focus()
  await page.keyboard.type('read vim\n')
  await expect(cell(page, 'Aurelia', 'Summer')).toContainText('Read De Natura Vim')
  await visit('/overview')
  await page.getByRole('link', { name: /^Summer 1220 is empty for Berthold/ }).click()
  await expect(cell(page, 'Berthold', 'Summer')).toBeFocused()
})
