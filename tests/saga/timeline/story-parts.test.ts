import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { season } from '../../support/saga'
import { goes, storiedSaga } from '../../support/stories'

const [SPRING, SUMMER] = [season('Spring 1220'), season('Summer 1220')]

/** In both seasons Ada reads, and Bo teaches the two grogs. */
const busy = async (closed) => {
  const saga = await storiedSaga()
  const { fill, call, ada, bo, odo, wat, book } = saga
  for (const when of ['Spring 1220', 'Summer 1220']) {
    await fill(when, { kind: 'read', who: ada, book })
    await fill(when, { kind: 'teach', who: bo, subject: 'Swim', pupils: [odo, wat] })
  }
  for (let left = closed; left; left--) await call('seasons.close')
  const tale = {
    party: [{ who: ada, daysLost: 35 }, goes(odo), { who: wat, dies: true }],
    books: [{ title: 'Measures', kind: 'tractatus', subject: 'Mentem', quality: 9 }],
    threads: [{ text: 'The miller returns', years: 1, every: 1 }],
  }
  return { ...saga, tale }
}

describe.each([
  ['plans', 0],
  ['played seasons', 2],
])('a story among %s', (_what, closed) => {
  test.each(['story.retract', 'journal.remove'])('leaves the saga as it was after %s', async (method) => {
    const { call, tell, stored, cell, tale, odo, differences } = await busy(closed)
    const before = await stored()
    const id = await tell(tale, { at: SPRING })
    expect((await cell(odo)).title).toBe('The mill')
    const [{ key: thread }] = await call('timeline.threads')
    await call('journal.record', { event: { kind: 'settleThread', thread, years: 1 } })
    await call(method, { id })
    expect(await stored()).toEqual(before)
    expect(await differences()).toEqual([])
  })

  test('gives a season back to whoever is taken off it', async () => {
    const { tell, cell, bo, odo } = await busy(closed)
    const lesson = await cell(odo)
    const id = await tell({ party: [goes(bo), goes(odo)] }, { at: SPRING })
    await tell({ party: [goes(odo)] }, { replaces: id })
    expect((await cell(bo)).activity.pupils).toHaveLength(1)
    await tell({ party: [] }, { replaces: id })
    expect(await cell(odo)).toEqual(lesson)
  })
})

test.each([
  ['the story', (call, id) => call('journal.change', { id, season: SUMMER })],
  [
    'its adventure',
    async (call) => {
      const [{ id }] = await call('journal.list', { kinds: ['adventure'] })
      await call('journal.change', { id, season: SUMMER })
    },
  ],
])('all of a story moves with %s', async (_what, move) => {
  const { call, tell, cell, gain, stored, tale, ada, odo, wat, differences } = await busy(2)
  const before = await stored()
  const id = await tell(tale, { at: SPRING })
  await move(call, id)
  expect([await gain(ada), await gain(ada, 'Summer 1220')]).toEqual([21, 14])
  for (const who of [odo, wat]) {
    expect((await cell(who)).title).toBe('Taught Swim by Bo')
    expect((await cell(who, 'Summer 1220')).title).toBe('The mill')
  }
  expect((await call('timeline.threads'))[0].due).toBe(season('Summer 1221'))
  expect(await differences()).toEqual([])
  await call('story.retract', { id })
  expect(await stored()).toEqual(before)
})

test('a season that she has filled since is not taken back', async () => {
  const { call, tell, fill, cell, odo, bo, wat } = await busy(0)
  const id = await tell({ party: [goes(odo)] })
  await fill('Spring 1220', { kind: 'other', who: odo, title: 'Sulks' })
  await call('story.retract', { id })
  expect([(await cell(odo)).title, (await cell(bo)).activity.pupils]).toEqual(['Sulks', [wat]])
})

test('a pupil rejoins a class that was changed and played while he was away', async () => {
  const { call, tell, fill, cell, odo, bo } = await busy(0)
  const id = await tell({ party: [goes(odo)] })
  const lesson = await cell(bo)
  await fill('Spring 1220', { ...lesson.activity, subject: 'Latin' }, { replaces: lesson.id })
  await call('seasons.close')
  await call('story.retract', { id })
  expect(await cell(odo)).toMatchObject({ status: 'entry', title: 'Taught Latin by Bo' })
})

