// npm reads a package's manifest from the lockfile, and leaves `gypfile: false` out when it writes one. It then
// runs node-gyp, and so needs Python, for a package that ships its binaries. This puts the key back.
// https://github.com/WiseLibs/better-sqlite3/issues/1516
import { readFileSync, writeFileSync } from 'node:fs'

const path = new URL('../package-lock.json', import.meta.url)
const lock = JSON.parse(readFileSync(path, 'utf8'))
lock.packages['node_modules/better-sqlite3'].gypfile = false
writeFileSync(path, `${JSON.stringify(lock, null, 2)}\n`)
