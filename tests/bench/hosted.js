// Calls to the running browser host, as the window makes them.
import { setTimeout } from 'node:timers/promises'
import { median, note, time, timed, times, under } from './figures.js'

const TABLES = ['saga', 'profiles', 'undated', 'entries', 'entry_bodies', 'plans', 'routines']

export const open = async (bench) => {
  for (const size of ['usual', 'large']) {
    const path = await bench.copy(size)
    const rows = await median(5, () =>
      timed(() => bench.read(path, ...TABLES.map((table) => `SELECT * FROM ${table}`))),
    )
    // The host drops an idle connection, which `fetch` cannot notice while rows are being read.
    await setTimeout(100)
    const { call } = await bench.host(path)
    const opening = await median(5, async () => {
      await call('saga.close')
      return timed(() => call('saga.open', { path }).then(() => call('people.list')))
    })
    note(`Baseline: reading the rows, ${size}`, rows)
    times(`Opening a saga, ${size}`, opening, 3, rows, 'its rows')
  }
}

const first = (kind) => `SELECT id, input FROM entries JOIN entry_bodies USING (id)
  WHERE kind = '${kind}' ORDER BY season, id LIMIT 100`

export const mend = async (bench) => {
  const path = await bench.copy('large')
  const { call } = await bench.host(path)
  const people = await call('people.list')
  const [practices, readings, covenants] = bench
    .read(path, ...['practice', 'read', 'covenant'].map(first))
    .map((rows) => rows.map(([id, input]) => ({ id, input: JSON.parse(input) })))
  const changed = ({ id, input }, fields) => ({
    method: 'journal.change',
    args: { id, input: { ...input, ...fields } },
  })
  const review = (change) => median(3, () => timed(() => call('mend.preview', { change })))

  const grog = practices.find(({ input }) => people.find(({ id }) => id === input.who).kind === 'grog')
  under(
    'Mending year one: a grog’s practice, which reaches one person',
    await review(changed(grog, { xp: 1 })),
    200,
    time,
    2300,
  )
  const reading = changed(readings[0], { xp: 1 })
  under('Mending year one: a magus’s reading', await review(reading), 1000, time, 2300)
  const aura = changed(covenants[0], { set: { ...covenants[0].input.set, aura: 1 } })
  under('Mending year one: the aura, which reaches all', await review(aura), 1000, time, 2300)
  note('Checking the saga, which replays every entry', await timed(() => call('mend.check')))
  under(
    'The magus’s reading, replayed again and written',
    await timed(() => call('mend.commit', { change: reading })),
    1000,
    time,
    2300,
  )
}

export const pdf = async (bench) => {
  const { call } = await bench.host(await bench.copy('large'))
  const living = (await call('people.list')).filter(({ alive }) => alive)
  const people = living.slice(0, 50).map(({ id }) => id)
  let wait = 0
  const whileAsking = async (work) => {
    let done = false
    const working = timed(work).finally(() => (done = true))
    while (!done) wait = Math.max(wait, await setTimeout(50).then(() => timed(() => call('saga.status'))))
    return working
  }
  under(
    `${people.length} sheets in one PDF`,
    await whileAsking(() => call('export.sheets', { people })),
    3000,
    time,
    4000,
  )
  const each = await whileAsking(async () => {
    for (const id of people) await call('export.sheets', { people: [id] })
  })
  under(`${people.length} sheets in a PDF each`, each, 3000, time, 6900)
  under('The window’s longest wait for an answer meanwhile', wait, 100)
}

export const memory = async (bench) => {
  const megabytes = (value) => `${Math.round(value)} MB`
  const path = await bench.copy('large')
  await bench.host(path)
  const all = await bench.peak()
  const { call } = await bench.host(path)
  const { current } = await call('saga.status')
  for (let at = current - 40; at <= current; at++) await call('overview.needs', { at })
  // An older commit has no such handler.
  await call('owed.list').catch(() => undefined)
  await call('search.find', { text: 'ignem' })
  await call('yearEnd.commit', { draft: await call('yearEnd.draft') })
  under('Peak memory: opening, browsing, searching and a year’s end', await bench.peak(), 250, megabytes)
  under('Peak memory of the one host that served the rows above', all, 250, megabytes, 331)
}
