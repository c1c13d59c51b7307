import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import { YSOLDE } from '../import/blocks'
import { expect, test } from './fixture'

const table = (name) => readFileSync(join(import.meta.dirname, '../import/tables', name), 'utf8')

test('a running saga moves in, a paste at a time', async ({ keepIn, page, folder, visit, call }) => {
  const box = page.getByLabel('Text to import')
  const importButton = page.getByRole('button', { name: 'Import', exact: true })
  const paste = (text) =>
    box.evaluate((area, words) => {
      const clipboardData = new DataTransfer()
      clipboardData.setData('text/plain', words)
      area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, cancelable: true }))
    }, text)
  const bring = async (text, ...previewed) => {
    await expect(box).toBeFocused()
    await paste(text)
    for (const words of previewed)
      await expect(page.getByRole('region', { name: 'Pasted text' })).toContainText(words)
    await expect(importButton).toBeEnabled()
    await page.keyboard.press('Control+Enter')
    await expect(page.getByRole('heading', { name: 'Imported' })).toBeVisible()
  }

  await visit()
  await page.getByRole('button', { name: /^New saga/ }).click()
  const dialog = page.getByRole('dialog')
  await dialog.getByLabel('Name', { exact: true }).fill('Saxum Corvi')
  await dialog.getByLabel('First season').fill('Spring 1223')
  await dialog.getByLabel(/year opens/i).selectOption('winter')
  await keepIn(folder)
  await dialog.getByRole('button', { name: 'Create' }).click()
  await page.getByRole('link', { name: 'Import', exact: true }).first().click()

  await bring(table('library-spreadsheet.csv'), '12 books added', 'Totals', 'kept as notes in the chronicle')
  await bring(table('vis-wide.csv'), 'a vis ledger')
  await bring(table('roster-spreadsheet.tsv'), '10 people added', 'Old Nan, grog, age unknown')
  expect(await call('library.list', {})).toHaveLength(12)
  expect((await call('vis.view', {})).stores[0].total).toBe(47)
  const people = await call('people.list', {})
  expect(people).toHaveLength(10)
  expect(people.filter(({ alive }) => !alive)).toMatchObject([{ name: 'Wibo' }])
  expect(people.filter(({ age }) => age === null)).toMatchObject([{ name: 'Old Nan' }])

  // One of her sums was always wrong, and her sheet holds the log's experience already.
  const perpetua = YSOLDE.replace('Ysolde', 'Perpetua')
  await bring(perpetua, 'Ignem 10+3 (7 xp)', /Snuffing Thumb\s*\+23\s*\+20/)
  await bring(table('season-log.csv'), 'as history only')
  const { id } = (await call('people.list', {})).find(({ name }) => name.startsWith('Perpetua'))
  expect((await call('people.sheet', { id })).arts).toMatchObject({ Ignem: { xp: 62 }, Vim: { xp: 10 } })

  for (const text of [perpetua, table('library-spreadsheet.csv'), table('vis-wide.csv')]) await paste(text)
  await expect(page.getByRole('region', { name: 'Pasted text 3' })).toContainText('in the saga already')
  await expect(page.getByText('All of this is in the saga already.')).toBeVisible()
  await expect(importButton).toBeDisabled()
  expect((await new AxeBuilder({ page }).include('main').analyze()).violations).toEqual([])

  await page.getByRole('link', { name: 'Seasons', exact: true }).click()
  await expect(page.getByRole('row', { name: /Perpetua/ })).toBeVisible()
})