describe('changing a story’s words', () => {
  test('leaves the xp that was changed in the grid, and the form shows that', async () => {
    const { call, tell, fill, cell, odo } = await storiedSaga()
    const party = [goes(odo)]
    const id = await tell({ party })
    const { activity, id: replaces } = await cell(odo)
    await fill('Spring 1220', { ...activity, quality: 4, shares: [{ subject: 'Swim' }] }, { replaces })
    await tell({ party, title: 'The Mill', story: 'It burned.' }, { replaces: id })
    expect(await cell(odo)).toMatchObject({ id: replaces, title: 'The Mill', details: ['Swim +4'] })

    const [{ tale }] = (await call('timeline.chronicle')).chapters
    expect(tale).toMatchObject({ quality: 4, party: [goes(odo, 'Swim')] })
    await tell({ ...tale, party }, { replaces: id, opened: tale })
    expect((await cell(odo)).details).toEqual(['Brawl +4'])
  })

  test('changes nothing but the words, with two stories in the season', async () => {
    const { tell, stored, odo, wat, ada } = await busy(0)
    const party = [goes(odo), goes(ada)]
    const id = await tell({ party })
    await tell({ title: 'The ford', party: [goes(odo, 'Swim'), goes(wat)] })
    const before = await stored()
    await tell({ party, story: 'It burned.' }, { replaces: id })
    before.entries.find((entry) => entry.id === id).input.story = 'It burned.'
    expect(await stored()).toEqual(before)
  })
})

// Core book, Advancement: one source of experience in a season, however many adventures it has.
test.each([
  [0, 1, 'The ford'],
  [1, 0, 'The mill'],
])('two stories that took the same season go in either order (%i first)', async (first, second, left) => {
  const { call, tell, stored, cell, ada } = await busy(2)
  const before = await stored()
  const ids = [
    await tell({ party: [goes(ada)] }, { at: SPRING }),
    await tell({ title: 'The ford', party: [goes(ada)] }, { at: SPRING }),
  ]
  await call('story.retract', { id: ids[first] })
  expect((await cell(ada)).title).toBe(left)
  await call('story.retract', { id: ids[second] })
  expect(await stored()).toEqual(before)
})

test('an adventure that was displaced comes back under its story’s new title', async () => {
  const { call, tell, cell, odo } = await storiedSaga()
  const party = [goes(odo)]
  const first = await tell({ party })
  const id = await tell({ title: 'The ford', party })
  await tell({ title: 'The old mill', party }, { replaces: first })
  await call('story.retract', { id })
  expect(await cell(odo)).toMatchObject({ status: 'entry', title: 'The old mill' })
})

test('a secret story’s parts are secret as it is changed, and go with it', async () => {
  const { call, tell, tale, ada } = await busy(2)
  const id = await tell(tale, { at: SPRING })
  await call('secrets.mark', { what: 'entry', id: `${id}`, knownTo: '' })
  const seen = async () => JSON.stringify(await call('secrets.ask', { player: '', method: 'journal.list' }))
  await tell({ ...tale, party: [...tale.party.slice(1), goes(ada)] }, { replaces: id, to: SUMMER })
  expect(await seen()).not.toMatch(/mill|Measures/)
  await call('journal.remove', { id })
  expect(await seen()).not.toMatch(/mill|Measures/)
})

test('however stories are told, changed and moved, removing them all gives back the saga', async () => {
  const role = fc.constantFrom('home', 'home', 'goes', 'goes', 12, 35)
  const step = fc.record({
    story: fc.nat(2),
    at: fc.constantFrom(SPRING, SUMMER),
    roles: fc.tuple(role, role, role, role),
  })
  const { call, tell, stored, differences, ada, bo, odo, wat } = await busy(1)
  const before = await stored()
  const holds = async (steps) => {
    const ids = new Map()
    for (const { story, at, roles } of steps) {
      const party = [ada, bo, odo, wat].flatMap((who, place) => {
        const does = roles[place]
        return does === 'home' ? [] : does === 'goes' ? goes(who) : { who, daysLost: does }
      })
      ids.set(story, await tell({ party }, { at, to: at, replaces: ids.get(story) }))
    }
    for (const [, id] of [...ids].sort()) await call('journal.remove', { id })
    expect(await differences()).toEqual([])
    expect(await stored()).toEqual(before)
  }
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 6 }), holds), {
    seed: 1220,
    numRuns: 70,
    endOnFailure: true,
  })
})
