import { readFileSync } from 'node:fs'
import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from 'playwright/test'
import { expect, test } from './fixture'

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })
const link = (page: Page, name: string) => page.getByRole('link', { name, exact: true })

/** Types each text and then Enter, waiting for a search to show its first match. */
const enter = async (page: Page, ...texts: string[]) => {
  for (const text of texts) {
    await page.keyboard.type(text)
    if ((await page.locator(':focus').getAttribute('role')) === 'combobox')
      await expect(page.locator('[role=option][data-highlighted]')).toBeVisible()
    await page.keyboard.press('Enter')
  }
}

const expectAccessible = async (page: Page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

test('a magus is typed in from the keyboard, and his casting total explains itself', async ({
  page,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  await visit('/characters')
  await link(page, 'Add a character').click()
  await expect(field(page, 'Name')).toBeFocused()
  await page.keyboard.type('Lucan')
  await page.keyboard.press('Tab')
  await page.keyboard.type('38')
  await field(page, 'House').fill('Flambeau')
  await field(page, 'Stamina').fill('+2')
  await field(page, 'Creo').fill('12')
  await field(page, 'Ignem').fill('13')
  await field(page, 'Ability 1').focus()
  await enter(page, 'magic th', '4', 'Juggling', '2')
  await field(page, 'Virtue or Flaw 1').focus()
  await enter(page, 'puis art', 'ign', 'lame', 'Smells of Smoke')
  await field(page, 'Spell 1').focus()
  await enter(page, 'Spear of Noon', 'crig', '20')
  await expectAccessible(page)
  await page.keyboard.press('Control+Enter')

  await expect(page.getByRole('heading', { name: 'Lucan of Flambeau' })).toBeVisible()
  await expect(page.getByText('aged 38')).toBeVisible()
  await expect(page.getByRole('listitem').filter({ hasText: 'Juggling' })).toContainText('2')
  await expect(page.locator('section', { hasText: 'Flaws' })).toContainText('Lame')
  await expect(page.locator('section', { hasText: 'Virtues' })).toContainText('Smells of Smoke')
  // Creo 12 + Ignem 13 + Puissant 3 + Stamina 2
  await button(page, '+30').click()
  await expect(page.getByRole('dialog')).toContainText('Puissant Ignem')
})

test('a name is enough; a slip is named and loses nothing; a mistake is removed', async ({
  page,
  openEmpty,
  visit,
  call,
}) => {
  await openEmpty()
  await visit('/characters/new')
  await field(page, 'Name').fill('Wat')
  await field(page, 'Spell 1').fill('Half a Spell')
  await field(page, 'Name').press('Enter')
  await expect(page.getByRole('alert')).toContainText('Half a Spell needs its Arts and level')
  await link(page, 'Cancel').click()
  await page.getByRole('dialog').getByRole('button', { name: 'Keep editing' }).click()
  await button(page, 'Remove Half a Spell').click()
  await field(page, 'Kind').selectOption('Grog')
  await button(page, 'Add, and start another').click()
  await expect(field(page, 'Name')).toHaveValue('')
  await field(page, 'Name').fill('Tib')
  await field(page, 'Name').press('Enter')
  await expect(page.getByRole('heading', { name: 'Tib' })).toBeVisible()
  await button(page, 'Record').click()
  await page.getByRole('menuitem', { name: 'Remove from the saga' }).click()
  await button(page, 'Remove').click()
  await expect(link(page, 'Wat')).toBeVisible()
  expect(await call('people.list', {})).toMatchObject([{ name: 'Wat', kind: 'grog' }])
})

test('an edit changes only what was typed, and the history says why', async ({
  page,
  openSample,
  visit,
  call,
}) => {
  const { current } = await openSample()
  const people = await call('people.list', {})
  for (const name of ['Aude', 'Old Bernat', 'Esclarmonda']) {
    await visit(`/characters/${people.find((one) => one.name === name)?.id}/edit`)
    await button(page, 'Save').click()
    await expect(link(page, 'Edit')).toBeVisible()
  }
  expect(await call('journal.list', { from: current, kinds: ['sheet'] })).toEqual([])

  await link(page, 'Edit').click()
  await expect(page.getByText('Changes count from Spring 1232')).toBeVisible()
  await field(page, 'Perception').fill('3')
  await field(page, 'Reason').fill('A gift of the tarn')
  await button(page, 'Save').click()
  await button(page, 'Record').click()
  await page.getByRole('menuitem', { name: 'Grant experience' }).click()
  await field(page, 'Art or Ability').fill('Swim')
  await field(page, 'Experience').fill('5')
  await field(page, 'Experience').press('Enter')
  await link(page, 'History').click()
  await expect(page.getByText('A gift of the tarn · Perception 1 → 3')).toBeVisible()
  await expect(page.getByRole('row').filter({ hasText: 'Experience granted' })).toContainText('Swim')
  await expect(page.getByText('Esclarmonda’s aging die').first()).toBeVisible()
  await expectAccessible(page)
})

test('the roster and the sheet follow the season, and export what is ticked', async ({
  page,
  openSample,
  visit,
}) => {
  await openSample()
  await visit('/characters')
  await expect(page.getByRole('row', { name: /Arnaut/ })).toContainText('dead')
  await expectAccessible(page)
  await field(page, 'Select Isaut').check()
  await button(page, 'Export PDF (1)').click()
  await page.getByLabel('Paper').selectOption('Letter')
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()])
  expect(readFileSync(await file.path(), 'latin1')).toContain('/MediaBox [0 0 612 792]')

  await field(page, 'Search the characters').fill('bernadet')
  await expect(link(page, 'Isaut')).toBeHidden()
  await link(page, 'Bernadet').click()
  await button(page, 'Export PDF').click()
  await expect(page.getByLabel('Paper')).toHaveValue('Letter')
  await page.keyboard.press('Escape')
  await expect(page.getByRole('img', { name: /^Growth: Occitan from 0/ })).toBeVisible()
  await expectAccessible(page)
  await button(page, 'As a table').click()
  await expect(page.getByRole('table', { name: 'Growth' })).toContainText('Spring 1229')
  for (let step = 0; step < 13; step++) await page.getByRole('button', { name: /previous season/i }).click()
  await expect(page.getByText('Bernadet is not in the saga in that season.')).toBeVisible()
})

test('a Virtue that the catalogue does not know is marked, and a click makes it the one that was meant', async ({
  page,
  openEmpty,
  visit,
  call,
}) => {
  await openEmpty()
  const traits = ['Book Lerning', 'Affinity (Ignem)', 'Owes the Miller'].map((name) => ({
    name,
    kind: 'virtue' as const,
  }))
  const { id } = await call('people.add', {
    profile: { name: 'Aurelia' },
    sheet: { facts: { kind: 'magus' }, traits },
  })
  await visit(`/characters/${id}`)
  const row = (name: string) => page.getByRole('listitem').filter({ hasText: name })
  await expect(row('Affinity (Ignem)')).toContainText('counted')
  await expect(row('Owes the Miller')).toContainText('no effect')
  await row('Book Lerning').getByRole('button', { name: 'Book Learner' }).click()
  await expect(row('Book Learner')).toContainText('counted')
})
