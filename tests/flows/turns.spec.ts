import { readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import AxeBuilder from '@axe-core/playwright'
import { describeCell } from '#shared/views/seasons'
import { expect, test } from './fixture'

const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true }
const DESK = { viewport: { width: 1280, height: 900 } }
const NO_STORAGE = { ...DESK }

const written = async (call, folder, player) => {
  const [file] = await call('turns.write', { player, aging: true })
  const path = join(folder, file.name)
  writeFileSync(path, Buffer.from(file.base64, 'base64'))
  expect(statSync(path).size).toBeLessThan(3_000_000)
  return path
}

/** Opens a turn file as a player does: from the disk, with no network. Any error or request fails the flow. */
const opened = async (browser, path, device, problems) => {
  const context = await browser.newContext({ ...device, offline: true })
  const page = await context.newPage()
  if (device === NO_STORAGE)
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage'])
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError')
          },
        })
    })
  page.on('pageerror', (error) => problems.push(error.stack))
  page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
  page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || problems.push(request.url()))
  await page.goto(pathToFileURL(path).href)
  await page.getByRole('grid').waitFor()
  return page
}

const look = async (page, name) => {
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` })
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze()
  expect.soft(violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`)).toEqual([])
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
    .toBeLessThanOrEqual(page.viewportSize().width)
}

const tab = (page, name) => page.getByRole('navigation').getByRole('link', { name }).click()

/** Picks the first offer for some words. */
const plan = async (page, place, words) => {
  const cell = page.getByRole('gridcell').nth(place)
  await cell.click()
  await page.getByRole('combobox').fill(words)
  await expect(page.getByRole('listbox')).toHaveAttribute('aria-busy', 'false')
  await page.getByRole('option').first().click()
  await expect(cell.locator('.plan')).toBeVisible()
}

test('three players plan a year in their turn files, and it is played as they saw it', async ({
  page,
  browser,
  folder,
  call,
  visit,
  openSample,
}) => {
  const { current } = await openSample()
  const year = current >> 2
  const scores = {
    Latin: 5,
    'Artes Liberales': 1,
    'Magic Theory': 4,
    Creo: 10,
    Ignem: 8,
    Vim: 6,
    Corpus: 3,
    Terram: 3,
  }
  const troupe = [
    { player: 'Una', name: 'Quintina', art: 'Ignem', device: PHONE },
    { player: 'Dov', name: 'Radulf', art: 'Corpus', device: DESK },
    { player: 'Tess', name: 'Sigrun', art: 'Terram', device: NO_STORAGE },
  ]
  const ids = []
  for (const { player, name, art } of troupe) {
    const sheet = {
      facts: { kind: 'magus' },
      age: 36,
      scores: Object.entries(scores).map(([name, score]) => ({ name, score })),
    }
    ids.push((await call('people.add', { profile: { name, player }, sheet })).id)
    await call('journal.record', {
      event: { kind: 'book', book: { title: `Codex ${name}`, subject: art, level: 15, quality: 12 } },
    })
  }
  await call('seasons.fill', {
    season: current + 4,
    activity: { kind: 'adventure', who: ids[0], title: 'The mill' },
  })

  const problems = []
  const [saw, texts] = [[], []]
  for (const { player, name, device } of troupe) {
    const his = await opened(browser, await written(call, folder, player), device, problems)
    await plan(his, 0, `read codex ${name}`)
    await plan(his, 1, 'invent Cold Lamp CrIg 10')
    await plan(his, 2, 'practice magic theory')
    await plan(his, 3, 'extract')
    if (player === 'Una') {
      await his.getByRole('button', { name: 'Spend…' }).click()
      await his.getByRole('dialog').getByRole('button', { name: /^Add/ }).click()
      await his.getByRole('combobox', { name: 'Subject' }).fill('Latin')
      await his.getByRole('option', { name: 'Latin', exact: true }).click()
      await expect(his.getByRole('dialog')).toContainText('Latin +5')
      await his.getByRole('button', { name: 'Plan', exact: true }).click()
    }
    if (device !== NO_STORAGE) {
      await his.getByRole('gridcell').first().click()
      await his.getByRole('button', { name: 'Second choice…' }).click()
      await his.getByLabel('Activity').selectOption('extract')
      await his.getByRole('button', { name: 'Use' }).click()
      await his.getByRole('textbox', { name: `${name}’s aging die` }).fill('2')
      await his.keyboard.press('Tab')
      await his.reload()
      await expect(his.getByText(/or else Extract/)).toBeVisible()
    }
    await expect(his.locator('.season-cell.plan')).toHaveCount(4)
    await expect(his.getByText('will not keep your work')).toHaveCount(Number(device === NO_STORAGE))
    await tab(his, 'Send')
    await his.getByLabel('A note to the GM').fill(`<b>${player}</b> says hello`)
    saw.push((await his.locator('li > p:first-of-type').allInnerTexts()).slice(0, 4))
    const [download] = await Promise.all([
      his.waitForEvent('download'),
      his.getByRole('button', { name: 'Save as a file' }).click(),
    ])
    texts.push(readFileSync(await download.path(), 'utf8'))
    await his.context().close()
  }
  expect(problems).toEqual([])

  await visit('/seasons')
  await page.getByRole('link', { name: 'Players’ turns…' }).click()
  await page
    .getByLabel('Files of orders')
    .setInputFiles({ name: 'Una.txt', mimeType: 'text/plain', buffer: Buffer.from(texts[0]) })
  const chat = `${texts[1]}\n${texts[2]}`.replace(/^/gm, '> ')
  await page
    .getByRole('textbox', { name: 'Orders' })
    .fill(`${chat}\nSigrun, Spring ${year}: read Codex Radulf`)
  await expect(page.getByRole('status').filter({ hasText: '1 clash' })).toBeVisible()
  await expect(page.getByText('<b>Dov</b> says hello')).toBeVisible()
  await look(page, 'orders')
  await page
    .getByRole('group', { name: `Radulf, Spring ${year}` })
    .getByRole('radio', { name: /^Or else/ })
    .check()
  await expect(page.getByText('1 clash')).toHaveCount(0)
  await page
    .getByRole('group', { name: `Radulf, Spring ${year}` })
    .getByRole('radio', { name: /^Read/ })
    .check()
  await expect(page.getByText('1 clash')).toBeVisible()
  await page.getByRole('textbox', { name: 'Orders' }).fill(chat)
  await expect(page.getByText('1 clash')).toHaveCount(0)
  await page.getByRole('button', { name: 'Take 13 orders' }).click()
  await expect(page.getByRole('row', { name: /Una/ })).toContainText('Taken')
  expect(await call('saga.status', {})).toMatchObject({ current, undo: 'take 13 orders' })

  const { items } = await call('yearEnd.commit', { draft: await call('yearEnd.draft', {}) })
  expect(items.find(({ key }) => key === `aging:${ids[0]}`).account.aging.die).toBe(2)
  const { rows } = await call('seasons.grid', { year })
  const played = ids.map((id) => rows.find((row) => row.id === id).cells)
  expect(played.flat().map(({ status }) => status)).toEqual(Array(12).fill('entry'))
  expect(played.map((cells) => cells.map(describeCell))).toEqual(saw)
})

