import fc from 'fast-check'
import { SEASON_NAMES } from '#shared/season'
import { newSaga, season } from '../support/saga'

export const START = season('Spring 1220')

/** Hamo is too young to age, and is there for logs to name. */
const begun = async () => {
  const saga = await newSaga()
  await saga.add('Hamo', { age: 15 })
  return saga
}

/** A command that acts on the saga, and after which the law must hold. */
export const commandOf = (law) => (name, arbitrary, act) =>
  arbitrary.map((given) => ({
    check: () => true,
    async run(model, saga) {
      await act(saga, model, given)
      model.now = (await saga.call('saga.status')).current
      await law(saga, model)
    },
    toString: () => `${name} ${JSON.stringify(given)}`,
  }))

/** A season from the start to now. */
export const back = (model, by) => Math.max(START, model.now - by)

const draftOf = (year) => ({ year, seed: 'law' })

/** Every way in which a saga moves on, or gains a source in its past. */
export const waysOn = (command) => [
  command('source', fc.tuple(fc.nat(3), fc.nat(9)), async ({ call }, model, [place, by]) => {
    const source = { name: 'A well', art: 'Vim', pawns: 3, season: SEASON_NAMES[place] }
    const since = back(model, by)
    const { id } = await call('journal.record', { event: { kind: 'visSource', source }, at: since })
    model.sources.push({ id: `s${id}`, place, since })
  }),
  command('close', fc.constant(null), ({ call, closeYear }, { now }) =>
    now % 4 === 3 ? closeYear() : call('seasons.close', { seed: 'law' }),
  ),
  command('close the year, leaving off', fc.nat(3), async ({ call, closeYear }, { now }, count) => {
    const { items } = await call('yearEnd.preview', { draft: draftOf(now >> 2) })
    await closeYear({ skipped: items.slice(0, count).map(({ key }) => key) })
  }),
  command('let a year pass', fc.constant(null), ({ call }) => call('years.pass', { years: 1, seed: 'law' })),
  command('import a log', fc.integer({ min: 1, max: 6 }), ({ call, session }, { now }, by) => {
    const text = `Character,Season,Activity,Subject,XP\nHamo,${session.saga.label(now + by)},practice,Brawl,4`
    return call('import.commit', { sources: [{ name: `log ${now}.csv`, text }], as: 'log' })
  }),
  command('settle or waive', fc.tuple(fc.nat(), fc.boolean()), async ({ call }, _model, [which, waives]) => {
    const owed = await call('owed.list')
    if (!owed.length) return
    const { season, key } = owed[which % owed.length]
    await (waives
      ? call('owed.waive', { year: season >> 2, keys: [key] })
      : call('owed.settle', { draft: draftOf(season >> 2) }))
  }),
]

export const holds = (commands, model, prepare = async (_saga) => {}) =>
  fc.assert(
    fc.asyncProperty(fc.commands(commands, { maxCommands: 14, size: 'max' }), async (run) => {
      const real = await begun()
      await prepare(real)
      await fc.asyncModelRun(() => ({ model: { now: START, sources: [], ...model() }, real }), run)
    }),
    { seed: 1220, numRuns: 10 },
  )
