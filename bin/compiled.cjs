// Loads the command line's bundle with the bytecode that the build kept of it, so that a short run compiles
// next to nothing. V8 ignores bytecode from another version of itself, and compiles as usual.
/* eslint-disable @typescript-eslint/no-require-imports */
const { readFileSync } = require('node:fs')
const { createRequire, wrap } = require('node:module')
const { join } = require('node:path')
const { Script } = require('node:vm')

const FOLDER = join(__dirname, '../out/cli')

/** The chunks that have been loaded, by the path of their bytecode. */
const chunks = new Map()

function load(name, bytecodeIn = readFileSync) {
  const filename = join(FOLDER, name)
  const bytecode = `${filename}.bytecode`
  if (!chunks.has(bytecode)) {
    const source = wrap(readFileSync(filename, 'utf8'))
    const chunk = { exports: {}, script: new Script(source, { filename, cachedData: bytecodeIn(bytecode) }) }
    chunks.set(bytecode, chunk)
    const outside = createRequire(filename)
    const needed = (id) => (id.startsWith('./') ? load(id, bytecodeIn) : outside(id))
    chunk.script.runInThisContext()(chunk.exports, needed, chunk, filename, FOLDER)
  }
  return chunks.get(bytecode).exports
}

module.exports = { FOLDER, chunks, load }
