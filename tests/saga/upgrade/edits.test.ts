import { expect, test } from 'vitest'
import { newSaga, season } from '../../support/saga'

const COVENANT = { realm: 'Magic', aura: 4, livingConditions: 0, magusLivingConditions: 0 }
const BOOK = {
  title: 'De Igne',
  kind: 'summa',
  subject: 'Ignem',
  level: 10,
  quality: 9,
  language: 'Latin',
  copies: 1,
}
const LAB = { name: 'Rival’s laboratory', owner: 'c1', size: 1, refinement: 0, traits: [] }

const sheet = (perdo, more) => ({
  kind: 'sheet',
  who: 'c1',
  arrives: false,
  set: {},
  unset: [],
  counts: {},
  xp: [{ subject: 'Perdo', xp: perdo }],
  puts: [],
  ...more,
})
const perdo = (by) => ({ op: 'xp', who: 'c1', subject: 'Perdo', by })
const covenant = (set) => [{ kind: 'covenant', set }, [{ op: 'covenant', set }]]
const put = (list, key, value) => [{ op: 'register', put: { list, key, value } }]

/** As format 1 stored them: whole records, and the figures that two years off stage led to. */
const ENTRIES = [
  [
    1220,
    sheet(276, { arrives: true, set: { kind: 'magus' } }),
    [{ op: 'arrive', who: 'c1' }, { op: 'facts', who: 'c1', set: { kind: 'magus' } }, perdo(276)],
  ],
  [1220, ...covenant(COVENANT)],
  [1220, { kind: 'book', book: BOOK }, put('books', 'b3', BOOK)],
  [1222, sheet(325, { reason: '2 years off stage' }), [perdo(49)]],
  [1222, ...covenant({ ...COVENANT, livingConditions: 2 })],
  [
    1222,
    { kind: 'book', id: 'b3', book: { ...BOOK, copies: 2 } },
    put('books', 'b3', { ...BOOK, copies: 2 }),
  ],
  [1222, { kind: 'lab', lab: LAB }, put('labs', 'l7', LAB)],
]

test('the edits of format 1 let a correction through, as today’s do', async () => {
  const { call, exported, session } = await newSaga()
  const empty = JSON.parse(await exported())
  const account = { summary: '', lines: [], gains: [], rolls: [], warnings: [], news: [] }
  const entries = ENTRIES.map(([year, input, effects], place) => ({
    ...{ id: place + 1, season: season(`Spring ${year}`), phase: 0, kind: input.kind },
    ...{ people: input.who ? [input.who] : [], input, dice: {}, effects, account },
  }))
  const text = JSON.stringify({
    ...empty,
    version: 1,
    saga: { ...empty.saga, current: season('Spring 1223'), nextId: 8 },
    profiles: [{ id: 'c1', name: 'Rival', player: '', notes: '' }],
    entries,
  })
  await call('import.commit', { sources: [{ name: 'saga.json', text }] })
  expect((await call('mend.check')).differences).toEqual([])

  const mend = (method, args) => call('mend.commit', { change: { method, args } })
  const earlier = (event) => mend('journal.record', { event, at: season('Spring 1221') })
  await mend('journal.amendSheet', {
    id: 'c1',
    sheet: { facts: { kind: 'magus' }, scores: [{ name: 'Perdo', score: 30 }] },
  })
  await earlier({ kind: 'covenant', set: { aura: 6 } })
  await earlier({ kind: 'book', id: 'b3', book: { ...BOOK, quality: 12 } })
  await earlier({ kind: 'lab', lab: { ...LAB, size: 0, refinement: 1 } })
  const { state } = session.saga.at()
  expect(state.characters.get('c1').xp.get('Perdo')).toBe(465 + 49)
  expect(state.covenant).toMatchObject({ aura: 6, livingConditions: 2 })
  expect(state.books.get('b3')).toEqual({ ...BOOK, quality: 12, copies: 2 })
  expect([...state.labs]).toEqual([['l7', { ...LAB, refinement: 1 }]])
})
