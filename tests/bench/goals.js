// The planner, with 200 books and goals about ten years away. It is timed by the processor time of the host's thread.
import { existsSync, readFileSync } from 'node:fs'
import { note, under } from './figures.js'

// prettier-ignore
const SUBJECTS = [
  'Creo', 'Intellego', 'Muto', 'Perdo', 'Rego', 'Animal', 'Aquam', 'Auram', 'Corpus', 'Herbam', 'Ignem', 'Imaginem',
  'Mentem', 'Terram', 'Vim', 'Magic Theory',
]
const GOALS = {
  'a spell': ['spell Great Beacon CrIg 50'],
  'three scores': ['Creo 18', 'Corpus 18', 'Magic Theory 7'],
}

const bookNumbered = (number) => {
  const subject = SUBJECTS[number % SUBJECTS.length]
  const level = subject === 'Magic Theory' ? 2 + (number % 5) : 5 + (number % 13)
  const kind =
    number % 3
      ? { kind: 'tractatus', quality: 6 + (number % 7) }
      : { level, quality: Math.min(15, 26 - level) }
  return { title: `Book ${number}`, subject, ...kind }
}

/** Where the system does not tell a thread's own time, the wall clock serves. */
const clockOf = (pid) => {
  const path = `/proc/${pid}/schedstat`
  return existsSync(path) ? () => parseInt(readFileSync(path, 'utf8')) / 1e6 : () => performance.now()
}

export const goals = async (bench) => {
  const { call, pid } = await bench.host(await bench.copy('usual'))
  const now = clockOf(pid)
  for (let number = (await call('library.list')).length; number < 200; number++)
    await call('journal.record', { event: { kind: 'book', book: bookNumbered(number) } })
  const scores = Object.entries({ Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3, Creo: 3, Ignem: 2 })
  const sheet = {
    age: 25,
    facts: { kind: 'magus' },
    characteristics: { int: 3 },
    scores: scores.map(([name, score]) => ({ name, score })),
  }
  const { id: who } = await call('people.add', { profile: { name: 'Aurelia' }, sheet })
  let longest = 0
  for (const [title, texts] of Object.entries(GOALS)) {
    const read = await Promise.all(texts.map((text) => call('goals.read', { text })))
    const ambitions = [{ who, goals: read.map(({ goal }) => goal) }]
    const start = now()
    let [first, planning] = [undefined, undefined]
    while (!planning?.finished) {
      const before = now()
      planning = await call('goals.work', { ambitions })
      longest = Math.max(longest, now() - before)
      first ??= planning.courses.map(({ seasons }) => ({ seasons, ms: now() - start }))[0]
    }
    const [{ seasons, atLeast }] = planning.courses
    under(`The first plan toward ${title} (${first.seasons} seasons)`, first.ms, 1000)
    under(
      `The rest of that search (${seasons} seasons, and no fewer than ${atLeast})`,
      now() - start - first.ms,
      5000,
    )
  }
  note('The longest that another call could wait meanwhile', longest)
}
