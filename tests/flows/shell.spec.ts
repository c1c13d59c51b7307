import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright/test'
import { expect, test } from './fixture'

const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true })
const goTo = (page: Page, name: string | RegExp) =>
  page.getByRole('navigation').getByRole('link', { name }).click()
const field = (page: Page, label: string) => page.getByRole('dialog').getByLabel(label, { exact: true })

const submit = async (page: Page) => {
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog')).toBeHidden()
}

/** Types into one field after another, with Tab between. */
const typeAcross = async (page: Page, texts: string[]) => {
  for (const [place, text] of texts.entries()) {
    if (place) await page.keyboard.press('Tab')
    await page.keyboard.type(text)
  }
}

const book = (title: string, subject: string, quality: number) => ({
  event: { kind: 'book' as const, book: { title, subject, quality, kind: 'tractatus' as const } },
})

test('a saga is made, renamed, closed and opened again', async ({ keepIn, desktop, page, visit, folder }) => {
  await visit()
  await expect(page).not.toHaveURL(/token/)
  await button(page, /^New saga/).click()
  await field(page, 'Name').fill('Fons: Albus')
  await field(page, 'First season').fill('the thaw')
  await keepIn(folder)
  await button(page, 'Create').click()
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('the thaw')
  await field(page, 'First season').fill('fall 1197')
  await submit(page)
  await expect(button(page, 'Autumn 1197')).toBeVisible()
  expect(existsSync(join(folder, 'Fons Albus.saga'))).toBe(true)

  await button(page, /^Fons: Albus/).click()
  await page.getByRole('menuitem', { name: 'Rename…' }).click()
  await field(page, 'Name').fill('Fons Niger')
  await submit(page)
  await page.reload()
  await button(page, /^Fons Niger/).click()
  await page.getByRole('menuitem', { name: 'Close the saga' }).click()
  await expect(page.getByRole('heading', { name: 'Recent sagas' })).toBeVisible()

  await desktop?.answerDialog(join(folder, 'Fons Albus.saga'))
  await button(page, /^Open a saga/).click()
  if (!desktop) {
    await field(page, 'Folder or file').fill(folder)
    await page.keyboard.press('Enter')
    await button(page, 'Fons Albus.saga').click()
  }
  await expect(page).toHaveTitle('Fons Niger – Saga Keeper')
})

test('a book is added from the keyboard, changed, removed and brought back', async ({
  page,
  openEmpty,
  call,
}) => {
  await openEmpty()
  await goTo(page, 'Library')
  await button(page, 'Add a book').click()
  await expect(field(page, 'Title')).toBeFocused()
  await typeAcross(page, ['Flamma Perennis', '', 'ig'])
  await expect(page.getByRole('option', { name: 'Ignem' })).toHaveAttribute('data-highlighted')
  await typeAcross(page, ['\n', '16', '12'])
  await submit(page)
  const row = page.getByRole('row', { name: /Flamma/ })
  await expect(row.getByRole('cell')).toHaveText(['Summa', 'Ignem', '16', '12', '', '1'])

  await row.getByRole('link').click()
  await button(page, 'Change').click()
  await field(page, 'Level').fill('15.5')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/level/i)
  await field(page, 'Level').fill('15')
  await field(page, 'Quality').fill('')
  await submit(page)
  const [changed] = await call('library.list', {})
  expect(changed).toMatchObject({ title: 'Flamma Perennis', level: 15 })
  expect(changed).not.toHaveProperty('quality')

  await button(page, 'Lend').click()
  await field(page, 'Lent to').fill('Durenmar')
  await page.keyboard.press('Tab')
  await submit(page)
  await button(page, 'Mark as returned').click()
  await expect(page.getByRole('row', { name: /comes back from Durenmar/ })).toBeVisible()
  await button(page, 'Record a loss').click()
  await button(page, 'Record').click()
  await expect(button(page, 'Undo: Flamma Perennis is lost')).toBeVisible()
  await page.getByRole('main').getByRole('link', { name: 'Library', exact: true }).click()
  await expect(page.getByText('No book matches')).toBeVisible()
  await page.keyboard.press('Control+z')
  await expect(row).toBeVisible()
  await page.keyboard.press('Control+Shift+z')
  await expect(row).toBeHidden()
})

