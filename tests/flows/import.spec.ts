import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { FILES } from '../import/histories'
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
  await expect(page.getByRole('alert')).toContainText('books.csv, line 3: Quality “good”')
  await expect(importButton(page)).toBeDisabled()
  await page.getByLabel('Line 3, Worth').fill('11')
  await page.keyboard.press('Enter')
  await importButton(page).click()
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible()
  expect(await call('library.list', {})).toMatchObject([{ quality: 9 }, { title: 'Soot', quality: 11 }])
})
