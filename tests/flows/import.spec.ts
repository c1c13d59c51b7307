import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { ODO, YSOLDE } from '../import/blocks'
import { expect, test } from './fixture'

const table = (name) => join(import.meta.dirname, '../import/tables', name)

const paste = (page, text) =>
  page.getByLabel('Text to import').evaluate((box, words) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/plain', words)
    box.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }))
  }, text)

const importButton = (page) => page.getByRole('button', { name: 'Import', exact: true })

test('a running saga moves in, and a second paste makes no twins', async ({ page, openEmpty, call }) => {
  await openEmpty({ start: 'Spring 1223' })
  await page.getByRole('link', { name: 'Import', exact: true }).first().click()
  await paste(page, `${YSOLDE}\n${ODO}`)
  const ysolde = page.getByRole('article', { name: 'Ysolde of Tytalus' })
  await expect(ysolde).toContainText('Ignem 10+3 (7 xp)')
  await expect(ysolde.getByRole('row', { name: 'Snuffing Thumb +23 +20' })).toBeVisible()
  await page.getByRole('article', { name: 'Odo the Ferryman' }).getByLabel('Kind').selectOption('Companion')
  await page
    .getByLabel('Files to import')
    .setInputFiles(
      ['library-spreadsheet.csv', 'vis-wide.csv', 'roster-spreadsheet.tsv', 'season-log.csv'].map(table),
    )
  await expect(page.getByRole('heading', { name: /a library, 12 books added/ })).toBeVisible()
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([])
  expect(await call('people.list', {})).toEqual([])

  await importButton(page).click()
  await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible()
  expect(await call('library.list', {})).toHaveLength(12)
  expect((await call('vis.view', {})).stores[0].total).toBe(47)
  expect(await call('people.list', {})).toContainEqual(
    expect.objectContaining({ name: 'Odo the Ferryman', kind: 'companion' }),
  )

  await paste(page, YSOLDE)
  await expect(page.getByText('All of this is in the saga already.')).toBeVisible()
  await expect(importButton(page)).toBeDisabled()
  await page.getByRole('button', { name: /^Undo/ }).click()
  await expect(importButton(page)).toBeEnabled()
  expect(await call('library.list', {})).toEqual([])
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
