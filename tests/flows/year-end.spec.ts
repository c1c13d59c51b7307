import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'

const row = (page, name) => page.getByRole('row').filter({ has: page.getByRole('rowheader', { name }) })
const press = (page, name) => page.getByRole('button', { name }).click()
const accessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

const throwDie = async (page, label, faces) => {
  await page.getByLabel(label, { exact: true }).fill(faces)
  await page.keyboard.press('Enter')
}

/** With Living Conditions +1, the three add 6, 5 and 3 to the die. */
test.beforeEach(async ({ openEmpty, call, visit }) => {
  await openEmpty()
  const add = (name, sheet) => call('people.add', { profile: { name }, sheet })
  const record = (event) => call('journal.record', { event })
  await record({ kind: 'covenant', set: { livingConditions: 1 } })
  await record({ kind: 'visSource', source: { name: 'The spring', art: 'Aquam', pawns: 4 } })
  await record({ kind: 'visSource', source: { name: 'The barrow', art: 'Perdo', pawns: 2 } })
  await add('Odo', { age: 70 })
  await add('Hamo', { age: 52, characteristics: { sta: 1 } })
  await add('Anselm', { age: 40, characteristics: { int: 2 }, scores: [{ name: 'Medicine', score: 4 }] })
  await call('yearEnd.keep', { draft: { year: 1220, seed: 'quiet' } })
  await visit('/year-end')
})

test('dice are typed one after another, survive a restart, and outlast a fresh roll', async ({
  page,
  visit,
}) => {
  await press(page, '3 Aging')
  await expect(page.getByLabel('Odo’s aging die')).toBeFocused()
  await page.keyboard.type('2\n7\n1\n')
  await expect(page.getByRole('alert')).toContainText('A 1 is thrown again')
  await page.keyboard.type(', 2\n')
  await expect(page.getByRole('button', { name: 'Next: Warping' })).toBeFocused()
  await expect(row(page, 'Hamo')).toContainText('age +6, living −1')
  await page.getByLabel('Hamo’s Aging Point').selectOption('Dexterity')
  await expect(row(page, 'Hamo')).toContainText('Dexterity 0 → −1')

  await visit('/year-end')
  await press(page, 'Roll all again')
  await expect(page.getByTitle('Aging Total')).toHaveText(['8', '12', '7'])
  await expect(page.getByLabel('Hamo’s Aging Point')).toHaveValue('dex')
  await throwDie(page, 'Modifier for Hamo', '-3')
  await expect(row(page, 'Hamo')).toContainText('Looks a year older')
})

test('no result is told until its die is thrown, or she has it rolled', async ({ page, call, visit }) => {
  await call('people.add', { profile: { name: 'Methuselah' }, sheet: { age: 300 } })
  await visit('/year-end')
  const soFar = page.getByRole('region', { name: 'The year so far' })
  await expect(soFar).toContainText('4 dice are still to be thrown.')
  await press(page, '3 Aging')
  await expect(row(page, 'Methuselah')).toContainText('Waiting for the die')
  await expect(page.getByTitle('Aging Total')).toHaveCount(0)
  await expect(soFar).not.toContainText('Methuselah')
  await press(page, 'Roll the rest')
  await expect(page.getByTitle('Aging Total')).toHaveCount(4)
  await expect(soFar).toContainText(/Methuselah (has an aging crisis|dies this year)/)
})

test('a crisis is settled on the spot, by a doctor, by magic or by a ruling', async ({ page }) => {
  await press(page, '3 Aging')
  await throwDie(page, 'Anselm’s aging die', '2')
  await throwDie(page, 'Odo’s aging die', '2')
  await page.keyboard.type('1, 4\n')
  const crisis = page.getByRole('group', { name: 'Hamo’s crisis' })
  await throwDie(page, 'Crisis die for Hamo', '9')
  await expect(crisis).toContainText('= 16: serious illness')
  await expect(page.getByLabel('Doctor’s die for Hamo')).toBeFocused()
  await page.keyboard.type('5\n')
  await expect(page.getByLabel('Survival die for Hamo')).toBeFocused()
  await page.keyboard.type('2\n')
  await expect(crisis).toContainText(/Stamina 1 \+ Anselm’s Medicine 4 = 7 against 6.*Hamo lives/)
  await accessible(page)

  await throwDie(page, 'Survival die for Hamo', '0')
  await expect(page.getByLabel('Survival die: 1 botch die for Hamo')).toBeFocused()
  await page.keyboard.type('0\n')
  await expect(crisis).toContainText('Hamo dies')
  await press(page, 'Next: Warping')
  await press(page, 'Hamo dies this year.')
  await expect(page.getByLabel('Hamo’s aging die')).toBeFocused()
  await throwDie(page, 'Creo Corpus level for Hamo', '25')
  await expect(crisis).toContainText('Hamo is cured by magic')
  await page.getByLabel('Your ruling on Hamo').selectOption('Rule: dies')
  await expect(crisis).toContainText('Hamo dies, by your ruling')
  await press(page, 'Accept the rest and review')
  await expect(page.getByRole('article')).toContainText(/Hamo.* died/)
})

test('the pass fills a gap, overrules the harvest, and commits and undoes as one', async ({ page, call }) => {
  await expect(page.getByText('12 seasons to fill here')).toBeVisible()
  await row(page, 'Hamo').locator('td').first().focus()
  await page.keyboard.type('practise brawl\n')
  await expect(page.getByRole('table', { name: 'Gains' })).toContainText('Brawl +4')
  await accessible(page)

  await press(page, 'Next: Vis harvest')
  await throwDie(page, 'Pawns for The spring', '7')
  await page.getByLabel('Count The barrow').uncheck()
  await expect(row(page, 'Vis harvested')).toContainText('+7')
  await accessible(page)
  await press(page, 'Accept the rest and review')
  await press(page, 'Close 1220')

  await expect(page.getByRole('heading', { name: '1220 is closed' })).toBeVisible()
  await expect(page.getByRole('article')).toContainText('The spring yielded 7 pawns of Aquam.')
  await expect(page.getByRole('article')).not.toContainText('The barrow')
  await accessible(page)
  const saved = page.waitForEvent('download')
  await press(page, 'Save as Markdown')
  expect(readFileSync(await (await saved).path(), 'utf8')).toContain('The spring yielded 7 pawns of Aquam')

  await press(page, 'Close 1221…')
  await press(page, 'Previous season')
  await expect(page.getByRole('article')).toContainText('Stonehaven in the year 1220')
  await press(page, 'Undo: close 1220')
  await expect(page.getByRole('heading', { name: 'Close 1220' })).toBeVisible()
  await expect(row(page, 'Vis harvested')).toContainText('+7')
  expect((await call('vis.view', {})).all.Aquam ?? 0).toBe(0)
})

test('a choice that the rules refuse is dropped, and the dice beside it stay', async ({
  page,
  call,
  visit,
}) => {
  await expect(page.getByText('12 seasons to fill here')).toBeVisible()
  const key = `aging:${(await call('people.list', {})).find(({ name }) => name === 'Hamo').id}`
  const dice = { [key]: { aging: [1, 4], crisis: [9] } }
  const choices = { [key]: { doctor: 'someone removed', cure: 5 } }
  await call('yearEnd.keep', { draft: { year: 1220, seed: 'quiet', step: 'aging', dice, choices } })
  await visit('/year-end')
  await expect(page.getByLabel('Hamo’s aging die')).toHaveValue('1, 4')
  await expect(page.getByLabel('Crisis die for Hamo')).toHaveValue('9')
  await expect(page.getByLabel('Creo Corpus level for Hamo')).toHaveValue('5')
})
