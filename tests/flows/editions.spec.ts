import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from 'playwright/test'
import { expect, test } from './fixture'

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const cell = (page: Page, place: number) =>
  page
    .getByRole('row')
    .filter({ has: page.getByRole('rowheader', { name: 'Yannes' }) })
    .locator('td')
    .nth(place)
const pick = async (page: Page, label: string, text: string) => {
  await page.getByRole('combobox', { name: label, exact: true }).fill(text)
  await page.getByRole('listbox').getByRole('option').filter({ hasNotText: 'as typed' }).first().click()
}
const accessible = async (page: Page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

/** Vim 4 and a book of level 12: three levels in the 3rd edition, and Intelligence 2 + Quality 9 in xp in the 4th. */
const YEARS = [
  { edition: 3, read: '4 → 7', study: 'study ignem', write: 'write vim', written: 'summa on Vim' },
  {
    edition: 4,
    read: '4 → 6',
    study: 'study 2 ignem',
    write: 'write liber vim',
    written: 'liber quaestionum on Vim',
  },
] as const

for (const { edition, read, study, write, written } of YEARS)
  test(`in edition ${edition}, a magus is made, lives a year and is printed`, async ({
    page,
    openEmpty,
    visit,
    call,
  }) => {
    test.slow()
    await openEmpty({ edition })
    const book = { title: 'De Vi', subject: 'Vim', level: 12, quality: edition === 4 ? 9 : undefined }
    await call('journal.record', { event: { kind: 'book', book } })
    await visit('/characters/build')
    await page.getByRole('button', { name: /^Magus/ }).click()
    await field(page, 'Name').fill('Yannes')
    await pick(page, 'House', 'bonis')
    await button(page, 'Next').click()
    await pick(page, 'Virtue or Flaw 1', 'Strong Writer')
    await field(page, 'Points of Strong Writer').fill('2')
    await expect(page.getByText('Virtues: 2 spent of 0.')).toBeVisible()
    await pick(page, 'Virtue or Flaw 2', 'Lame')
    await field(page, 'Points of Lame').fill('2')
    await expect(page.getByText('Virtues: 2 spent of 0.')).toBeHidden()
    await button(page, 'Next').click()
    await field(page, 'Intelligence').fill('2')
    await button(page, 'Next').click()
    await pick(page, 'Native language', 'Speak Greek')
    await button(page, 'Next').click()
    await button(page, 'Next').click()
    await button(page, 'Recommended minimum').click()
    await field(page, 'Arts 1').fill('Vim')
    await field(page, 'xp in Vim').fill('10')
    await expect(field(page, 'Score in Speak Latin')).toHaveText('4')
    await button(page, 'Years after').click()
    await field(page, 'Years since the Gauntlet').fill('15')
    await button(page, 'Review').click()
    await button(page, 'Add to the saga').click()
    await expect(page.getByRole('heading', { name: 'Knowledges' })).toBeVisible()
    const sheet = new URL(page.url()).hash.slice(1)

    await visit('/seasons')
    await cell(page, 0).focus()
    await page.keyboard.type(`read vim\n${write}\n${study}\nwork Swim\n`)
    await expect(cell(page, 0)).toContainText(read)
    await expect(cell(page, 1)).toContainText(written)
    await expect(cell(page, 2)).toContainText(edition === 4 ? '2 pawns of Ignem' : '1 pawn of Ignem')
    await expect(cell(page, 3)).toContainText('Swim +0.4 (stand-in)')

    await visit('/year-end')
    await button(page, '3 Aging').click()
    await field(page, 'Yannes’s aging die').fill('2')
    await page.keyboard.press('Enter')
    await expect(page.getByRole('link', { name: /stand-in/ })).toBeVisible()
    await expect(button(page, 'Next: Twilight')).toBeVisible()
    await page.getByRole('button', { name: /Review$/ }).click()
    await button(page, 'Close 1220').click()
    await expect(button(page, 'Save as Markdown')).toBeVisible()

    await visit(sheet)
    await expect(page.getByText(/aged 41.*Twilight \d+ · Confidence 3/)).toBeVisible()
    await button(page, 'Export PDF').click()
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()])
    expect(readFileSync(await file.path(), 'latin1')).toMatch(/^%PDF/)
  })

test('a stand-in is typed over, and a magus is copied into the 5th edition', async ({
  desktop,
  page,
  openEmpty,
  visit,
  call,
  folder,
}) => {
  const { path } = await openEmpty({ edition: 4 })
  const scores = [
    { name: 'Magic Theory', score: 4, extra: 2 },
    { name: 'Certámen', score: 3 },
  ]
  const sheet = { facts: { kind: 'magus' as const }, age: 50, warping: { score: 0, extra: 16 }, scores }
  const reputations = [{ content: 'Dragon slayer', type: 'Hermetic', points: 15 }]
  const { id } = await call('people.add', { profile: { name: 'Stanis' }, sheet: { ...sheet, reputations } })
  await visit(`/characters/${id}/edit`)
  await expect(field(page, 'Twilight Points')).toHaveValue('16')
  await field(page, 'Twilight Points').fill('17')
  await button(page, 'Save').click()
  await expect(page.getByText(/Twilight 17/)).toBeVisible()

  await visit('/house-rules/edition')
  await button(page, 'Edit Xp from other sources').click()
  await field(page, 'Exposure').fill('1')
  await button(page, 'Switch on').click()
  await expect(page.getByRole('region', { name: 'Xp from other sources' })).toContainText('Exposure: 1.')
  await accessible(page)

  await openEmpty({ path: join(folder, 'Fifth.saga') })
  await visit('/house-rules/edition')
  await page.getByRole('link', { name: 'Copy a character from a 4th edition saga' }).click()
  await desktop?.answerDialog(path)
  await button(page, desktop ? 'Choose its file…' : 'Stonehaven.saga').click()
  await expect(field(page, 'What changes')).toContainText('17 Twilight Points: Warping Score 5')
  await accessible(page)
  await button(page, 'Add to the saga').click()
  await expect(page.getByText(/aged 60 · Warping 5 \(2\)/)).toBeVisible()
  const copy = await call('people.sheet', { id: /characters\/(\w+)/.exec(page.url())![1]! })
  expect(copy.reputations).toMatchObject([{ content: 'Dragon slayer', type: 'Hermetic', score: 2 }])
  expect((await call('editions.convert', { path })).people).toHaveLength(1)
})
