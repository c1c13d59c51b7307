import fc from 'fast-check'
import { expect, test } from 'vitest'
import { canonical } from '#saga/canonical'
import { Event } from '#shared/events'
import { magi, START } from './played-saga'

/** Every part of the state that holds something, as `{ 'who part key': value }`. */
const partsOf = (session) => {
  const { names, undated, characters, vis, ...rest } = session.saga.at().state
  const parts = {}
  const note = (who, part, held) => {
    for (const [key, value] of held instanceof Map ? held : Object.entries(held))
      if (value !== 0) parts[`${who} ${part} ${key}`] = canonical(value)
  }
  for (const [part, held] of Object.entries(rest)) note('saga', part, held)
  for (const [store, held] of vis)
    note(
      'saga',
      'vis',
      [...held].reduce((all, [art, n]) => all.set(`${store} ${art}`, n), new Map()),
    )
  for (const { id, name, since, ...own } of characters.values())
    for (const [part, held] of Object.entries(own)) note(id, part, held)
  return parts
}

/** Each entry's place and effects. A record of a mending has none. */
const outcomesOf = (session) =>
  Object.fromEntries(
    session.saga.journal.heads
      .filter(({ kind }) => kind !== 'mended')
      .map(({ id, season, effects }) => [
        id,
        [season, ...effects.map((effect) => canonical({ ...effect, references: undefined })).sort()].join(),
      ]),
  )

const differing = (a, b) => Object.keys({ ...a, ...b }).filter((key) => a[key] !== b[key])
const snapshot = ({ session }) => ({ parts: partsOf(session), outcomes: outcomesOf(session) })

/** Does something as the window would, takes any review whole, and holds the review against what came of it. */
const reviewed = async (model, saga, method, args) => {
  const before = snapshot(saga)
  const { revision } = saga.session.saga
  const answer = await saga.session.call(method, args, {})
  if (answer.error?.kind === 'refused') return expect(snapshot(saga)).toEqual(before)
  expect(answer.error?.kind ?? 'review', answer.error?.message).toBe('review')
  const { review, ticks } = answer.error ?? {}
  if (review) {
    expect(saga.session.saga.revision).toBe(revision)
    expect(snapshot(saga)).toEqual(before)
    await saga.attend(method, args, ticks)
  }
  model.steps.push(before)
  model.reviews += review ? 1 : 0
  const after = snapshot(saga)
  const entries = differing(before.outcomes, after.outcomes)
  if (!review) {
    // Nothing but the edited thing differs, and nothing that was played is gone.
    expect(entries.length).toBeLessThanOrEqual(1)
    expect(entries.filter((id) => !after.outcomes[id])).toEqual([])
    return answer.value
  }
  const rows = [...review.own, ...review.differences]
  expect(rows.map(({ key }) => key)).toEqual(expect.arrayContaining(entries))
  const places = differing(before.parts, after.parts).map((key) => key.split(' ', 2).join(' '))
  expect(review.net.map(({ who = 'saga', part }) => `${who} ${part}`).sort()).toEqual(places.sort())
  for (const row of [...rows, ...review.net]) {
    expect(row.before).not.toEqual(row.after)
    expect([row.what, row.before, row.after].join(' ')).not.toMatch(/\b[a-z]{1,2}\d+\b|[{}]|undefined/)
  }
  return undefined
}

const command = (name, arbitrary, run) =>
  arbitrary.map((given) => ({
    check: () => true,
    toString: () => `${name}(${JSON.stringify(given)})`,
    async run(model, saga) {
      await run(model, saga, given)
      expect((await saga.call('mend.check')).differences).toEqual([])
    },
  }))

