import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

/** The package's own folder. Every bundle lies two levels below it, in `out/<host>/`. */
export const ROOT = join(import.meta.dirname, '../..')
export const MIGRATIONS = join(ROOT, 'db/migrations')
export const TURN_PAGE = join(ROOT, 'out/turn/index.html')
export const RENDERER = join(ROOT, 'out/renderer')

const settingsFolder = (): string => {
  if (process.platform === 'win32') return process.env.APPDATA || join(homedir(), 'AppData/Roaming')
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support')
  return process.env.XDG_CONFIG_HOME || join(homedir(), '.config')
}

/** Where the recent files and the sample are kept: the same for the desktop and the browser. */
export const appHome = (): string =>
  resolve(process.env.SAGA_KEEPER_HOME || join(settingsFolder(), 'Saga Keeper'))
