// Measures the built app against its goals, and prints a Markdown table. See docs/performance.md.
import { cpus, loadavg } from 'node:os'
import freshBuild from '../../bin/fresh-build.js'
import * as cold from './cold.js'
import * as goals from './goals.js'
import * as hosted from './hosted.js'
import { Bench } from './bench.js'
import * as inWindow from './window.js'
import * as shelf from './shelf.js'
import * as writeUp from './write-up.js'

const GROUPS = { ...cold, ...goals, ...hosted, ...inWindow, ...shelf, ...writeUp }
const ORDER = [
  'play',
  'sheet',
  'year',
  'imports',
  'open',
  'window',
  'books',
  'shelf',
  'goals',
  'mend',
  'pdf',
  'memory',
]

const asked = process.argv.slice(2)
const unknown = asked.find((name) => !ORDER.includes(name))
if (unknown) {
  console.error(`There are no rows called "${unknown}". Choose from: ${ORDER.join(', ')}.`)
  process.exit(2)
}

freshBuild()
const [{ model }] = cpus()
console.log(`Node ${process.version}, ${cpus().length} × ${model.trim()}, load ${loadavg()[0].toFixed(1)}\n`)
console.log('| What | Measured | Goal | Verdict |\n| --- | --- | --- | --- |')
const bench = new Bench()
try {
  for (const name of ORDER) if (!asked.length || asked.includes(name)) await GROUPS[name](bench)
} finally {
  await bench.close()
}