const closed = fc.nat(5).map((ahead) => START + ahead)
const doing = fc.tuple(fc.nat(2), fc.nat(8))
const eventOf = ({ people }, [index, choice]) => {
  const who = people[index]
  return Event.parse(
    [
      { kind: 'award', who, subject: 'Ignem', xp: 30 },
      { kind: 'award', who, subject: 'Magic Theory', xp: 25 },
      { kind: 'vis', art: 'Ignem', pawns: -39 },
      { kind: 'covenant', set: { aura: 5 + index } },
      { kind: 'covenant', set: { magusLivingConditions: -4 } },
      { kind: 'money', pounds: 10 },
      { kind: 'wound', who, severity: 'medium' },
      { kind: 'warp', who, points: 1 },
      { kind: 'death', who },
    ][choice],
  )
}
const picked = ({ session }, place) => {
  const heads = session.saga.journal.heads.filter(({ kind }) => !['sheet', 'mended'].includes(kind))
  return heads[place % heads.length].id
}

const COMMANDS = [
  command('fill', fc.record({ doing, season: closed }), (model, saga, { doing, season }) =>
    reviewed(model, saga, 'seasons.fill', { season, activity: saga.activityOf(doing) }),
  ),
  command('record', fc.record({ doing, at: closed }), (model, saga, { doing, at }) =>
    reviewed(model, saga, 'journal.record', { event: eventOf(saga, doing), at }),
  ),
  command('recordAndRemove', fc.record({ doing, at: closed }), async (model, saga, { doing, at }) => {
    // A crisis takes dice with it, which only Undo gives back.
    const event = eventOf(saga, [doing[0], [0, 1, 2, 3, 5, 6, 8][doing[1] % 7]])
    const [before, id] = [snapshot(saga), saga.session.saga.info.nextId]
    await reviewed(model, saga, 'journal.record', { event, at })
    const { outcomes } = snapshot(saga)
    const isAnyGone = Object.keys(before.outcomes).some((one) => !outcomes[one])
    if (!outcomes[id] || (isAnyGone && event.kind !== 'death')) return
    await reviewed(model, saga, 'journal.remove', { id })
    expect(snapshot(saga)).toEqual(before)
  }),
  command('edit', fc.integer({ min: 1, max: 20 }), async (model, saga, quality) => {
    const book = saga.session.saga.at().state.books.get(saga.book)
    if (book && book.quality !== quality)
      await reviewed(model, saga, 'journal.amendBook', { id: saga.book, book: { ...book, quality } })
  }),
  command('move', fc.tuple(fc.nat(99), closed), (model, saga, [place, season]) =>
    reviewed(model, saga, 'journal.change', { id: picked(saga, place), season }),
  ),
  command('remove', fc.nat(99), (model, saga, place) =>
    reviewed(model, saga, 'journal.remove', { id: picked(saga, place) }),
  ),
  command('rename', fc.nat(2), async (model, saga, index) => {
    const numbers = ({ parts }) => Object.entries(parts).filter(([key]) => / (xp|counts|vis) /.test(key))
    const before = snapshot(saga)
    const profile = { name: `Magus ${'IVX'[index]}${'I'.repeat(model.steps.length)}` }
    expect((await saga.attend('people.change', { id: saga.people[index], profile })).review).toBeUndefined()
    model.steps.push(before)
    expect(numbers(snapshot(saga))).toEqual(numbers(before))
  }),
  command('undo', fc.constant(null), async (model, saga) => {
    if (!model.steps.length) return
    await saga.call('saga.undo')
    expect(snapshot(saga)).toEqual(model.steps.pop())
  }),
]

test('whatever a mending changes is in its review, and taking it back gives the saga as it was', async () => {
  let reviews = 0
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ doing, ahead: fc.nat(5) }), { minLength: 10, maxLength: 14 }),
      fc.commands(COMMANDS, { maxCommands: 14, size: 'max' }),
      async (plans, commands) => {
        const saga = await magi()
        await saga.plan(plans)
        await saga.closeYear()
        for (let season = 0; season < 2; season++) await saga.call('seasons.close', { seed: 'law' })
        const model = { steps: [], reviews: 0 }
        await fc.asyncModelRun(() => ({ model, real: saga }), commands)
        reviews += model.reviews
      },
    ),
    { seed: 1220, numRuns: 12, endOnFailure: true },
  )
  expect(reviews).toBeGreaterThan(20)
})
