// The last step of a build. It loads every chunk of the command line, and keeps what V8 compiled on the way.
// Compiling the rest as well would make the bytecode slower to read than it is worth.
import { readdirSync, writeFileSync } from 'node:fs'
import { chunks, FOLDER, load } from './compiled.cjs'

// Loading the entry runs it, so it is asked for the least that it can say.
process.argv.push('--version')
process.stdout.write = () => true

// PDFs are made in a thread, which Node loads in its own way.
const names = readdirSync(FOLDER).filter((name) => name.endsWith('.cjs') && name !== 'pdf-thread.cjs')
for (const name of names) load(name, () => undefined)
for (const [path, { script }] of chunks) writeFileSync(path, script.createCachedData())
