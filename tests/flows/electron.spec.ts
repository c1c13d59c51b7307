import { join } from 'node:path'
import { _electron } from 'playwright'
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
