import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { AxeBuilder } from '@axe-core/playwright'
import { expect, test } from './fixture'

const press = (page, name) => page.getByRole('button', { name, exact: true }).click()
const type = async (page, goal) => {
  await page.getByLabel('Goal', { exact: true }).last().fill(goal)
  await page.keyboard.press('Enter')
}

test('a goal is planned, pinned, tried on and adopted, and the Overview says when it is off course', async ({
  page,
  call,
  visit,
  openEmpty,
}) => {
  const { current } = await openEmpty()
  const scores = Object.entries({ Latin: 4, 'Artes Liberales': 1 }).map(([name, score]) => ({ name, score }))
  const sheet = { age: 25, facts: { kind: 'magus' as const }, scores }
  const { id: who } = await call('people.add', { profile: { name: 'Aurelia' }, sheet })
  await call('people.add', { profile: { name: 'Hamo' }, sheet })
  for (const book of [
    { title: 'Radix', subject: 'Creo', level: 5, quality: 8 },
    { title: 'Folium', kind: 'tractatus' as const, subject: 'Creo', quality: 13 },
  ])
    await call('journal.record', { event: { kind: 'book', book } })
  await visit(`/characters/${who}`)
  await page.getByRole('link', { name: 'Goals' }).click()
  const way = page.getByRole('region', { name: 'The way for Aurelia' })

  await type(page, 'Creo 15')
  await expect(way).toContainText('Creo reaches only 7 of 15')
  await press(page, 'Remove Creo 15')
  await type(page, 'creo 7')
  await expect(way).toContainText('3 seasons, ending with Autumn 1220. No shorter plan exists')
  await expect(way.getByRole('row').last()).toContainText('Read Folium')
  await expect(way).toContainText('A Creo summa of level 7 and quality 15 saves 1 season.')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

  await press(page, 'Pin Autumn 1220')
  await press(page, 'Limits…')
  await page.getByRole('checkbox', { name: 'Summer' }).check()
  await press(page, 'Use')
  await expect(way).toContainText('This cannot be reached.')
  await press(page, 'Clear 1 pin')
  await expect(way).toContainText('4 seasons, ending with Winter 1220')

  await press(page, 'Keep as a set…')
  await page.getByLabel('Name', { exact: true }).fill('Creo first')
  await page.keyboard.press('Enter')
  await page.getByRole('link', { name: 'Sets of plans' }).click()
  await expect(
    page.getByRole('table', { name: 'What differs' }).getByRole('row', { name: 'Creo — 7' }),
  ).toBeVisible()
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

  await page.getByRole('link', { name: 'The quickest way' }).click()
  await press(page, 'Adopt this plan')
  await expect(page.getByText('It will be reached in Winter 1220.')).toBeVisible()
  await call('seasons.clear', { who, season: current })
  await visit('/overview')
  await page.getByRole('link', { name: /Aurelia, Creo 7. It was planned for Winter 1220/ }).click()
  await expect(way).toContainText('4 seasons, ending with Winter 1220')

  await press(page, 'Plan someone else too')
  await type(page, 'Creo 3')
  await expect(page.getByRole('region', { name: 'The way for Hamo' })).toContainText('Read')
  await press(page, 'Adopt these plans')
  await expect(page.getByText(/It will be reached in/)).toHaveCount(2)
  expect((await call('seasons.grid', { year: 1220 })).clashes).toBe(0)
})

test('a long search shows its progress, and can be cancelled with a plan in hand', async ({
  page,
  visit,
  openSample,
}) => {
  await openSample()
  await visit('/seasons')
  await page.getByRole('link', { name: 'Goals…' }).click()
  await type(page, 'spell Great Beacon CrIg 45')
  await expect(page.getByRole('button', { name: 'Adopt this plan' })).toBeVisible({ timeout: 30_000 })
  await press(page, 'Cancel')
  await expect(page.getByRole('progressbar')).toBeHidden()
  await press(page, 'Go on searching')
  await expect(page.getByRole('progressbar')).toBeVisible()
})

test('a player plans toward a goal in his turn file, on a phone', async ({
  browser,
  folder,
  call,
  openEmpty,
}) => {
  await openEmpty()
  const scores = Object.entries({ Latin: 4, 'Artes Liberales': 1 }).map(([name, score]) => ({ name, score }))
  await call('people.add', {
    profile: { name: 'Aurelia', player: 'Anna' },
    sheet: { age: 25, facts: { kind: 'magus' }, scores },
  })
  await call('journal.record', {
    event: { kind: 'book', book: { title: 'Radix', subject: 'Creo', level: 8, quality: 8 } },
  })
  const [file] = await call('turns.write', { player: 'Anna' })
  writeFileSync(join(folder, file.name), Buffer.from(file.base64, 'base64'))
  const phone = await browser.newContext({ viewport: { width: 390, height: 800 }, offline: true })
  const page = await phone.newPage()
  const errors = []
  page.on('pageerror', (error) => errors.push(error.message))
  await page.goto(pathToFileURL(join(folder, file.name)).href)
  await page.getByRole('link', { name: 'Goals' }).click()
  await type(page, 'Creo 6')
  await expect(page.getByText('3 seasons, ending with Autumn 1220. No shorter plan')).toBeVisible()
  await expect(page.getByRole('img', { name: /Creo from 0 to 6/ })).toBeVisible()
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390)
  expect((await new AxeBuilder({ page }).setLegacyMode().analyze()).violations).toEqual([])
  if (process.env.SHOTS)
    await page.screenshot({ path: `${process.env.SHOTS}/goals-phone.png`, fullPage: true })
  await press(page, 'Make these my orders')
  await expect(page.getByRole('gridcell', { name: /Read Radix/ })).toHaveCount(3)
  expect(errors).toEqual([])
})
