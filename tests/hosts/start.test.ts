import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { createServer, type RequestListener } from 'node:http'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import { afterEach, describe, expect, test, vi } from 'vitest'
import { temporaryFolder } from './folder'
import { BIN, launch, ROOT } from './launch'
import { asProcess, terminalIn } from './terminal'

const folder = temporaryFolder()
const fetched = existsSync(join(ROOT, 'node_modules/electron/path.txt'))

afterEach(() => vi.unstubAllEnvs())

/** Runs `npm start` with no Electron binary and a mirror of our own. Gives what it said before it served the app. */
const startWith = async (mirror: RequestListener) => {
  const server = createServer(mirror).listen(0, '127.0.0.1')
  await once(server, 'listening')
  const empty = mkdtempSync(join(folder, 'electron-'))
  const address = `http://127.0.0.1:${server.address().port}/`
  const host = await launch(folder, [join(ROOT, 'bin/start.js')], {
    ELECTRON_OVERRIDE_DIST_PATH: empty,
    ELECTRON_MIRROR: address,
    npm_config_electron_mirror: address,
    electron_config_cache: empty,
  })
  const status = await host.call('saga.status').finally(host.stop)
  server.close().closeAllConnections()
  expect(status).toBeNull()
  expect(host.errors()).toContain('runs in your browser instead')
  expect(host.errors()).not.toMatch(/^\s+at /m)
  return host.errors()
}

// Where the binary has been fetched, the installer asks no mirror.
describe.skipIf(fetched).concurrent('npm start, fetching Electron', () => {
  test('a mirror that refuses is reported', async () => {
    expect(await startWith((_request, response) => response.writeHead(403).end())).toMatch(
      /not be downloaded.*403/,
    )
  })

  test('a mirror that never answers is given up', async () => {
    expect(await startWith(() => {})).toContain('does not answer')
  })

  test('a slow download is left to finish', async () => {
    const said = await startWith(async (_request, response) => {
      response.write('The first half')
      await setTimeout(9500)
      response.end(', and the second')
    })
    expect(said).toMatch(/Downloading Electron[^]*checksum/)
  })
})

describe.skipIf(fetched || process.platform === 'win32')(
  'saga-keeper FILE, with a script as Electron',
  () => {
    const { ok, refusal } = terminalIn(folder, asProcess)
    const electronThat = (script: string) => {
      writeFileSync(join(folder, 'electron'), `#!/bin/sh\n${script}\n`, { mode: 0o755 })
      vi.stubEnv('ELECTRON_OVERRIDE_DIST_PATH', folder)
    }

    test('the desktop is given the app and the saga', async () => {
      electronThat('echo "$@" > arguments')
      await ok('new', 'Ash.saga')
      await ok('Ash.saga')
      expect(readFileSync(join(folder, 'arguments'), 'utf8')).toBe(`${ROOT} ${join(folder, 'Ash.saga')}\n`)
      expect(await refusal('lost.saga')).toContain('lost.saga')
    })

    test('a window that cannot open gives way to the browser', async () => {
      electronThat('exit 1')
      await ok('new', 'Oak.saga')
      const host = await launch(folder, [BIN, 'Oak.saga'])
      expect(await host.call('saga.status').finally(host.stop)).toMatchObject({ name: 'Oak' })
      expect(host.errors()).toContain('The desktop window could not start')
    })
  },
)
