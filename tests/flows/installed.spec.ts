import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { launch } from '../hosts/launch'
import { expect, test as base } from './fixture'

const bin = process.env.SAGA_KEEPER_BIN

/** The installed command, with no arguments, in place of the checkout's. */
const test = base.extend({
  host: async ({ folder }, use) => {
    const host = await launch(folder, [bin])
    await use(host)
    await host.stop()
    expect(host.errors()).toMatch(/^[^\n]*runs in your browser instead\.\n$/)
  },
})

test.skip(!bin, 'There is no installed copy. `.ci/check-install` makes one.')

test(
  'an installed copy opens in the browser, closes a year, and writes a PDF and a turn file',
  { tag: '@browser' },
  async ({ page, browser, folder, visit, call }) => {
    const press = (name: string | RegExp) => page.getByRole('button', { name }).click()
    await visit()
    await press('Try the sample')
    await page.getByRole('navigation').getByRole('link', { name: 'Year’s end' }).click()
    await press('Accept the rest and review')
    await press('Close 1232')
    await expect(page.getByRole('heading', { name: '1232 is closed' })).toBeVisible()

    const { id } = (await call('people.list', {})).find(({ alive }) => alive)
    await visit(`/characters/${id}`)
    await press('Export PDF')
    const saved = page.waitForEvent('download')
    await page.getByRole('dialog').getByRole('button', { name: 'Export', exact: true }).click()
    expect(readFileSync(await (await saved).path(), 'latin1')).toMatch(/^%PDF-[^]*NotoSerif[^]*%%EOF/)

    const [{ name: player }] = await call('turns.players', {})
    const [file] = await call('turns.write', { player })
    const path = join(folder, file.name)
    writeFileSync(path, Buffer.from(file.base64, 'base64'))
    const turn = await browser.newPage({ offline: true })
    await turn.goto(pathToFileURL(path).href)
    await expect(turn.getByRole('grid').first()).toBeVisible()
    await turn.close()
  },
)
