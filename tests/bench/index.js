// Measures the built app against its goals, and prints a Markdown table. See docs/performance.md.
import { cpus, loadavg } from 'node:os'
import { parseArgs } from 'node:util'
import freshBuild from '../../bin/fresh-build.js'
import * as cold from './cold.js'
import * as goals from './goals.js'
import * as hosted from './hosted.js'
import { Bench } from './bench.js'
import { rows } from './figures.js'
import { built } from './other-commit.js'
import { plainTable, tableAgainst, tableOfGrowth } from './table.js'
import * as inWindow from './window.js'
import * as shelf from './shelf.js'
import * as turn from './turn.js'
import * as writeUp from './write-up.js'

const GROUPS = { ...cold, ...goals, ...hosted, ...inWindow, ...shelf, ...turn, ...writeUp }
const ORDER = [
  'play',
  'sheet',
  'year',
  'imports',
  'open',
  'start',
  'window',
  'books',
  'shelf',
  'goals',
  'mend',
  'pdf',
  'turn',
  'memory',
]

/** The commit that the goals were set against. */
const BASELINE = 'e9b6809'
/** Ten times the large saga, and the rows that are measured on it. */
const TENFOLD = { characters: 100, years: 500 }
const GROWING = ['play', 'sheet', 'year', 'open', 'start', 'window', 'mend']

const { values: options, positionals: asked } = parseArgs({
  options: { against: { type: 'string' }, tenfold: { type: 'boolean' } },
  allowPositionals: true,
})
const unknown = asked.find((name) => !ORDER.includes(name))
if (unknown || (options.against && options.tenfold)) {
  console.error(
    unknown
      ? `There are no rows called "${unknown}". Choose from: ${ORDER.join(', ')}.`
      : 'Give --against or --tenfold, not both.',
  )
  process.exit(2)
}

const old = options.against && built(options.against)
freshBuild()
// It slows every start of Node, which would flatter the ratios to bare Node.
delete process.env.NODE_EXTRA_CA_CERTS
const bench = new Bench(options.tenfold ? { large: TENFOLD } : {})
const other = old ? new Bench({ bin: old.bin }) : options.tenfold && new Bench({})

const measure = async (name, on) => {
  rows.length = 0
  await GROUPS[name](on)
  return rows.map((row) => ({ ...row, isClick: name === 'window' }))
}

/** An older commit may lack what a group of rows asks for. */
const measureOther = (name) =>
  measure(name, other).catch((error) => {
    if (!old) throw error
    console.error(`${old.commit} has no rows called "${name}": ${error.message.split('\n')[0]}`)
    return []
  })

const [{ model }] = cpus()
console.log(`Node ${process.version}, ${cpus().length} × ${model.trim()}, load ${loadavg()[0].toFixed(1)}\n`)
const print = old ? tableAgainst(old.commit, old.commit === BASELINE) : other ? tableOfGrowth() : plainTable()
try {
  for (const name of asked.length
    ? ORDER.filter((one) => asked.includes(one))
    : options.tenfold
      ? GROWING
      : ORDER)
    print(await measure(name, bench), other ? await measureOther(name) : [])
} finally {
  await bench.close()
  if (other) await other.close()
}
