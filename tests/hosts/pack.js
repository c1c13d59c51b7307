// Has electron-builder pack the build for Linux, against a stub of Electron's runtime, and lays the archive's
// files out in FOLDER/app: node tests/hosts/pack.js FOLDER
import { extractAll, listPackage, statFile } from '@electron/asar'
import { build, Platform } from 'electron-builder'
import assert from 'node:assert/strict'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import freshBuild from '../../bin/fresh-build.js'

const [stub, output, app] = ['stub', 'dist', 'app'].map((name) => join(process.argv[2], name))

// All that the packer reads of Electron's program is its fuses: a marker, a version, a count and a digit each.
const MARKER = 'dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX\x01\x09'
mkdirSync(join(stub, 'resources'), { recursive: true })
writeFileSync(join(stub, 'electron'), `${MARKER}101100011`)

freshBuild()
await build({
  targets: Platform.LINUX.createTarget('dir'),
  config: { electronDist: stub, directories: { output } },
})

const packed = join(output, process.arch === 'x64' ? 'linux-unpacked' : `linux-${process.arch}-unpacked`)
assert.equal(readFileSync(join(packed, 'saga-keeper-desktop'), 'utf8'), `${MARKER}000011001`, 'the fuses')

const archive = join(packed, 'resources/app.asar')
const binaries = listPackage(archive).filter((path) => path.endsWith('.node'))
assert.ok(binaries.length, 'SQLite is missing')
for (const path of binaries) {
  assert.ok(statFile(archive, path.slice(1)).unpacked, `${path} cannot be loaded from inside the archive`)
  assert.doesNotMatch(path, /node20/, 'SQLite for Node 20 is packed')
}
extractAll(archive, app)
