import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { FILES } from '../import/histories'
import { WRITE_UP } from '../import/write-up'
import { expect, test } from './fixture'

const importButton = (page) => page.getByRole('button', { name: 'Import', exact: true })

test('a hArM folder is chosen, and its guesses are corrected', async ({
  page,
  folder,
  openEmpty,
  visit,
  call,
}) => {
  mkdirSync(join(folder, 'weir/Data'), { recursive: true })
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, 'weir', name), text)
  await openEmpty()
  await visit('/import')
  await page.getByLabel('Folder to import').setInputFiles(join(folder, 'weir'))
  await expect(page.getByLabel('Years in Data/audric.yaml')).toHaveValue('winter')
  await page.getByText('The sheet at the end of the history').click()
  await expect(page.getByRole('article')).toContainText('Aquam 8 (4 xp)')
  await page.getByLabel('Experience with an Affinity').selectOption('up')
  await expect(page.getByRole('article')).toContainText('Aquam 8 (5 xp)')
  await page.getByText('3 seasons', { exact: true }).click()
  await expect(page.getByRole('row', { name: /line 31.*Winter 1216.*reads Reins of Water/ })).toBeVisible()
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([])
  await importButton(page).click()
  await expect(page.getByRole('banner')).toContainText('Spring 1216')
  expect(await call('library.list', {})).toHaveLength(3)
})

test('a dropped table is mended in the preview', async ({ page, openEmpty, visit, call }) => {
  await openEmpty()
  await visit('/import')
  const dataTransfer = await page.evaluateHandle(() => {
    const dropped = new DataTransfer()
    dropped.items.add(new File(['Title,Art,Worth\nAsh,Ig,9\nSoot,Ig,good'], 'books.csv'))
    return dropped
  })
  await page.getByLabel('Text to import').dispatchEvent('drop', { dataTransfer })
  await page.getByLabel('Meaning of Worth').selectOption('Quality')
  await expect(page.getByRole('row', { name: /Unread Quality “good”/ })).toBeVisible()
  await page.getByLabel('Line 3, Worth').fill('11')
  await page.keyboard.press('Enter')
  await importButton(page).click()
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible()
  expect(await call('library.list', {})).toMatchObject([{ quality: 9 }, { title: 'Soot', quality: 11 }])
})

const paste = async (page, text) => {
  await page.getByLabel('Text to import').fill(text)
  await page.getByRole('button', { name: 'Preview' }).click()
}

test('a write-up’s doubts are stepped through, and a passage is said to be someone', async ({
  page,
  openEmpty,
  visit,
  call,
}) => {
  await openEmpty()
  await visit('/import')
  await paste(page, `${WRITE_UP.replace('; Proud', '; Quick Book Learner')}\nOld Tom\nAge: 61`)
  const [steps, source] = [page.getByRole('region', { name: 'Doubts' }), page.getByLabel('The text as given')]
  await expect(steps).toContainText('0 unread')
  await page.keyboard.press('F8')
  await expect(steps).toContainText(/1 of \d+ · Line 16/)
  await expect(source.locator('.pointed')).toContainText('Kadegund')
  await page.getByRole('button', { name: 'Book Learner', exact: true }).click()
  await expect(page.getByRole('button', { name: 'Book Learner', exact: true })).toBeHidden()
  await source.getByText('Old Tom').click()
  await source.getByText('Age: 61', { exact: true }).click({ modifiers: ['Shift'] })
  await page.getByRole('button', { name: 'Read them as this' }).click()
  await expect(page.getByRole('article', { name: 'Old Tom' })).toBeVisible()
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([])
  await importButton(page).click()
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible()
  expect(await call('people.list', {})).toHaveLength(4)
})

test('a changed ledger shows its differences, and an unread row is mended later', async ({
  page,
  openEmpty,
  visit,
  call,
}) => {
  await openEmpty()
  await visit('/import')
  const ledger = 'Season,Art,Pawns,Note\nSp 1220,Vim,5,harvest\nSp 1220,Creo,2,gift\nSp 1220,Rego,1,won'
  await call('import.commit', { sources: [{ name: 'vis.csv', text: ledger }] })
  await paste(page, `${ledger.replace('5', '6').replace('Rego,1,won', 'Muto,two,found')}\nSu 1220,Vim,1,dew`)
  await expect(page.getByRole('region', { name: 'Differences from the saga' })).toContainText(
    '1 added, 1 changed, 1 gone',
  )
  await page.getByRole('button', { name: 'Take every difference' }).click()
  await expect(page.getByRole('heading', { name: /1 removed/ })).toBeVisible()
  await page.getByLabel('Plans').check()
  await importButton(page).click()
  await page.getByRole('button', { name: 'Mend', exact: true }).click()
  await page.getByLabel('Line 2, Pawns').fill('2')
  await page.keyboard.press('Enter')
  await importButton(page).click()
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Waiting to be mended' })).toBeHidden()
  expect((await call('vis.view', {})).all).toMatchObject({ Vim: 6, Creo: 2, Rego: 0, Muto: 2 })
})

test('a value that is not sure is marked, and points to its words', async ({ page, openEmpty, visit }) => {
  await openEmpty()
  await visit('/import')
  await paste(
    page,
    'Berengaria\nCharacteristics: Int +3, Per 0, Pre 0, Com +1, Str 0, Sta +1, Dex 0\nAge: 30\nVirtues and Flaws: Tough, Way With Geese\nAbilities: Latin 4, Awareness 2 (90)',
  )
  const sheet = page.getByRole('article')
  await expect(sheet.getByTitle(/^Could not be read/)).toHaveText('Qik 0')
  await sheet.getByRole('button', { name: 'Way With Geese' }).click()
  await expect(page.locator('mark')).toHaveText('Way With Geese')
  await sheet.getByText('Latin 4').click()
  await expect(page.locator('mark')).toHaveText('Latin')
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([])
})
