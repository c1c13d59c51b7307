import { existsSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'

/** Electron's program, if it has been fetched. Asking the `electron` package would start the download. */
export const electronBinary = (): string | undefined => {
  const folder = createRequire(import.meta.url)
    .resolve.paths('electron')
    ?.map((modules) => join(modules, 'electron'))
    .find((candidate) => existsSync(join(candidate, 'package.json')))
  if (!folder) return undefined
  const note = join(folder, 'path.txt')
  const binary = join(
    process.env.ELECTRON_OVERRIDE_DIST_PATH || join(folder, 'dist'),
    existsSync(note) ? readFileSync(note, 'utf8') : 'electron',
  )
  return existsSync(binary) ? binary : undefined
}
