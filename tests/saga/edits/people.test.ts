import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { newSaga, newSession, season, openSample } from '../../support/saga'

const practice = (who, subject) => ({ kind: 'practice', who, shares: [{ subject }] })
const mended = ({ call }, method, args) => call('mend.commit', { change: { method, args } })
const differences = async ({ call }) => (await call('mend.check')).differences

/** Sir Gawain was entered twice. The second has played Spring and Summer, and the first Summer. */
const twoKnights = async () => {
  const saga = await newSaga()
  const { add, call, fill } = saga
  const record = (event) => call('journal.record', { event })
  const second = await add('Sir Gawain', { age: 25, scores: { Ride: 1, Hunt: 2 } })
  const [first, squire] = [await add('Gawain', { age: 30, scores: { Ride: 4 } }), await add('Wat')]
  await record({ kind: 'item', device: { name: 'Dagger' }, holder: second })
  await record({ kind: 'vis', art: 'Vim', pawns: 3, store: second })
  await record({ kind: 'offices', record: { name: 'Captain', who: second } })
  await saga.shelve({ title: 'Hawking', subject: 'Hunt', level: 2, quality: 6, owner: second })
  await fill('Spring 1220', practice(second, 'Swim'))
  await fill('Summer 1220', practice(second, 'Brawl'))
  await fill('Summer 1220', practice(first, 'Chirurgy'))
  await fill('Spring 1221', practice(second, 'Swim'))
  await saga.closeYear()
  return { ...saga, first, second, squire }
}

const held = async ({ call }) => ({
  dagger: (await call('enchanting.devices'))[0].holder,
  book: (await call('library.list'))[0].owner,
  vis: (await call('vis.view')).stores.find(({ total }) => total === 3).id,
  captain: (await call('covenant.records')).offices[0].record.who,
})

test('a second person of the same name gets a word', async () => {
  const { call, add } = await newSaga()
  const [, other] = [await add('Sir Gawain'), await add('Wat')]
  const word = [expect.stringContaining('Someone else in the saga is called')]
  expect((await call('people.add', { profile: { name: 'sir gawain' } })).warnings).toEqual(word)
  expect((await call('people.change', { id: other, profile: { name: 'Sir Gawain' } })).warnings).toEqual(word)
})

describe('merging', () => {
  test.each([
    ['Gawain', 25, 'holder Gawain', 'holder Sir Gawain'],
    ['Sir Gawain', 25, 'holder Sir Gawain (born 1195)', 'holder Sir Gawain (born 1190)'],
    ['Sir Gawain', 30, 'holder Sir Gawain (no. 2 of that name)', 'holder Sir Gawain (no. 1 of that name)'],
  ])('%s, aged %i, is told from the new holder of his dagger', async (name, age, before, after) => {
    const { add, call } = await newSaga()
    const [into, id] = [await add('Sir Gawain', { age: 30 }), await add(name, { age })]
    await call('journal.record', { event: { kind: 'item', device: { name: 'Dagger' }, holder: id } })
    await call('seasons.close')
    const { net } = await call('mend.preview', { change: { method: 'people.merge', args: { id, into } } })
    expect(net.filter(({ part }) => part === 'devices')).toMatchObject([{ before, after }])
  })

  test('puts a season that both have played to the GM', async () => {
    const { call, first, second } = await twoKnights()
    expect((await call('people.ties', { id: second, into: first })).clashes).toContain('Summer 1220')
    await expect(call('people.merge', { id: second, into: first })).rejects.toThrow('Both have Summer 1220')
  })

  test.each([
    ['first', 'Chirurgy'],
    ['second', 'Brawl'],
  ])('brings along all that was done, held and planned, with the %s’s Summer', async (whose, studied) => {
    const saga = await twoKnights()
    const { call, first, second, exported } = saga
    const before = await exported()
    await mended(saga, 'people.merge', { id: second, into: first, inClashes: saga[whose] })
    const { sheet } = await call('people.draft', { id: first, at: season('Spring 1221') + 1 })
    expect(Object.fromEntries(sheet.scores.map(({ name, score, extra }) => [name, [score, extra]]))).toEqual({
      Ride: [4, 0],
      Hunt: [2, 0],
      Swim: [1, 3],
      [studied]: [0, 4],
    })
    expect(await held(saga)).toEqual({ dagger: first, book: first, vis: first, captain: first })
    expect(await exported()).not.toContain(`"${second}"`)
    expect(await differences(saga)).toEqual([])
    await call('saga.undo')
    expect(await exported()).toBe(before)
  })
})

