import { AxeBuilder } from '@axe-core/playwright'
import { parseSeason } from '#shared/season'
import { expect, test } from './fixture'

const SPRING = parseSeason('Spring 1220', 'spring')

test.beforeEach(async ({ openEmpty, call }) => {
  await openEmpty()
  const scores = [
    { name: 'Latin', score: 5 },
    { name: 'Artes Liberales', score: 1 },
    { name: 'Creo', score: 0 },
    { name: 'Medicine', score: 3 },
  ]
  const add = async (name, age) =>
    (await call('people.add', { profile: { name }, sheet: { facts: { kind: 'magus' }, age, scores } })).id
  const [aurelia, bran] = [await add('Aurelia', 40), await add('Bran', 25)]
  const book = { title: 'De Creando', subject: 'Creo', level: 6, quality: 12 }
  const { id } = await call('journal.record', { event: { kind: 'book', book } })
  await call('seasons.fill', { season: SPRING + 2, activity: { kind: 'read', who: bran, book: `b${id}` } })
  await call('journal.record', { event: { kind: 'story', title: 'The flood', story: 'The mill was lost.' } })
  await call('yearEnd.commit', { draft: { year: 1220, seed: 'away', skipped: [`aging:${aurelia}`] } })
  for (let closed = 0; closed < 2; closed++) await call('seasons.close', {})
})

test('a maga six seasons and an aging roll behind catches up', async ({ page, visit }) => {
  await visit('/characters')
  await page.getByRole('link', { name: 'Aurelia' }).click()
  await page.getByRole('link', { name: 'History' }).click()
  await page.getByRole('link', { name: 'Catch up' }).click()
  const missed = page.getByRole('region', { name: 'Missed' })
  await expect(missed.getByRole('listitem')).toHaveCount(7)
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

  await page.getByRole('button', { name: 'Fill in Spring 1220' }).click()
  const fill = async (season, text, warning) => {
    await page.getByRole('combobox', { name: `Aurelia, ${season}` }).fill(text)
    if (warning) await expect(page.getByRole('listbox')).toContainText(warning)
    else await page.keyboard.press('Enter')
  }
  await fill('Spring 1220', 'read creo')
  await fill('Summer 1220', 'read creo')
  await fill('Autumn 1220', 'read creo', /Bran|nothing|level/i)
  for (const season of ['Autumn 1220', 'Winter 1220', 'Spring 1221', 'Summer 1221'])
    await fill(season, 'practise brawl')

  await page.getByRole('button', { name: 'Aging roll of Winter 1220' }).click()
  await expect(page.getByLabel('Aurelia’s aging die')).toBeFocused()
  await page.keyboard.type('7\n')
  await expect(page.getByRole('button', { name: 'Enter the roll' })).toBeFocused()
  await page.getByLabel('Aurelia’s Aging Point').selectOption('Dexterity')
  await page.getByRole('button', { name: 'Enter the roll' }).click()
  await expect(missed).toContainText('Aurelia has missed no season and no aging roll.')
  const briefing = page.getByRole('region', { name: 'For the player' })
  // Quality 12 twice, up to the 21 xp of the summa's level.
  await expect(briefing).toContainText(/Creo \+12.*Creo \+9/s)
  await expect(briefing).toContainText('The mill was lost.')
  await expect(briefing).toContainText('1 Aging Point in Dexterity')
})

test('a missed roll’s crisis is settled before it is entered, and its points moved later', async ({
  page,
  call,
  visit,
}) => {
  await visit()
  await page.getByRole('link', { name: /^Aurelia is .* behind/ }).click()
  await page.getByRole('button', { name: 'Aging roll of Winter 1220' }).click()
  await expect(page.getByLabel('Aurelia’s aging die')).toBeFocused()
  await page.keyboard.type('1, 1, 5\n')
  await expect(page.getByLabel('Crisis die for Aurelia')).toBeFocused()
  await page.keyboard.type('0\n')
  await page.getByLabel('Aurelia’s doctor').selectOption('Bran, Medicine 3')
  await page.getByLabel('Doctor’s die for Aurelia').fill('9')
  await page.keyboard.press('Enter')
  await page.getByLabel('Survival die for Aurelia').fill('5')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('group', { name: 'Aurelia’s crisis' })).toContainText(
    /Bran’s Medicine 3.*Aurelia lives/,
  )
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await page.getByRole('button', { name: 'Enter the roll' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)

  const rolled = async () => (await call('journal.list', { kinds: ['aging'] }))[0]
  expect((await rolled()).dice).toEqual({ aging: [1, 1, 5], crisis: [0], doctor: [9], survival: [5] })
  await visit(`/characters?entry=${(await rolled()).id}`)
  await page.getByRole('button', { name: 'Change or move…' }).click()
  await page.getByLabel('Aurelia’s Aging Points in Quickness').fill('3')
  await page.getByRole('button', { name: 'Change', exact: true }).click()
  await expect
    .poll(async () => (await rolled()).account.aging.chosen.filter((one) => one === 'qik'))
    .toHaveLength(3)
})

test('an entry is moved and then removed, and the saga still checks', async ({ page, call, visit }) => {
  const [reading] = await call('journal.list', { kinds: ['read'] })
  await visit(`/characters?entry=${reading.id}`)
  await expect(page.getByRole('dialog')).toContainText('Creo +12')
  await page.getByRole('button', { name: 'Change or move…' }).click()
  await page.getByLabel('Happened in').fill('Summer 1220')
  await page.getByRole('button', { name: 'Change', exact: true }).click()
  await expect(page.getByRole('dialog', { name: 'Bran reads De Creando', exact: true })).toContainText(
    'Summer 1220',
  )
  await page.getByRole('button', { name: 'Remove…' }).click()
  await page.getByRole('button', { name: 'Remove', exact: true }).click()
  await expect(page.getByRole('table', { name: 'Net result' })).toContainText('Creo: 4 (12 xp) → 0 (0 xp)')
  await page.getByRole('button', { name: 'Make the change' }).click()
  await expect(page.getByRole('dialog')).toHaveCount(0)
  expect(await call('journal.list', { kinds: ['read'] })).toEqual([])
  await visit('/check')
  await expect(page.getByText('All is in order')).toBeVisible()
})
