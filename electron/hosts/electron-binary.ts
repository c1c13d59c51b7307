import { existsSync, readFileSync, statSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'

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

const RESTRICTION = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns'
const SETUID = 0o4000

/** From Ubuntu 24.04 on, AppArmor denies Electron its sandbox unless a helper is root's. Says how to mend that. */
export const sandboxAdvice = (binary: string, restriction = RESTRICTION): string | undefined => {
  const helper = join(dirname(binary), 'chrome-sandbox')
  const found = statSync(helper, { throwIfNoEntry: false })
  if (!found || (found.uid === 0 && found.mode & SETUID)) return undefined
  if (!existsSync(restriction) || readFileSync(restriction, 'utf8').trim() !== '1') return undefined
  const quoted = `'${helper.replaceAll("'", "'\\''")}'`
  return `AppArmor keeps Electron from making its sandbox. To get the window, run this once: sudo chown root ${quoted} && sudo chmod 4755 ${quoted}`
}