test('the library sorts and searches, and Ctrl+Z in a field undoes only typing', async ({
  page,
  openEmpty,
  call,
}) => {
  await openEmpty()
  await goTo(page, 'Library')
  await expect(page.getByText('No books yet')).toBeVisible()
  await call('journal.record', book('Ashes', 'Ignem', 9))
  await call('journal.record', book('Brine', 'Aquam', 11))
  await page.evaluate(() => window.dispatchEvent(new Event('focus')))
  const titles = page.getByRole('rowheader')
  await expect(titles).toHaveText(['Ashes', 'Brine'])
  await button(page, 'Quality').click()
  await expect(titles).toHaveText(['Brine', 'Ashes'])
  await page.getByRole('searchbox').pressSequentially('ign')
  await expect(titles).toHaveText(['Ashes'])
  await page.keyboard.press('Control+z')
  await expect(page.getByRole('searchbox')).not.toHaveValue('ign')
  expect(await call('library.list', {})).toHaveLength(2)
})

test('vis is gained, spent and mended, and a source is added', async ({ page, openEmpty, call }) => {
  await openEmpty()
  await call('people.add', { profile: { name: 'Aurelia' }, sheet: { facts: { kind: 'magus' } } })
  await goTo(page, 'Vis')
  await button(page, 'Vim: 0 pawns').click()
  await button(page, 'Add vis').click()
  await field(page, 'Pawns').fill('7')
  await submit(page)
  await button(page, 'Spend vis').click()
  await field(page, 'Art').selectOption('Vim')
  await field(page, 'What for').fill('The Aegis')
  await field(page, 'Pawns').fill('4')
  await submit(page)
  await expect(button(page, 'Vim: 3 pawns')).toBeVisible()
  await expect(page.getByRole('row', { name: /The Aegis/ })).toContainText('−4')
  await button(page, /^Remove: .*The Aegis/).click()
  await button(page, 'Remove').click()
  await expect(button(page, 'Vim: 7 pawns')).toBeVisible()

  await button(page, 'Aurelia 0').click()
  await expect(button(page, 'Vim: 0 pawns')).toBeVisible()

  await goTo(page, 'Sources and costs')
  await button(page, 'Add a source').click()
  await field(page, 'Source').fill('The cold spring')
  await field(page, 'Art').selectOption('Aquam')
  await field(page, 'Pawns a year').fill('3')
  await field(page, 'Goes to').fill('nobody')
  await page.keyboard.press('Enter')
  await expect(field(page, 'Goes to')).toHaveJSProperty('validationMessage', 'Choose one from the list.')
  await field(page, 'Goes to').fill('aur')
  await page.keyboard.press('Tab')
  await expect(field(page, 'Goes to')).toHaveValue('Aurelia')
  await field(page, 'Source').focus()
  await submit(page)
  const { sources, stores } = await call('vis.view', {})
  expect(sources).toMatchObject([{ art: 'Aquam', pawns: 3, season: 'Autumn', store: stores[1]?.id }])
})

