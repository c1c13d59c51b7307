import { AxeBuilder } from '@axe-core/playwright'
import type { Page } from 'playwright/test'
import { DARIUS } from '../support/darius'
import { expect, test } from './fixture'

const field = (page: Page, name: string) => page.getByLabel(name, { exact: true })
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true })

const pick = async (page: Page, label: string, text: string) => {
  await page.getByRole('combobox', { name: label, exact: true }).fill(text)
  await page.getByRole('listbox').getByRole('option').filter({ hasNotText: 'as typed' }).first().click()
}

const expectAccessible = async (page: Page) =>
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

test('Darius of Flambeau is built as the core book builds him', async ({ page, openEmpty, visit, call }) => {
  test.slow()
  const next = () => button(page, 'Next').click()
  const spend = async (pool: string, rows: { name: string; xp: number }[]) => {
    for (const [place, { name, xp }] of rows.entries()) {
      await field(page, `${pool} ${place + 1}`).fill(name)
      await field(page, `xp in ${name}`).fill(`${xp}`)
    }
  }
  await openEmpty()
  await visit('/characters')
  await page.getByRole('link', { name: 'Build a character' }).click()
  await page.getByRole('button', { name: /^Magus/ }).click()
  await field(page, 'Name').fill('Darius')
  await pick(page, 'House', 'flam')
  await expect(field(page, 'Puissant Perdo')).toBeChecked()
  await next()

  for (const [place, { name, size }] of DARIUS.traits.entries()) {
    const affinity = name.startsWith('Affinity')
    await pick(page, `Virtue or Flaw ${place + 1}`, affinity ? 'affin art' : name)
    if (affinity) await pick(page, 'Which Art?', 'perdo')
    else if (size === 'major') await field(page, `Size of ${name}`).selectOption(size)
  }
  await next()
  const characteristics = { Intelligence: 3, Perception: 1, Strength: 2, Dexterity: 1, Quickness: 2 }
  for (const [name, score] of Object.entries(characteristics)) await field(page, name).fill(`${score}`)
  await expect(page.getByText('Characteristics: 14 spent of 7.')).toBeVisible()
  await field(page, 'Presence').fill('-3')
  await field(page, 'Communication').fill('-1')
  await next()
  await pick(page, 'Native language', 'German')
  await spend('Early childhood', DARIUS.spent.childhood)
  await next()
  await spend('Later life', DARIUS.spent.laterLife)

  // What is half done is still there when the app is loaded again.
  await expect
    .poll(async () => (await call('builder.open', {})).build?.spent.laterLife)
    .toEqual(DARIUS.spent.laterLife)
  await visit('/characters/build')
  await button(page, 'Apprenticeship').click()
  await spend('Apprenticeship', DARIUS.spent.apprenticeship)
  await expect(field(page, 'Score in Perdo')).toHaveText('10 (1)')
  await field(page, 'Speciality in Magic Theory').fill('inventing spells')
  await expectAccessible(page)
  await next()
  for (const [place, { name }] of DARIUS.spells.spells.entries()) await pick(page, `Spell ${place + 1}`, name)
  await next()
  await next()
  for (const [place, { name }] of DARIUS.personality.entries()) {
    await field(page, `Personality Trait ${place + 1}`).fill(name)
    await field(page, `Score of ${name}`).fill('3')
  }
  await next()
  await expect(page.getByText('Brave +3, Dedicated to Cause +3, Efficient +3')).toBeVisible()
  await expect(page.getByText('Unspent')).toBeHidden()
  await expect(page.getByText('⚠︎')).toHaveCount(0)
  await button(page, 'Add to the saga').click()
  await expect(page.getByRole('heading', { name: 'Darius of Flambeau' })).toBeVisible()
  const [darius] = await call('people.list', {})
  const { age, spells } = await call('people.sheet', { id: darius?.id ?? '' })
  expect(age).toBe(25)
  // Perdo 10 + Puissant 3 + Corpus 2 + Mastery 1
  expect(spells.find(({ name }) => name === 'Dust to Dust')?.castingTotal).toBe(16)
})