for (const device of [PHONE, DESK]) {
  const { width } = device.viewport
  test(
    `a turn file can be read and used at ${width} pixels`,
    { tag: '@browser' },
    async ({ browser, folder, call }) => {
      await call('saga.sample', { path: join(folder, 'Sample.saga') })
      const problems = []
      const page = await opened(browser, await written(call, folder, 'Red'), device, problems)
      const press = (name) => page.getByRole('button', { name, exact: true }).click()
      await page.getByRole('gridcell').nth(1).focus()
      await page.keyboard.press('i')
      await page.getByRole('combobox').fill('invent Cold Lamp CrIg 5')
      await page
        .getByRole('option', { name: /Cold Lamp/ })
        .first()
        .click()
      await expect(page.getByRole('gridcell').nth(1)).toContainText('Cold Lamp')
      await look(page, `seasons-${width}`)
      await page.getByRole('gridcell').nth(1).click()
      await press('Open')
      await expect(page.getByRole('dialog')).toContainText('Lab Total')
      await expect(page.getByLabel('Days lost')).toHaveCount(0)
      await look(page, `form-${width}`)
      await press('Cancel')
      await press('Replace')
      await page.getByRole('option').first().waitFor()
      await look(page, `offers-${width}`)
      await page.keyboard.press('Escape')
      const signs = {
        Sheets: 'Abilities',
        Library: 'Xp is what',
        News: 'Winter 1231',
        Send: 'A note to the GM',
      }
      for (const [label, sign] of Object.entries(signs)) {
        await tab(page, label)
        await page.getByText(sign).first().waitFor()
        await look(page, `${label.toLowerCase()}-${width}`)
      }
      await press('Copy for a chat')
      await expect(page.getByText('last copied or saved')).toBeVisible()
      expect(problems).toEqual([])
      await page.context().close()
    },
  )
}
