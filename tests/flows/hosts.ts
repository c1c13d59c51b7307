import { basename } from 'node:path'
import type { Page } from 'playwright/test'
import { CHANNELS } from '#hosts/desktop/channels'
import type { Desktop } from '../hosts/launch-desktop'
import { runPreload } from '../hosts/stand-in/sandbox.js'

export interface Calls {
  made: number
  /** Calls over IPC that have no answer yet. Those over HTTP are requests, which Playwright sees. */
  waiting: number
  /** Is awaited before each call goes on to the host. */
  before(method: string): unknown
}

const CALLS = new WeakMap<Page, Calls>()

export const callsOf = (page: Page): Calls => {
  if (!CALLS.has(page)) CALLS.set(page, { made: 0, waiting: 0, before: () => {} })
  return CALLS.get(page)
}

export const overHttp = (page: Page): Promise<unknown> =>
  page.route('**/api/call', async (route) => {
    await callsOf(page).before(route.request().postDataJSON().method)
    await route.fallback()
  })

/** Makes the page the desktop's window: it gets the built preload, and that gets IPC. */
export const asWindow = async (page: Page, desktop: Desktop): Promise<void> => {
  const calls = callsOf(page)
  await page.exposeBinding('toMain', async ({ frame }, channel, args) => {
    const url = frame.url().replace(desktop.address, desktop.page)
    calls.made++
    calls.waiting++
    try {
      if (channel === CHANNELS.call) await calls.before(JSON.parse(args[0]).method)
      const value = await desktop.invoke(channel, url, args)
      // To a flow, a file that the main process has written is what a download is in a browser.
      if (channel === CHANNELS.save && value)
        page.emit('download', { path: async () => value, suggestedFilename: () => basename(value) })
      return value
    } finally {
      calls.waiting--
    }
  })
  await page.addInitScript(`if (location.origin === '${desktop.origin}')
    window.fromMain = (${runPreload})(${desktop.preload}, window, (...args) => window.toMain(...args))`)
  desktop.events.on('send', ({ channel, args }) =>
    page.evaluate((message) => window.fromMain(...message), [channel, args]),
  )
}