test('the GM searches the catalogue and adds a Virtue; a sketch and a creature join', async ({
  page,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  await visit('/characters')
  await page.getByRole('link', { name: 'Catalogue' }).click()
  await field(page, 'Search the catalogue').fill('common sen')
  await expect(page.getByRole('row', { name: /Common Sense/ })).toContainText('For the table')
  await expectAccessible(page)
  await button(page, 'Add an item').click()
  await field(page, 'Name').fill('Forge-Born')
  await field(page, 'Virtue or Flaw').selectOption('virtue')
  await field(page, 'Sizes 1').selectOption('minor')
  await field(page, 'Type').selectOption('General')
  await button(page, 'Add to Numbers that it changes').click()
  await pick(page, 'Total', 'Lab Total')
  await field(page, 'Adds').fill('2')
  await button(page, 'Save').click()
  await expect(page.getByRole('row', { name: /Forge-Born/ })).toContainText('Lab Total +2')

  await visit('/characters/build')
  await page.getByRole('button', { name: /^Sketch/ }).click()
  await field(page, 'Name').fill('Old Pons')
  await field(page, 'Art or Ability').first().fill('Hunt')
  await field(page, 'Score').first().fill('6')
  await button(page, 'Add to the saga').click()
  await expect(page.getByRole('listitem').filter({ hasText: 'Hunt' })).toContainText('6')

  await visit('/characters/build')
  await page.getByRole('link', { name: /^Creature/ }).click()
  await field(page, 'Name').fill('Drake')
  await field(page, 'Might').fill('30')
  await field(page, 'Power 1').fill('Flame')
  await field(page, 'Points for Flame').fill('3')
  await button(page, 'Add').click()
  await expect(page.getByRole('row', { name: /Flame/ })).toContainText('15')
})

test('a Magical Focus asks what it is in, and a Virtue says what it needs', async ({
  page,
  openEmpty,
  visit,
  call,
  calls,
}) => {
  await openEmpty()
  // She types faster than the catalogue comes.
  let release
  const typed = new Promise((resolve) => (release = resolve))
  calls.before = (method) => method === 'rules.traits' && typed
  await visit('/characters/build')
  await page.getByRole('button', { name: /^Magus/ }).click()
  await button(page, 'Next').click()
  await field(page, 'Virtue or Flaw 1').fill('Minor Magical Focus')
  await page.keyboard.press('Tab')
  await expect(page.getByText('Minor Magical Focus: In what?')).toBeVisible()
  release()
  await pick(page, 'Virtue or Flaw 2', 'Leper Magus')
  await expect(page.getByText('Minor Magical Focus: In what?')).toBeVisible()
  await expect(page.getByText('Leper Magus needs Leprosy.')).toBeVisible()
  await page.getByPlaceholder('In what?').fill('healing')
  await expect(page.getByText('Minor Magical Focus: In what?')).toBeHidden()
  await expect
    .poll(async () => (await call('builder.open', {})).build?.traits[0].name)
    .toBe('Minor Magical Focus (healing)')
})

test('an old grog makes his aging rolls, while another character waits half built', async ({
  page,
  openEmpty,
  visit,
}) => {
  await openEmpty()
  await visit('/characters/build')
  await page.getByRole('button', { name: /^Grog/ }).click()
  await field(page, 'Name').fill('Odo')
  await field(page, 'Age').fill('37')
  await button(page, 'Set aside').click()
  await page.getByRole('button', { name: /^Magus/ }).click()
  await field(page, 'Name').fill('Berta')
  await button(page, 'Set aside').click()
  await page.getByRole('button', { name: /^Odo/ }).click()

  await page.getByRole('button', { name: /^Aging/ }).click()
  // With 4 for his age, a doubled 5 is 14: an Aging Point in Quickness.
  for (const [place, faces] of ['1, 5', '2'].entries()) {
    await field(page, 'Odo’s aging die').nth(place).fill(faces)
    await page.keyboard.press('Tab')
  }
  await expect(field(page, 'What age has left')).toContainText(
    'Looks 37 · Decrepitude 0 (1 point in all) · Quickness 0 → −1',
  )
  await expectAccessible(page)
  await button(page, 'Review').click()
  await button(page, 'Add to the saga').click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Odo')
  await visit('/characters/build')
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Build Berta')
})