test('the header moves the covenant and its house rules through time', async ({ page, openEmpty }) => {
  await openEmpty()
  await goTo(page, 'House rules')
  await page.getByRole('link', { name: 'Nova Semitae' }).click()
  const rule = page.getByRole('region', { name: 'Die minimums' })
  await rule.getByRole('button', { name: 'Switch on…' }).click()
  await page.getByRole('checkbox', { name: /aging rolls/ }).uncheck()
  await field(page, 'From').fill('summer 1221')
  await submit(page)
  await expect(rule).toContainText('Adopted in Summer 1221')
  await expect(rule).not.toContainText('in force')

  await button(page, 'Spring 1220').click()
  await page.getByLabel('Season to go to').fill('1222')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('banner')).toContainText('As planned')
  await expect(rule).toContainText('in force')
  await expect(rule).toContainText('where high is bad: no')

  await goTo(page, /^Covenant$/)
  await button(page, 'Change').click()
  await field(page, 'Aura').fill('6')
  await submit(page)
  await expect(page.getByText('Magic 6')).toBeVisible()
  await button(page, 'Back to Spring 1220').click()
  await expect(page.getByText('Magic 3')).toBeVisible()
  await button(page, 'Previous season').click()
  await expect(page.getByRole('banner')).toContainText('The past')
})

test('a rule takes a list and a picked Ability as its settings', async ({ page, openEmpty, call }) => {
  await openEmpty()
  await goTo(page, 'House rules')
  await page.getByRole('link', { name: 'Nova Semitae' }).click()
  await page.getByRole('region', { name: 'Language exposure' }).getByRole('button').click()
  await field(page, 'The local language').fill('Low Saxon')
  await page.getByRole('option', { name: /Low Saxon/ }).click()
  await button(page, 'Remove Hindering Personality Traits 2').click()
  await button(page, 'Add to Hindering Personality Traits').click()
  await page.keyboard.type('Shy')
  await submit(page)
  const rule = (await call('rules.list', {})).find(({ on }) => on)
  expect(rule?.settings).toEqual({
    language: 'Low Saxon',
    traits: ['Xenophobic', 'Prejudiced', 'Reclusive', 'Shy'],
  })
})

test(
  'the window answers the desktop’s menu',
  { tag: '@desktop' },
  async ({ page, visit, desktop, folder }) => {
    await visit()
    await expect(button(page, /^New saga/)).toBeVisible()
    await desktop.choose('File', 'New saga')
    await field(page, 'Name').fill('Picked')
    await submit(page)
    await button(page, 'Record a story').click()
    await field(page, 'Title').fill('The charter')
    await submit(page)
    await expect(page.getByRole('article')).toBeVisible()
    await desktop.choose('Edit', 'Undo')
    await expect(button(page, 'Redo: The charter')).toBeVisible()
    await desktop.choose('File', 'Close saga')
    await expect(button(page, /^New saga/)).toBeVisible()
    await desktop.answerDialog(join(folder, 'Picked.saga'))
    await desktop.choose('File', 'Open…')
    await expect(page).toHaveTitle('Picked – Saga Keeper')
  },
)

test('a story is Markdown, and its HTML stays text', async ({ page, openEmpty }) => {
  await openEmpty()
  await button(page, 'Record a story').click()
  await field(page, 'What happened').fill('The wheel turned *backwards*. <b>Why?</b> ![mill](mill.png)')
  await page.mouse.click(5, 5)
  await field(page, 'Title').fill('The mill')
  await submit(page)
  const story = page.getByRole('article')
  await expect(story.locator('em')).toHaveText('backwards')
  await expect(story).toContainText('<b>Why?</b>')
  await expect(story.locator('img')).toHaveCount(0)
  await button(page, 'Remove: The mill').click()
  await button(page, 'Remove').click()
  await expect(story).toBeHidden()
})

test('a rarer tool is in the navigation only while the saga uses it', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const links = page.getByRole('navigation', { name: 'Saga' }).getByRole('listitem')
  await expect(links).toHaveCount(13)
  await call('fights.start', { title: 'The ford', people: [], aura: 0 })
  await visit('/dice/fight')
  await expect(links.locator('[aria-current]')).toHaveText('The fight')
  await page.getByRole('button', { name: /^Undo: / }).click()
  await expect(links.locator('[aria-current]')).toHaveText('Dice')
  await expect(links).toHaveCount(13)
})
