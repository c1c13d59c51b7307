import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { temporaryFolder } from './folder'
import { BIN, launch, ROOT } from './launch'
import { terminalIn } from './terminal'

const folder = temporaryFolder()
const { ok, call, refusal } = terminalIn(folder)

test('the command line backs up before a year’s end, and names that copy when the file is damaged', () => {
  ok('new', 'Ash.saga')
  ok('year-end', 'Ash.saga')
  truncateSync(join(folder, 'Ash.saga'), 10_000)
  const [, backup] = /is damaged.*last good backup, of Spring 1220, is (.*)/.exec(refusal('undo', 'Ash.saga'))
  expect(call(backup, 'saga.status')).toMatchObject({ name: 'Ash' })
  expect(refusal('serve', 'Ash.saga')).toContain(backup)
})

test.skipIf(process.platform === 'win32')('a file that the system will not let grow is left whole', () => {
  ok('new', 'Oak.saga')
  const path = join(folder, 'Oak.saga')
  const bytes = readFileSync(path)
  const args = JSON.stringify({ profile: { name: 'Hamo', notes: 'A long life. '.repeat(3000) } })
  const { status, stderr } = spawnSync(
    'sh',
    [
      '-c',
      `ulimit -f ${statSync(path).size / 512}; exec "$@"`,
      'sh',
      process.execPath,
      BIN,
      'call',
      path,
      'people.add',
      args,
    ],
    { encoding: 'utf8', env: { ...process.env, SAGA_KEEPER_HOME: join(folder, '.app') } },
  )
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^The disk is full.*Nothing was changed/),
  })
  expect(call('Oak.saga', 'people.list')).toEqual([])
  expect(readFileSync(path).equals(bytes)).toBe(true)
})

test('the host opens no connection, whatever the notes link to', async () => {
  const watcher = join(folder, 'watcher.mjs')
  const report = "() => { console.error('A connection was opened'); throw new Error('Offline') }"
  writeFileSync(watcher, `import net from 'node:net'\nnet.Socket.prototype.connect = ${report}`)
  const host = await launch(folder, ['--import', pathToFileURL(watcher).href, BIN, 'serve'])
  try {
    await host.call('saga.sample', { years: 1 })
    const notes = `![seal](${host.origin}/seal.png) <img src="${host.origin}/seal.png">`
    const { id } = await host.call('people.add', { profile: { name: 'Hamo', notes } })
    await host.call('yearEnd.commit', { draft: await host.call('yearEnd.draft') })
    expect(atob((await host.call('export.sheets', { people: [id] })).base64)).toMatch(/^%PDF-/)
  } finally {
    await host.stop()
  }
  expect(host.errors()).toBe('')
})

test('electron-builder takes the installers’ settings', async () => {
  const settings = parse(readFileSync(join(ROOT, 'electron-builder.yml'), 'utf8'))
  await validateConfiguration(settings, { isEnabled: false })
  expect(existsSync(join(ROOT, settings.icon))).toBe(true)
  expect(settings.fileAssociations).toMatchObject([{ ext: 'saga' }])
})
