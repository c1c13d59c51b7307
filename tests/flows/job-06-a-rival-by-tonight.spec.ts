import type { Page } from 'playwright/test'
import { expect, test } from './fixture'
import { button, field } from './scholars'

const fromMenu = async (page: Page, item: string) => {
  await button(page, 'Rivals and covenfolk').click()
  await page.getByRole('menuitem', { name: item }).click()
}
const choose = async (page: Page, label: string, text: string) => {
  await page.getByLabel(label, { exact: true }).fill(text)
  await page.getByRole('option', { name: text }).first().click()
}

test('a Tytalus who was only a name is filled in, printed, and brought up to date ten years on', async ({
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  const { id } = await call('people.add', { profile: { name: 'Malachius', notes: 'Owes us nothing.' } })
  await visit('/characters')

  await fromMenu(page, 'Make an older magus…')
  await page.getByLabel('Name', { exact: true }).fill('Malachius')
  await choose(page, 'House', 'Tytalus')
  await page.getByLabel('Years past Gauntlet').fill('60')
  for (const [place, art] of ['Rego', 'Mentem', 'Perdo'].entries())
    await page.getByRole('combobox', { name: `Favoured Arts ${place + 1}` }).selectOption(art)
  await button(page, 'Add to Spells').click()
  await choose(page, 'Spells 1', 'Enslave the Mortal Mind')
  const points = page.getByRole('row', { name: /Points for 60 years/ })
  await expect(points).toContainText('1800')
  await expect(page.getByRole('row', { name: /^Enslave the Mortal Mind ReMe 40/ })).toContainText(
    /ReMe 40\s*\+\d\d/,
  )
  await button(page, 'Add to the saga').click()

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Malachius of Tytalus')
  await expect(points).toContainText('1800')
  await expect(page.getByRole('row', { name: /Longevity Ritual \+\d/ }).first()).toBeVisible()
  await expect(page.getByText(/aged\s8\d\s.*Warping\s\d.*off\sstage/)).toBeVisible()
  expect((await call('people.list', {})).filter(({ kind }) => kind !== 'familiar')).toMatchObject([
    { id, offStage: true },
  ])
  await button(page, 'Export PDF').click()
  await page.getByRole('dialog').getByLabel('Layout').selectOption('One page')
  const [printed] = await Promise.all([page.waitForEvent('download'), button(page, 'Export').click()])
  expect(printed.suggestedFilename()).toMatch(/Malachius.*\.pdf/)

  const { arts } = await call('people.sheet', { id })
  await page.getByRole('link', { name: 'Year’s end' }).click()
  await page.getByRole('link', { name: 'Let years pass…' }).click()
  await page.getByLabel('Years to pass').fill('10')
  await button(page, 'Work them out').click()
  await button(page, 'Accept, and go to Spring 1230').click()
  await expect(page.getByRole('banner')).toContainText('Spring 1230')
  expect((await call('people.sheet', { id })).arts).toEqual(arts)

  await visit(`/characters/${id}`)
  await button(page, 'Bring up to date…').click()
  await expect(page.getByRole('dialog')).toContainText('10 years off stage')
  await button(page, 'Bring up to date').click()
  await expect(page.getByRole('row', { name: /Points for 70 years/ })).toContainText('2100')
  await page.keyboard.press('Control+z')
  await expect(points).toContainText('1800')
})

test('a household arrives at once, sees a birth and a retirement, and a long wait is cancelled', async ({
  calls,
  page,
  openEmpty,
  call,
  visit,
}) => {
  await openEmpty()
  await visit('/characters')
  await fromMenu(page, 'Add covenfolk from templates…')
  await button(page, 'A household of twenty').click()
  await button(page, 'Add 20 people').click()
  await expect(page.getByText('20 living')).toBeVisible()

  await page.getByRole('row', { name: /Cook/ }).first().getByRole('checkbox').check()
  await fromMenu(page, 'Record a birth…')
  await field(page, 'Name').fill('Perkin')
  await button(page, 'Record').click()
  await expect(page.getByRole('link', { name: 'Perkin' })).toBeVisible()
  await fromMenu(page, 'Retire people…')
  await button(page, 'Retire').click()
  await expect(page.getByRole('cell', { name: 'Cook, retired' })).toBeVisible()

  await page.getByRole('link', { name: 'Seasons' }).click()
  await expect(page.getByText('84 of 84 seasons filled')).toBeVisible()
  await page.getByRole('link', { name: 'Let years pass…' }).click()
  const before = await call('saga.status', {})
  // The second year is held back, so that there is something to cancel.
  let asked = 0
  calls.before = (method) => method === 'years.work' && asked++ && new Promise(() => {})
  await button(page, 'Work them out').click()
  await expect(page.getByText('1 of 5')).toBeVisible()
  await button(page, 'Cancel').click()
  await expect(page.getByRole('progressbar')).toBeHidden()
  expect(await call('saga.status', {})).toEqual(before)
})