describe('removing', () => {
  test('tells what goes, and hands what was held to an heir', async () => {
    const saga = await twoKnights()
    const { call, second, squire } = saga
    expect(await call('people.ties', { id: second })).toMatchObject({
      seasons: 2,
      holds: ['Dagger', 'Hawking', '3 pawns of vis'],
    })
    await mended(saga, 'people.remove', { id: second, heir: squire, withHistory: true })
    expect(await held(saga)).toEqual({ dagger: squire, book: squire, vis: squire, captain: undefined })
    expect(await differences(saga)).toEqual([])
  })

  test('leaves a dagger with the covenant, if there is no heir', async () => {
    const { call, add } = await newSaga()
    const id = await add('Sir Gawain')
    await call('journal.record', { event: { kind: 'item', device: { name: 'Dagger' }, holder: id } })
    await call('people.remove', { id })
    expect(await call('enchanting.devices')).toMatchObject([{ name: 'Dagger', holderName: 'The covenant' }])
  })
})

const SAGAS = {
  'the sample': openSample,
  'a saga of format 1': ({ call, path }) => {
    copyFileSync(join(import.meta.dirname, '../../fixtures/format-1.saga'), path)
    return call('saga.open', { path })
  },
}

test.each(Object.keys(SAGAS))('in %s, new names leave nothing for a check to find', async (which) => {
  const saga = newSession()
  const { call } = saga
  await SAGAS[which](saga)
  for (const { id } of await call('people.list'))
    await call('people.change', { id, profile: { name: `Renamed ${id}` } })
  expect(await differences(saga)).toEqual([])
})

test('a name taken at the Gauntlet shows in what she wrote as an apprentice, and in its copy', async () => {
  const saga = await newSaga()
  const { call, add, fill } = saga
  const scores = { Latin: 5, 'Artes Liberales': 1, 'Magic Theory': 3, Ignem: 6, 'Profession: Scribe': 2 }
  const master = await add('Ada', { facts: { kind: 'magus' }, scores })
  const who = await add('Tib', { facts: { kind: 'apprentice', master }, scores })
  await fill('Spring 1220', { kind: 'write', who, title: 'On Embers', subject: 'Ignem' })
  await call('seasons.close')
  const [{ id: book }] = await call('library.list')
  await fill('Summer 1220', { kind: 'copy', who: master, books: [book] })
  await saga.closeYear()
  await call('apprentices.gauntlet', {
    gauntlet: { kind: 'gauntlet', who, result: 'passed' },
    name: 'Tiberia',
  })
  expect((await call('library.list')).map(({ author }) => author)).toEqual(['Tiberia', 'Tiberia'])
  expect(await differences(saga)).toEqual([])
})

test('anyone in the sample can be removed or merged, and leaves no trace', async () => {
  const saga = newSession()
  const { call, path } = saga
  await call('saga.sample', { path, characters: 10, years: 3 })
  const [one, two, three] = (await call('people.list')).map(({ id }) => id)
  await mended(saga, 'people.remove', { id: one, withHistory: true })
  await mended(saga, 'people.merge', { id: two, into: three, inClashes: three })
  const stored = JSON.stringify(await call('journal.list'), (key, value) =>
    key === 'references' ? undefined : value,
  )
  expect(stored).not.toMatch(new RegExp(`\\b(${one}|${two})\\b|Someone`))
  expect(await differences(saga)).toEqual([])
})

test('a merge keeps both people’s secrets, and the lost name', async () => {
  const { call, add, session } = await newSaga()
  const [first, second] = [
    await add('The Stranger'),
    await add('Malachi', { traits: [{ name: 'Diabolic Past', kind: 'flaw' }] }),
  ]
  await call('secrets.mark', { what: 'trait', id: second, trait: 'Diabolic Past', knownTo: '' })
  await call('people.merge', { id: second, into: first })
  expect([...session.saga.undated('secrecy').values()]).toMatchObject([{ what: 'trait', id: first }])
  expect([...session.saga.undated('formerNames')]).toEqual([[first, ['Malachi']]])
})
