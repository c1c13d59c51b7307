import { spawnSync } from 'node:child_process'
import { existsSync, readdirSync, readFileSync, statSync, truncateSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { validateConfiguration } from 'app-builder-lib/out/util/config/config.js'
import { expect, test } from 'vitest'
import { parse } from 'yaml'
import { temporaryFolder } from './folder'
import { BIN, launch, ROOT } from './launch'
import { asProcess, terminalIn } from './terminal'

const folder = temporaryFolder()
const { ok, call, refusal } = terminalIn(folder, asProcess)

test('the command line backs up before a year’s end, and names the last state when the file is damaged', async () => {
  await ok('new', 'Ash.saga')
  await ok('year-end', 'Ash.saga')
  truncateSync(join(folder, 'Ash.saga'), 10_000)
  const [, backup] = /is damaged.*last good backup, of Spring 1221, is (.*)/.exec(
    await refusal('undo', 'Ash.saga'),
  )
  expect(await call(backup, 'saga.status')).toMatchObject({ name: 'Ash' })
  expect(await refusal('serve', 'Ash.saga')).toContain(backup)
  expect(readdirSync(dirname(backup))).toContainEqual(expect.stringContaining('Spring 1220 year-end'))
})

test.skipIf(process.platform === 'win32')(
  'a file that the system will not let grow is left whole',
  async () => {
    await ok('new', 'Oak.saga')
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
    expect(await call('Oak.saga', 'people.list')).toEqual([])
    expect(readFileSync(path).equals(bytes)).toBe(true)
  },
)

test.skipIf(process.platform === 'win32')(
  'a full disk spoils no export, and leaves no half of a new saga',
  async () => {
    const withFullDisk = (...args) =>
      spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, BIN, ...args], {
        cwd: folder,
        encoding: 'utf8',
        env: { ...process.env, SAGA_KEEPER_HOME: join(folder, '.app') },
      }).stderr
    await ok('new', 'Elm.saga', '--demo', '--characters', '4', '--years', '1')
    await ok('export', 'Elm.saga', 'night.json')
    const [bytes, files] = [readFileSync(join(folder, 'night.json')), readdirSync(folder)]
    expect(withFullDisk('export', 'Elm.saga', 'night.json')).toBe(
      'Cannot write night.json: the disk is full.\n',
    )
    expect(withFullDisk('new', 'Yew.saga')).toMatch(/^Cannot make .*Yew.saga: the disk is full.\n$/)
    expect(readFileSync(join(folder, 'night.json')).equals(bytes)).toBe(true)
    expect(readdirSync(folder)).toEqual(files)
  },
)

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
