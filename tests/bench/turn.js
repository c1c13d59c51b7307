// A turn file on a slow phone: Chromium at a quarter of its speed, 390 pixels wide.
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { chromium } from 'playwright'
import { borrow } from './bench.js'
import { median, under } from './figures.js'

/** From the start of loading until the grid has been drawn. */
const timeToUsable = async (browser, path) => {
  const page = await browser.newPage({ viewport: { width: 390, height: 800 }, offline: true })
  await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 })
  await page.addInitScript(() => {
    window.usable = new Promise((resolve) =>
      new MutationObserver(() => {
        if (document.querySelector('[role="grid"]'))
          requestAnimationFrame(() => setTimeout(() => resolve(performance.now())))
      }).observe(document, { childList: true, subtree: true }),
    )
  })
  await page.goto(pathToFileURL(path).href)
  const ms = await page.evaluate(() => window.usable)
  await page.close()
  return ms
}

export const turn = async (bench) => {
  const browser = await chromium.launch(
    (await borrow('../../playwright.config.ts')).default.use.launchOptions,
  )
  try {
    for (const size of ['usual', 'large']) {
      const [saga, folder] = [await bench.copy(size), join(bench.folder, `turns ${size}`)]
      const call = async (method, args) =>
        JSON.parse(await bench.cli('call', saga, method, JSON.stringify(args)))
      const { id, name } = (await call('people.list', {})).find(({ alive }) => alive)
      await call('people.change', { id, profile: { name, player: 'Anna' } })
      await bench.cli('turn', saga, '--all', '--out', folder)
      const path = join(
        folder,
        readdirSync(folder).find((file) => file.startsWith('Anna')),
      )
      under(
        `A turn file, ${size}`,
        statSync(path).size / 1e6,
        3,
        (megabytes) => `${+megabytes.toFixed(2)} MB`,
      )
      under('Until it is usable, at 4 × throttling', await median(3, () => timeToUsable(browser, path)), 2000)
    }
  } finally {
    await browser.close()
  }
}
