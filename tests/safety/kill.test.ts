import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout } from 'node:timers/promises'
import fc from 'fast-check'
import { build } from 'vite'
import { expect, test } from 'vitest'
import { migrations, newSaga } from '../support/saga'

const KILLS = 100
const ROOT = join(import.meta.dirname, '../..')

const bundleWriter = async (outDir: string) => {
  await build({
    configFile: false,
    root: ROOT,
    logLevel: 'error',
    ssr: { noExternal: true, external: ['better-sqlite3', 'pdfmake'] },
    build: {
      ssr: join(import.meta.dirname, 'writer.ts'),
      outDir,
      rolldownOptions: { output: { entryFileNames: 'writer.mjs', chunkFileNames: '[name]-[hash].mjs' } },
    },
  })
  symlinkSync(join(ROOT, 'node_modules'), join(outDir, 'node_modules'), 'junction')
  return join(outDir, 'writer.mjs')
}

/** Starts a writer, and kills it at this fraction of the time that its first action took. */
const killWriter = async (args: string[], fraction: number) => {
  const writer = spawn(process.execPath, args, { env: {}, stdio: ['ignore', 'pipe', 'inherit'] })
  const closed = once(writer, 'close')
  const [took] = await Promise.race([once(writer.stdout, 'data'), closed])
  await setTimeout(fraction * Math.min(Number(took), 200))
  writer.kill('SIGKILL')
  expect((await closed)[1], 'the writer was still at work').toBe('SIGKILL')
}

test(`${KILLS} kills each leave the saga wholly before or wholly after a year’s end`, async () => {
  const { add, call, exported, folder, path } = await newSaga()
  const people = []
  for (let count = 0; count < 8; count++) people.push(await add(`Grog ${count}`, { age: 30 + 3 * count }))
  const work = { kind: 'work', who: people[0], shares: [{ subject: 'Hunt' }] }
  await call('seasons.setRoutine', { people, routine: [work, work, work, work] })
  const state = async () => `${(await call('saga.status')).undo}\n${await exported()}`
  const before = await state()
  await call('yearEnd.commit', { draft: { year: 1220, seed: 'kill' } })
  const after = await state()
  await call('saga.undo')
  await call('saga.close')

  const writer = await bundleWriter(join(folder, 'writer'))
  const seen = { before: 0, after: 0, midWrite: 0 }
  for (const [round, percent] of fc
    .sample(fc.noBias(fc.nat(200)), { seed: 1220, numRuns: KILLS })
    .entries()) {
    // With a tiny cache, SQLite writes into the file itself long before the commit.
    const settings = [round % 5 ? 'store' : 'rules', round % 2 ? '1' : '2000']
    await killWriter([writer, path, migrations, join(folder, 'scripts'), ...settings], percent / 100)
    if (existsSync(`${path}-journal`)) seen.midWrite++
    await call('saga.open', { path })
    const found = await state()
    expect(found === before || found === after, `after kill ${round + 1}`).toBe(true)
    expect((await call('saga.notices')).warnings, `after kill ${round + 1}`).toEqual([])
    seen[found === before ? 'before' : 'after']++
    await call('saga.close')
  }
  for (const [outcome, count] of Object.entries(seen)) expect(count, outcome).toBeGreaterThan(0)
}, 600_000)
