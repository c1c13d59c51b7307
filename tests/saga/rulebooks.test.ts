import { expect, test } from 'vitest'
import { gathered } from '#rules/catalogue/contents/contents'
import { BOOKS } from '#rules/catalogue/index'
import { ItemKind } from '#shared/catalogue'
import { RULEBOOK_IDS, rulebooksNamed } from '#shared/rulebooks'
import { newSaga, season } from '../support/saga'

test('every item of the 29 books says where it is printed', () => {
  expect(RULEBOOK_IDS).toHaveLength(29)
  const items = ItemKind.options.flatMap((kind) => [...BOOKS.all(kind)])
  expect(items.filter(({ book, chapter }) => !RULEBOOK_IDS.includes(book) || !chapter)).toEqual([])
})

test('where a supplement prints a core item again, the core stands', () => {
  const printed = (level) => () => ({ One: [{ name: 'Cold Lamp', level }] })
  expect(gathered({ grogs: printed(10), core: printed(5) })).toEqual([
    { name: 'Cold Lamp', level: 5, book: 'core', chapter: 'One', alsoIn: ['grogs'] },
  ])
})

test.each([
  ['core', ['core']],
  ['Art & Academe', ['art-and-academe']],
  ['the mysteries', ['mysteries']],
  ['mystery cults', ['houses-of-hermes-mystery-cults']],
  ['Church.md', ['church']],
  ['Faerie', ['realms-of-power-faerie']],
  ['Grimoire', []],
])('“%s” names %j', (typed, books) => expect(rulebooksNamed(typed)).toEqual(books))

test('a saga’s books are dated, and a choice for the past carries through later ones', async () => {
  const { call, closeYear } = await newSaga()
  const books = (when) => call('catalogue.books', { at: season(when) })
  const offersBully = async (when) =>
    (await call('rules.options', { from: 'traits', at: season(when) })).some(({ value }) => value === 'Bully')
  await closeYear()
  await call('catalogue.choose', { on: ['mysteries'], off: ['apprentices'] })
  expect(await books('Winter 1220')).toEqual(['core', 'covenants', 'apprentices'])
  expect([await offersBully('Winter 1220'), await offersBully('Spring 1221')]).toEqual([true, false])
  await call('catalogue.choose', { on: ['grogs'], at: season('Summer 1220') })
  expect(await books('Spring 1221')).toEqual(['core', 'covenants', 'mysteries', 'grogs'])
  await expect(call('catalogue.choose', { off: ['core'] })).rejects.toThrow('core book')
})

test('a Virtue on a sheet counts though its book is not chosen', async () => {
  const { call, add } = await newSaga()
  await call('catalogue.choose', { off: ['apprentices'] })
  const child = (name, traits) => add(name, { facts: { kind: 'grog', born: 1209 }, traits })
  const size = async (id) => (await call('people.sheet', { id })).size
  const [usual, quick] = [
    await child('Ada', []),
    await child('Bea', [{ name: 'grows quickly', kind: 'virtue' }]),
  ]
  expect(await size(quick)).toBeGreaterThan(await size(usual))
})
