import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import freshBuild from './fresh-build.js'

freshBuild()
// With or without the binary, the app opens next: it says so if it must use the browser.
spawnSync(process.execPath, [join(import.meta.dirname, 'fetch-electron.js')], { stdio: 'inherit' })
// npm runs scripts in the package's folder, and a file's name is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.')
await import('./saga-keeper.js')
