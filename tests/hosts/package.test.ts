import { spawnSync } from 'node:child_process'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import lock from '../../package-lock.json'
import { ROOT } from './launch'

// Without the key, npm runs node-gyp for a package that ships its binaries, and `npm ci` needs Python.
test('the lockfile says that SQLite needs no compiling', () => {
  expect(
    lock.packages['node_modules/better-sqlite3'].gypfile,
    '`npm install` drops this key. Run `npm run lock` to put it back.',
  ).toBe(false)
})

// electron-vite declares `require` in any chunk that mentions it, even one that declares its own.
test('every chunk of the main process is a valid module', () => {
  const chunks = readdirSync(join(ROOT, 'out/main')).map((name) => join(ROOT, 'out/main', name))
  const parse = `for (const path of process.argv.slice(1))
    new vm.SourceTextModule(fs.readFileSync(path, 'utf8'), { identifier: path })`
  const flags = ['--experimental-vm-modules', '--no-warnings', '--eval', parse]
  expect(chunks).toContain(join(ROOT, 'out/main/index.js'))
  expect(spawnSync(process.execPath, [...flags, ...chunks], { encoding: 'utf8' })).toMatchObject({
    status: 0,
    stderr: '',
  })
})
