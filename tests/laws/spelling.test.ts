import fc from 'fast-check'
import { expect, test } from 'vitest'
import { BOOKS, findTrait } from '#rules/catalogue/index'
import { COUNTED, figuresOf, filled, magi, START } from './played-saga'

const SPELLINGS = [
  (name) => name.toLowerCase(),
  (name) => name.toUpperCase(),
  (name) => `${name} (Minor, General)`,
  (name) => `${name}*`,
  (name) => name.replaceAll(/[-,]/g, ' ').replaceAll('’', ''),
  (name) => name.replace(/^(.+?)(?: with| of)? (Ignem|Creo|Magic Theory|Intelligence)$/, '$1 ($2)'),
  (name) => name.replace(/^(.+?)(?: with| of)? (Ignem|Creo|Magic Theory|Intelligence)$/, '$2 $1'),
  (name) => name.replace('Ignem', 'Ig').replace('Magic Theory', 'MT'),
  (name) => name.replace(/^(\p{L}{4})(\p{L})(\p{L}{2})/u, '$1$2$2$3'),
]

test('every spelling of every Virtue and Flaw that counts is read as the same one', () => {
  // A name with two choices in it has no second word order.
  const misread = COUNTED.filter(({ name }) => name.split('(').length < 3).flatMap(({ name }) => {
    const meant = findTrait(filled(name))
    return SPELLINGS.map((spell) => spell(filled(name))).filter((written) => {
      const found = findTrait(written)
      return found?.entry.name !== name || found.choice?.toLowerCase() !== meant.choice?.toLowerCase()
    })
  })
  expect(misread).toEqual([])
})

const ROADS = {
  added: (trait) => magi({ traits: [trait] }),
  async edited(trait) {
    const saga = await magi()
    const { sheet } = await saga.call('people.draft', { id: saga.people[0] })
    await saga.call('people.change', { id: saga.people[0], sheet: { ...sheet, traits: [trait] } })
    return saga
  },
  async gained({ name, kind, size }) {
    const saga = await magi()
    await saga.call('journal.record', {
      event: { kind: 'trait', who: saga.people[0], name, sort: kind, size },
    })
    return saga
  },
}

test('a Virtue or Flaw gives the same totals in any spelling, whichever way it came in', () =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom(
        ...COUNTED.filter(
          ({ name, modifiers }) =>
            name.includes('(') || modifiers?.some(({ total }) => /lab|adv|source|aging/.test(total)),
        ),
      ),
      fc.constantFrom(...SPELLINGS),
      fc.constantFrom(...Object.values(ROADS)),
      async ({ name, kind, sizes: [size] }, spell, road) => {
        const withIt = async (written) => figuresOf(await road({ name: written, kind, size }))
        expect(await withIt(spell(filled(name)))).toEqual(await withIt(filled(name)))
      },
    ),
    { seed: 1220, numRuns: 12 },
  ))

// An Affinity adds half again to a book's Quality of 11, rounded up.
test.each(['Affinity with Ignem', 'Affinity (Ignem)', 'ignem affinity', 'Aff. Ig (Minor, Hermetic)'])(
  '%s gives 17 xp',
  async (name) => {
    const { call, activityOf } = await magi({ traits: [{ name, kind: 'virtue' }] })
    const { gains } = await call('seasons.preview', { season: START, activity: activityOf([0, 0]) })
    expect(gains).toMatchObject([{ subject: 'Ignem', xp: 17 }])
  },
)

test('an unknown one is shown as having no effect, with what may have been meant', async () => {
  const saga = await magi({ traits: [{ name: 'Book Lerning', kind: 'virtue' }] })
  const { virtues } = await saga.call('people.sheet', { id: saga.people[0] })
  expect(virtues).toMatchObject([{ computed: false, likely: expect.arrayContaining(['Book Learner']) }])
  expect(await figuresOf(saga)).toEqual(await figuresOf(await magi()))
})

test('every Ability and spell is found in any case, punctuation or word order', () => {
  for (const kind of ['abilities', 'spells'])
    for (const item of BOOKS.items(kind))
      for (const written of [
        item.name.toUpperCase(),
        item.name.replace(/^The /, '').replaceAll(/[’:,]/g, ''),
        item.name.replace(/^(.+) of (.+)$/, '$2, $1 of'),
      ])
        expect(BOOKS.named(kind, written)?.name, written).toBe(item.name)
})

test.each([
  ['magic theory', 'Magic Theory'],
  ['MT', 'Magic Theory'],
  ['Theory of Magic', 'Magic Theory'],
  ['Artes Liberalis', 'Artes Liberales'],
  ['Latin (Dead Language)', 'Latin'],
  ['Intelligo', 'Intellego'],
  ['mastery: the pilum of fire', 'Mastery: Pilum of Fire'],
  ['Magyar Lore', 'Magyar Lore'],
])('experience in %s goes to %s', async (subject, meant) => {
  const { call, people } = await magi()
  const activity = { kind: 'practice', who: people[0], shares: [{ subject }] }
  expect((await call('seasons.preview', { season: START, activity })).gains).toMatchObject([
    { subject: meant },
  ])
})
