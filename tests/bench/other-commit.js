import { execFileSync } from 'node:child_process'
import { existsSync, mkdirSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

const run = (cwd, command, ...args) =>
  execFileSync(command, args, { cwd, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] }).trim()

/** Builds a commit in a temporary folder, which is kept for the next run. */
export const built = (name) => {
  const root = join(import.meta.dirname, '../..')
  const commit = run(root, 'git', 'rev-parse', '--short=7', `${name}^{commit}`)
  const folder = join(tmpdir(), `saga-keeper-${commit}`)
  if (!existsSync(join(folder, 'out/cli'))) {
    console.error(`Building ${commit}…`)
    rmSync(folder, { recursive: true, force: true })
    mkdirSync(folder)
    run(root, 'git', 'archive', '--output', join(folder, 'source.tar'), commit)
    run(folder, 'tar', '-xf', 'source.tar')
    run(folder, 'npm', 'ci', '--no-audit', '--no-fund')
  }
  return { commit, bin: join(folder, 'bin/saga-keeper.js') }
}
