// The window's rows, through Chromium and the browser host.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from 'playwright'
import { borrow } from './bench.js'
import { median, note, time, under } from './figures.js'

const GOAL = 100
const BOOKS = 2000

const withBrowser = async (work) => {
  const { launchOptions, viewport } = (await borrow('../../playwright.config.ts')).default.use
  const browser = await chromium.launch(launchOptions)
  try {
    return await work(() => browser.newPage({ viewport }))
  } finally {
    await browser.close()
  }
}

const withPage = (host, work) =>
  withBrowser(async (newPage) => {
    const page = await newPage()
    await page.addInitScript({ path: join(import.meta.dirname, 'stopwatch.js') })
    await page.goto(`${host.address}#/about`)
    await page.getByRole('navigation').waitFor()
    await work(page)
  })

export const start = (bench) =>
  withBrowser(async (newPage) => {
    for (const size of ['usual', 'large']) {
      const path = await bench.copy(size)
      const ms = await median(3, async () => {
        const page = await newPage()
        const from = performance.now()
        const host = await bench.started(path)
        await page.goto(`${host.address}#/overview`)
        await page.getByRole('main').getByRole('listitem').first().waitFor()
        const taken = performance.now() - from
        await page.close()
        await host.stop()
        return taken
      })
      note(`From the app’s start to a usable Overview, ${size}`, ms)
    }
  })

const go = (page, route) => page.evaluate((to) => window.timeOf(() => (location.hash = to)), route)
const press = (page, name) =>
  page.getByRole('button', { name }).evaluate((button) => window.timeOf(() => button.click()))

/** Each screen is opened from a page that asks nothing. Answers with the slowest first visit. */
const screens = async (page, routes, remark = '') => {
  const firsts = []
  for (const [name, route] of routes) {
    const ms = await median(3, async (run) => {
      const visit = await go(page, route)
      if (!run) firsts.push({ name, visit })
      await go(page, '/about')
      return visit
    })
    under(`Opening ${name}${remark}`, ms, GOAL)
  }
  return firsts.sort((a, b) => b.visit - a.visit)[0]
}

/** The screen is up once its choices are filled in. The pages come after that, from other threads. */
const handouts = async (page) => {
  const [up, drawn] = await page.evaluate(async () => {
    const start = performance.now()
    const painted = async (selector) => {
      // An older commit draws no pages.
      while (!document.querySelector(selector))
        if ((await new Promise(requestAnimationFrame)) > start + 10_000) return undefined
      await new Promise((next) => requestAnimationFrame(() => setTimeout(next)))
      return performance.now() - start
    }
    location.hash = '/handouts'
    return [await painted('.choices option:nth-child(5)'), await painted('figure canvas')]
  })
  if (up) under('The first visit to Handouts', up, 2 * GOAL)
  if (drawn) note('Its first page, drawn', drawn)
}

const typing = async (page, where, text) => {
  await page.evaluate(() => window.settled().then(() => (window.keys = [])))
  await page.keyboard.type(text, { delay: 100 })
  const keys = await page.evaluate(() => window.settled().then(() => window.keys))
  under(`Typing ${where}, the slowest key`, Math.max(...keys), GOAL)
}

const typingInCell = async (page, remark = '') => {
  await go(page, '/seasons')
  await page.getByRole('gridcell').nth(3).click()
  await page.keyboard.press('r')
  await typing(page, `in a season’s cell${remark}`, 'ead ignem')
  await page.keyboard.press('Escape')
}

const inWindow = async (bench) => {
  const host = await bench.host(await bench.copy('large'))
  const { id } = (await host.call('people.list')).find(({ alive }) => alive)
  await withPage(host, async (page) => {
    const links = await page
      .getByRole('navigation')
      .getByRole('listitem')
      .getByRole('link')
      .evaluateAll((all) => all.map((link) => [link.innerText.split('\n')[0], link.hash]))
    const { name, visit } = await screens(page, [
      ...links.filter(([, to]) => to !== '#/handouts'),
      ['a magus’s sheet', `/characters/${id}`],
    ])
    under('The slowest first visit', visit, 2 * GOAL, (ms) => `${time(ms)} (${name})`)
    await handouts(page)

    for (const [where, route] of [
      ['Overview', '/overview'],
      ['a sheet', `/characters/${id}`],
    ]) {
      await go(page, route)
      under(`Moving the season on ${where}`, await median(5, () => press(page, 'Previous season')), GOAL)
      await press(page, /^Back to/)
    }
    await go(page, '/seasons')
    const moved = await median(4, (run) => press(page, run % 2 ? 'Next season' : 'Previous season'))
    under('Moving the season on Seasons, into another year', moved, GOAL)

    const committed = await median(3, async () => {
      await press(page, /^Close (Spring|Summer|Autumn)…/)
      const ms = await press(page, 'Close the season')
      await page.keyboard.press('Escape')
      return ms
    })
    under('Committing a season', committed, GOAL, time, 249)
    under('Undoing it', await median(3, () => press(page, /^Undo: /)), GOAL, time, 190)

    await go(page, '/about')
    await typingInCell(page)
    await page.keyboard.press('Control+k')
    await typing(page, 'in the search', 'ignem summa')
  })
}
export { inWindow as window }

export const books = async (bench) => {
  const [path, table] = [await bench.copy('large'), join(bench.folder, 'books.csv')]
  const subjects = ['Creo', 'Rego', 'Ignem', 'Vim', 'Magic Theory', 'Latin', 'Corpus']
  const rows = Array.from(
    { length: BOOKS },
    (_, place) => `Liber ${place},Tractatus,${subjects[place % subjects.length]},${6 + (place % 9)}`,
  )
  writeFileSync(table, ['Title,Kind,Subject,Quality', ...rows].join('\n'))
  await bench.cli('import', path, table)
  const remark = ` with ${BOOKS.toLocaleString('en')} more books`
  await withPage(await bench.host(path), async (page) => {
    const routes = { Overview: '/overview', Seasons: '/seasons', Library: '/library' }
    await screens(page, Object.entries(routes), remark)
    await typingInCell(page, remark)
    await go(page, '/library')
    await page.getByRole('searchbox').focus()
    await typing(page, `in the library’s filter${remark}`, 'liber 19')
  })
}
