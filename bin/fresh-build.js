import { execSync } from 'node:child_process'
import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'

const ROOT = join(import.meta.dirname, '..')
const FOLDERS = ['db', 'docs', 'electron', 'renderer', 'shared']
const SETTINGS = [
  'package.json',
  'package-lock.json',
  'electron.vite.config.ts',
  'vite.cli.config.ts',
  'vite.turn.config.ts',
  'bin/parse-lazily.ts',
]
const BUILT = [
  'out/main/index.js',
  'out/preload/index.cjs',
  'out/renderer/index.html',
  'out/cli/index.cjs',
  'out/turn/index.html',
]

const changedAt = (path) => statSync(join(ROOT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0
const inside = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name))

/** Builds if any source is newer than the build, so that `npm start` and the tests never run old code. */
export default function freshBuild() {
  const builtAt = Math.min(...BUILT.map(changedAt))
  const sources = [...SETTINGS, ...FOLDERS, ...FOLDERS.flatMap(inside)]
  if (sources.every((path) => changedAt(path) < builtAt)) return
  console.error('Building Saga Keeper…')
  // A test runner's NODE_ENV would make this a development build.
  const env = { ...process.env, NODE_ENV: 'production' }
  execSync('npm run build', { cwd: ROOT, env, stdio: ['ignore', 'ignore', 'inherit'] })
}
