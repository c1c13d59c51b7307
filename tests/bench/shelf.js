// Her shelf, through the browser host. The books are invented, unless RULEBOOKS names a folder of real ones.
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { median, timed, under } from './figures.js'

const COMMON = 'the of a to and'.split(' ')
/** From this rank on, a word is in about one passage of four. */
const TOPICAL = 60
const TOPICS = 'magus spell aura lab total vis season twilight wizard roll level'.split(' ')

/** As in a real text, a few words are everywhere and most are rare. */
const invented = (number) => {
  let seed = number + 1
  const word = () => {
    seed = (seed * 48271) % 2147483647
    const rank = Math.floor(30_000 ** (seed / 2147483647)) - 1
    return COMMON[rank] ?? TOPICS[rank - TOPICAL] ?? `w${rank.toString(36)}um`
  }
  const words = (count) => Array.from({ length: count }, word).join(' ')
  const passages = Array.from({ length: 900 }, () => `## ${words(3)}\n\n${words(180)}`)
  return { name: `book-${number}.md`, text: `# Book ${number}\n\n${passages.join('\n\n')}` }
}

const booksIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.md') && !/readme/i.test(name))
    .map((name) => ({ name, text: readFileSync(join(folder, name), 'utf8') }))

const QUESTIONS = [
  'wizard’s twilight',
  'lab total',
  'spell',
  'how does an aura work with vis',
  'Pilum of Fire',
  'zzyzx season',
]

export const shelf = async (bench) => {
  const { RULEBOOKS } = process.env
  const files = RULEBOOKS ? booksIn(RULEBOOKS) : Array.from({ length: 29 }, (_, number) => invented(number))
  const megabytes = Math.round(files.reduce((sum, { text }) => sum + Buffer.byteLength(text), 0) / 1e6)
  const { call } = await bench.host()
  const adding = await timed(async () => {
    for (const file of files) await call('shelf.add', { file })
  })
  under(`Putting ${files.length} books (${megabytes} MB) on the shelf`, adding, 20_000)
  const times = []
  for (const words of QUESTIONS)
    times.push(await median(7, () => timed(() => call('shelf.lookup', { words }))))
  under('Searching them, the slowest of six questions', Math.max(...times), 50)
}
