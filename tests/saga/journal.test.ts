import { expect, test } from 'vitest'
import { apply, emptyState, fork } from '#rules/engine/state'
import { Journal } from '#saga/journal'
import { sameData } from '#shared/same-data'
import { newSession } from '../support/saga'

/** The state by the plainest means: every entry read from the file, and folded from the beginning. */
const foldedAfresh = (saga, season) => {
  const state = emptyState(saga.profiles, saga.undated)
  const { heads } = new Journal(saga.store, () => state)
  for (const head of heads) if (head.season <= season) apply(state, head.season, head.effects)
  return state
}

test('bookmarks give the state that a fold from the beginning gives, whatever is done between', async () => {
  const { session, path, call } = newSession()
  const { start, current } = await call('saga.sample', { path, characters: 30, years: 14, seed: 'marks' })
  const { saga } = session
  const agrees = () => {
    for (const season of [current, current - 20, start + 2, current - 1])
      expect(saga.at(season).state).toEqual(foldedAfresh(saga, season))
  }
  expect(saga.journal.heads.length).toBeGreaterThan(1500)
  agrees()

  const early = saga.journal.heads.find(({ effects, kind }) => kind === 'read' && effects.length)
  const change = { method: 'journal.remove', args: { id: early.id } }
  await call('mend.preview', { change })
  expect(saga.journal.head(early.id)).toEqual(early)
  agrees()

  await call('mend.commit', { change })
  agrees()
  await call('saga.undo')
  expect(saga.journal.head(early.id)).toEqual(early)
  agrees()
  await call('saga.redo')
  expect(saga.journal.head(early.id)).toBeUndefined()
  agrees()

  const [id] = early.people
  saga.act(() => ({ label: 'rename', value: saga.setProfile(id, { ...saga.profile(id), name: 'Nemo' }) }))
  const spoiled = saga.at().state.characters.get(id)
  expect(spoiled.name).toBe('Nemo')
  apply(saga.at().state, current, [
    { op: 'xp', who: id, subject: 'Latin', by: 99 },
    { op: 'vis', store: 'covenant', art: 'Vim', by: 9 },
    { op: 'covenant', set: { aura: 9 } },
  ])
  agrees()
})

test('a change to someone in one fork of a state, or to their name, reaches no other fork', () => {
  const first = emptyState(new Map([['c1', { name: 'Aldo' }]]))
  apply(first, 0, [
    { op: 'arrive', who: 'c1' },
    { op: 'xp', who: 'c1', subject: 'Latin', by: 5 },
    { op: 'facts', who: 'c1', set: { died: 0 } },
  ])
  const [second, third] = [fork(first, first), fork(first, first)]
  const renamed = fork(first, { ...first, names: new Map([['c1', { name: 'Nemo' }]]) })
  apply(first, 1, [{ op: 'xp', who: 'c1', subject: 'Latin', by: 1 }])
  apply(second, 1, [{ op: 'facts', who: 'c1', set: {}, unset: ['died'] }])
  apply(second, 1, [{ op: 'xp', who: 'c1', subject: 'Latin', by: 2 }])

  const aldo = [first, second, third, renamed].map(({ characters }) => characters.get('c1'))
  expect(aldo.map(({ name, xp, facts }) => [name, xp.get('Latin'), facts.died])).toEqual([
    ['Aldo', 6, 0],
    ['Aldo', 7, undefined],
    ['Aldo', 5, 0],
    ['Nemo', 5, 0],
  ])
})

test('data is the same if it would be stored alike', () => {
  expect(sameData({ a: 1, b: [{ c: 2, d: undefined }] }, { b: [{ c: 2 }], a: 1 })).toBe(true)
  expect(sameData({ most: null }, { most: Infinity })).toBe(true)
  expect(sameData({ a: 1 }, { a: 1, b: null })).toBe(false)
  expect(sameData([1, 2], [1, 2, 3])).toBe(false)
  expect(sameData([], {})).toBe(false)
  expect(sameData({}, [])).toBe(false)
  expect(sameData('1', 1)).toBe(false)
})
