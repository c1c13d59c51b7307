import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, test } from 'vitest'
import { newSaga, newSession } from '../support/saga'
import { FORMAT_1, names } from './support'

const present = async () => {
  const { add, call, path } = await newSaga()
  await add('Hamo')
  await call('saga.close')
  return path
}

test.each([
  ['an old file', async () => FORMAT_1, (path) => path],
  ['a file', present, (path) => path],
  // Windows has no read-only folders.
  ...(process.platform === 'win32'
    ? []
    : [
        ['an old file’s folder', async () => FORMAT_1, dirname],
        ['a file’s folder', present, dirname],
      ]),
])(
  'if %s is read-only, the saga is read and exported, and every write is refused',
  async (_what, source, locked) => {
    const { call, folder } = newSession()
    const path = join(folder, 'Archive', 'Ash.saga')
    mkdirSync(dirname(path))
    copyFileSync(await source(), path)
    const bytes = readFileSync(path)
    chmodSync(locked(path), 0o555)
    try {
      expect(await call('saga.open', { path })).toMatchObject({ readOnly: true, notices: false })
      const [{ id, name }] = await call('people.list')
      expect(await call('people.sheet', { id })).toMatchObject({ name })
      const forPlayers = await call('export.handout', { what: 'roster', format: 'csv', player: '' })
      expect(Buffer.from(forPlayers.base64, 'base64').toString()).toContain('Name')
      const [before, draft] = [await call('export.saga'), { ...(await call('yearEnd.draft')), seed: 'no' }]
      await call('yearEnd.preview', { draft })
      for (const [method, args] of [
        ['people.add', { profile: { name: 'Greta' } }],
        ['yearEnd.keep', { draft }],
        ['yearEnd.commit', { draft }],
      ])
        await expect(call(method, args)).rejects.toThrow(/Ash.saga is read-only.*Nothing was changed/)
      await expect(call('saga.undo')).rejects.toThrow(/read-only|nothing to undo/)
      expect(await call('export.saga')).toEqual(before)
      expect(readFileSync(path).equals(bytes)).toBe(true)
      expect(readdirSync(dirname(path))).toEqual(['Ash.saga'])
    } finally {
      chmodSync(locked(path), 0o755)
    }
    await call('people.add', { profile: { name: 'Greta' } })
    expect(await names(call), 'once she allows it').toContain('Greta')
  },
)
