import { copyFileSync, mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { test as base, expect } from 'playwright/test'
import { fileNameFor } from '#hosts/desktop/paths'
import type { Args, Method, Value } from '#shared/contract/index'
import type { SagaStatus } from '#shared/contract/session'
import { BIN, type Host, launch } from '../hosts/launch'
import { type Desktop, launchDesktop } from '../hosts/launch-desktop'
import { asWindow, type Calls, callsOf, overHttp } from './hosts'
import { makeLongSaga } from './long-saga'

interface Fixtures {
  /** Set by the project: which host serves the flow. */
  hostName: 'browser' | 'desktop'
  /** A temporary folder, which is also the home folder of the host. */
  folder: string
  host: Host | Desktop
  /** The same host if it is the desktop's build, with its menu and dialogs. */
  desktop: Desktop | undefined
  /** The page's calls, whichever way they travel: to wait until they are answered, or to hold one back. */
  calls: Calls
  /** Names the folder for a new saga, once its dialog has the name. */
  keepIn(folder: string): Promise<void>
  /** Presses a button that asks for a folder, and answers it. */
  pickFolder(button: string, folder: string): Promise<void>
  /** Calls a handler behind the page's back, and throws if it is refused. */
  call<M extends Method>(method: M, args: Args<M>): Promise<Value<M>>
  /** Loads the app afresh at a route, such as `/seasons`. */
  visit(route?: string): Promise<void>
  /** Each of these opens a saga and loads the app. */
  openEmpty(settings?: Partial<Args<'saga.create'>>): Promise<SagaStatus>
  openSample(): Promise<SagaStatus>
  /** A copy of the walk-throughs' saga: 6 magi, 40 covenfolk, 120 books and 11 played years. */
  openLong(): Promise<SagaStatus>
}

interface Shared {
  /** The path of the walk-throughs' saga, which is made once, for the first test that asks. */
  longSaga: string
}

/** Each test has a built host to itself. Any error in the page, or request elsewhere, fails it. */
export const test = base.extend<Fixtures, Shared>({
  hostName: ['browser', { option: true }],
  longSaga: [
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), 'saga-long-'))
      await use(await makeLongSaga(folder))
      rmSync(folder, { recursive: true })
    },
    { scope: 'worker' },
  ],
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'saga-flow-'))
    await use(folder)
    rmSync(folder, { recursive: true })
  },
  host: async ({ hostName, folder }, use) => {
    const host = await (hostName === 'desktop'
      ? launchDesktop(folder)
      : launch(folder, [BIN, 'serve', '--port', '0']))
    await use(host)
    await host.stop()
    expect(host.errors(), 'what the host logged').toBe('')
  },
  desktop: ({ host }, use) => use('bridge' in host ? host : undefined),
  calls: ({ page }, use) => use(callsOf(page)),
  page: async ({ page, host, desktop }, use) => {
    const problems: string[] = []
    page.on('pageerror', (error) => problems.push(error.stack ?? error.message))
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()))
    await page.context().route(
      (url) => url.origin !== host.origin,
      (route) => {
        problems.push(`A request left the host: ${route.request().url()}`)
        return route.abort()
      },
    )
    await (desktop ? asWindow(page, desktop) : overHttp(page))
    await use(page)
    expect(problems, 'errors in the page').toEqual([])
  },
  keepIn: ({ page, desktop }, use) =>
    use(async (folder) => {
      const field = (label) => page.getByRole('dialog').getByLabel(label, { exact: true })
      if (desktop) await desktop.answerDialog(join(folder, fileNameFor(await field('Name').inputValue())))
      else await field('Folder').fill(folder)
    }),
  pickFolder: ({ page, desktop }, use) =>
    use(async (button, folder) => {
      await desktop?.answerDialog(folder)
      await page.getByRole('button', { name: button }).click()
      if (desktop) return
      await page.getByLabel('Folder', { exact: true }).fill(folder)
      await page.getByRole('button', { name: 'Use this folder' }).click()
    }),
  call: ({ host }, use) => use(host.call),
  visit: ({ page, host }, use) =>
    use(async (route = '/') => {
      // A change of hash alone would not load the page again.
      await page.goto('about:blank')
      await page.goto(`${host.address}#${route}`)
    }),
  openEmpty: ({ folder, call, visit }, use) =>
    use(async (settings) => {
      const path = join(folder, 'Stonehaven.saga')
      const status = await call('saga.create', { path, name: 'Stonehaven', ...settings })
      await visit()
      return status
    }),
  openSample: ({ folder, call, visit }, use) =>
    use(async () => {
      const status = await call('saga.sample', { path: join(folder, 'Sample.saga') })
      await visit()
      return status
    }),
  openLong: ({ longSaga, folder, call, visit }, use) =>
    use(async () => {
      const path = join(folder, basename(longSaga))
      copyFileSync(longSaga, path)
      const status = await call('saga.open', { path })
      await visit()
      return status
    }),
})

export { expect }
