import fc from 'fast-check'
import { expect, test } from 'vitest'
import { DiceRoller } from '#rules/engine/dice'
import { tryResolve } from '#rules/engine/resolve'
import { Ticks } from '#shared/contract/mending'
import { isEveryday, isReachKnown, readsAny, readsOnlyItsPeople, readsTheLibrary } from '#saga/mending/reach'
import { Replay } from '#saga/mending/replay'
import { newSession, openSample } from '../support/saga'

/** A mending replays only what its correction can reach. A replay of everything is the judge. */

const sample = async () => {
  const { session, call, path } = newSession()
  await openSample({ call, path })
  const { saga } = session
  return { saga, entries: saga.journal.wholes(saga.journal.heads) }
}

test('an entry of a listed kind comes out the same without all that it is said not to read', async () => {
  const { saga, entries } = await sample()
  const kinds = new Set()
  for (const { id, season, phase, kind, people, input, dice, effects } of entries) {
    const whole = saga.journal.before({ season, phase, id })
    if (!isReachKnown(saga.world(whole, season), { kind })) continue
    kinds.add(kind)
    const read = new Set()
    readsAny(whole, people, readsOnlyItsPeople({ kind }) ? undefined : input, (one) => !read.add(one))
    const only = (list) => new Map([...list].filter(([key]) => read.has(key)))
    const pruned = {
      ...whole,
      ...Object.fromEntries(
        ['books', 'lostBooks', 'shorthand', 'recipes'].map((list) => [
          list,
          readsTheLibrary({ kind }) ? whole[list] : only(whole[list]),
        ]),
      ),
      // Others are there, with nothing on their sheets.
      characters: new Map([...whole.characters].map(([key, who]) => [key, read.has(key) ? who : blank(who)])),
      devices: new Map(),
      tallies: new Map(),
      vis: effects.some(({ op }) => op === 'vis') ? whole.vis : new Map(),
    }
    if (isEveryday({ kind })) {
      pruned.covenant = { ...whole.covenant, aura: 9, realm: 'Infernal' }
      pruned.characters = only(whole.characters)
    }
    const outcomeIn = (state) =>
      tryResolve(input, { ...saga.world(state, season), id, dice: new DiceRoller(dice) })
    expect(outcomeIn(pruned), `${kind} ${id}`).toEqual(outcomeIn(whole))
  }
  expect(kinds.size).toBeGreaterThan(10)
}, 60_000)

const blank = (who) => ({
  ...Object.fromEntries(
    Object.entries(who).map(([key, part]) => [key, part instanceof Map ? new Map() : part]),
  ),
  facts: { died: who.facts.died },
})

const found = ({ differences, warnings, rewritten }) => ({ differences, warnings, rewritten })

test('a correction’s replay finds what a replay of everything finds', async () => {
  const ticks = Ticks.parse({ seed: 'test' })
  const { saga, entries } = await sample()
  const past = entries.filter(({ season }) => season < saga.info.current)
  const studies = past.filter(({ kind }) => ['read', 'practice', 'teach', 'train', 'studyVis'].includes(kind))
  const others = past.filter(({ kind }) =>
    ['harvest', 'invent', 'write', 'copy', 'book', 'extract', 'aging', 'vis'].includes(kind),
  )
  let reached = 0
  fc.assert(
    fc.property(fc.constantFrom(...studies), fc.constantFrom(...others), fc.nat(2), (study, other, way) =>
      saga.rehearse(() => {
        const touched = (saga.journal.touched = [])
        const { id, season, phase, dice, input } = study
        if (way) saga.record({ ...input, xp: way * 40 }, { id, season, phase, dice })
        else saga.journal.remove([other.id])
        saga.journal.touched = undefined
        const from = touched[0].season
        const [some, all] = [new Replay(saga, from, ticks, touched), new Replay(saga, from, ticks)].map(found)
        expect(some).toEqual(all)
        reached += all.differences.length + all.rewritten.length
      }),
    ),
    { seed: 1220, numRuns: 15, endOnFailure: true },
  )
  expect(reached).toBeGreaterThan(15)
}, 60_000)

test.each([
  [
    'another aura',
    ({ kind }) => kind === 'covenant',
    (input) => ({ ...input, set: { ...input.set, aura: 7 } }),
  ],
  ['an early death', ({ kind }) => kind === 'aging', (input) => ({ ...input, bonus: 50, survives: false })],
])('after %s, the replay finds what a replay of everything finds', async (_what, fits, changed) => {
  const ticks = Ticks.parse({ seed: 'test' })
  const { saga, entries } = await sample()
  const { id, season, phase, dice, input } = entries.find(fits)
  saga.rehearse(() => {
    const touched = (saga.journal.touched = [])
    saga.record(changed(input), { id, season, phase, dice, seed: 'test' })
    saga.journal.touched = undefined
    const [some, all] = [new Replay(saga, season, ticks, touched), new Replay(saga, season, ticks)].map(found)
    expect(all.differences.length).toBeGreaterThan(10)
    expect(some).toEqual(all)
  })
})
