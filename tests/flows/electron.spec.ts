import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join, resolve } from 'node:path'
import { _electron, chromium } from 'playwright'
import { electronBinary } from '#hosts/electron-binary'
import { ROOT } from '../hosts/launch'
import { expect, test } from './fixture'

const executablePath = electronBinary()

test('the desktop app opens the sample, and its menu closes it', { tag: '@desktop' }, async ({ folder }) => {
  test.skip(
    !executablePath && !process.env.ELECTRON_REQUIRED,
    'There is no Electron binary. `npm start` fetches it.',
  )
  const app = await _electron.launch({
    executablePath,
    args: [ROOT],
    env: { ...process.env, SAGA_KEEPER_HOME: join(folder, 'app') },
  })
  try {
    const page = await app.firstWindow()
    const sample = page.getByRole('button', { name: 'Try the sample' })
    await sample.click()
    await expect(page.getByRole('link', { name: 'Overview', exact: true })).toBeVisible({ timeout: 60_000 })
    expect(page.url()).toMatch(/^app:/)
    expect(await page.evaluate(() => 'require' in window)).toBe(false)

    await app.evaluate(({ Menu }) =>
      Menu.getApplicationMenu()
        ?.items.flatMap(({ submenu }) => submenu?.items ?? [])
        .find(({ label }) => label === 'Close saga')
        ?.click(),
    )
    await expect(sample).toBeVisible()
  } finally {
    await app.close()
  }
})

const packaged = process.env.SAGA_KEEPER_APP

/** The address that Chromium prints once its debugging port is open. */
const debuggingAddress = (child) =>
  new Promise<string>((found, failed) => {
    let said = ''
    child.stderr.on('data', (chunk) => {
      const [, address] = /DevTools listening on (ws:\S+)\s/.exec((said += chunk)) ?? []
      if (address) found(address)
    })
    child.on('error', failed).on('exit', () => failed(new Error(`The app did not start: ${said}`)))
  })

// Its fuses shut out Node's inspector, which `_electron` needs, so only its page is driven.
test('the packaged app starts, and opens the sample', { tag: '@desktop' }, async ({ folder }) => {
  test.skip(!packaged, 'SAGA_KEEPER_APP names no program. `electron-builder --dir` makes one.')
  const child = spawn(resolve(packaged), ['--remote-debugging-port=0'], {
    env: { ...process.env, SAGA_KEEPER_HOME: join(folder, 'app') },
  })
  try {
    const [context] = (await chromium.connectOverCDP(await debuggingAddress(child))).contexts()
    const page = context.pages()[0] ?? (await context.waitForEvent('page'))
    await page.getByRole('button', { name: 'Try the sample' }).click()
    await expect(page.getByRole('link', { name: 'Overview', exact: true })).toBeVisible({ timeout: 60_000 })
    expect(page.url()).toMatch(/^app:/)
  } finally {
    if (child.kill()) await once(child, 'close')
  }
})
