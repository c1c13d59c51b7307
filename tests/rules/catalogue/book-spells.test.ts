import { describe, expect, test } from 'vitest'
import { BOOKS, findSpell } from '#rules/catalogue/index'
import { designSpell } from '#rules/game/laboratory/design'
import { designOf } from '#rules/game/laboratory/models'
import { ratingOf } from '#rules/game/laboratory/parameters'
import { parseArts } from '#shared/arts'
import { RULEBOOK_IDS } from '#shared/rulebooks'
import { Table } from '../../support/table'

const { rules } = new Table().world
const spells = BOOKS.all('spells')
const firstIn = (kind, book) => BOOKS.all(kind).filter((item) => item.book === book)

/**
 * Counted in each book's text by a script: every design, which is a line that gives a Range with a Duration or Target,
 * or one of six whose line the scan has lost or broken. Of those, some are no Hermetic spell of fixed Arts (a device's
 * effect, a creature's power, another tradition's magic, a passing mention), and some repeat an earlier spell by name.
 * The last figure is the number of spells whose printed level is not the one that their printed figures give.
 */
// prettier-ignore
const DESIGNS = [
  ['core', 390, 30, 0, 0],
  ['covenants', 60, 12, 0, 0],
  ['apprentices', 32, 0, 0, 0],
  ['houses-of-hermes-true-lineages', 55, 8, 2, 0],
  ['houses-of-hermes-mystery-cults', 16, 1, 0, 0],
  ['houses-of-hermes-societates', 60, 1, 1, 0],
  ['mysteries', 60, 21, 0, 1],
  ['realms-of-power-magic', 186, 170, 0, 0],
  ['realms-of-power-faerie', 29, 29, 0, 0],
  ['realms-of-power-divine', 24, 21, 0, 0],
  ['realms-of-power-infernal', 37, 26, 0, 0],
  ['ancient-magic', 59, 43, 0, 0],
  ['hedge-magic', 60, 55, 1, 0],
  ['art-and-academe', 25, 0, 0, 0],
  ['city-and-guild', 1, 0, 0, 0],
  ['church', 1, 0, 0, 0],
  ['lords-of-men', 4, 0, 0, 1],
  ['grogs', 1, 1, 0, 0],
  ['magi-of-hermes', 452, 188, 4, 16],
  ['legends-of-hermes', 108, 89, 3, 1],
  ['hermetic-projects', 198, 98, 0, 2],
  ['transforming-mythic-europe', 84, 25, 1, 3],
  ['mythic-locations', 54, 44, 1, 0],
  ['dies-irae', 66, 29, 0, 4],
  ['guardians-of-the-forests', 39, 13, 6, 0],
  ['lion-and-the-lily', 11, 4, 0, 1],
  ['sundered-eagle', 0, 0, 0, 0],
  ['against-the-dark', 40, 32, 0, 0],
  ['lands-of-the-nile', 19, 19, 0, 0],
]

test('every book is counted', () => {
  expect(DESIGNS.map(([book]) => book)).toEqual(RULEBOOK_IDS)
})

describe.each(DESIGNS)('%s', (book, designs, others, repeats, slips) => {
  const own = firstIn('spells', book)

  test('has every spell that its text designs', () => {
    expect(own).toHaveLength(designs - others - repeats)
  })

  test('has levels that work out again, but for its listed slips', () => {
    const worked = own.filter(({ base }) => base !== undefined)
    const levelOf = (spell) => designSpell(rules, { ...spell, design: designOf(spell) }).level.value
    expect(worked.map((spell) => [spell.name, levelOf(spell)])).toEqual(
      worked.map(({ name, level, worksOutAt }) => [name, worksOutAt ?? level]),
    )
    expect(own.filter(({ level, worksOutAt }) => worksOutAt && worksOutAt !== level)).toHaveLength(slips)
  })
})

test('every Range, Duration and Target is known, unless the book made it up for one spell', () => {
  const unknown = spells.flatMap((spell) =>
    (['range', 'duration', 'target'] as const)
      .filter((kind) => !ratingOf(rules, kind, spell[kind]))
      .map((kind) => spell[kind]),
  )
  expect(new Set(unknown)).toEqual(new Set(['Special', 'Pair']))
})

// prettier-ignore
test.each([
  ['Ball of Abysmal Flame', 'core', 'CrIg', { level: 35, base: 25, range: 'Voice' }],
  ['Hide to Parchment', 'covenants', 'ReAn', { level: 10, chapter: 'Chapter 7: Library' }],
  ['Summoning the Creeping Death', 'houses-of-hermes-societates', 'Cr(Re)An', { level: 25, base: 10, duration: 'Diameter', forRequisites: 1 }],
  ['Twinning the Tome', 'houses-of-hermes-true-lineages', 'Cr(In)An(Te)', { level: 50, ritual: true, complexity: 5 }],
  ['The Hands of Phereclus', 'hermetic-projects', 'ReHe(Te)', { level: 40, target: 'Group', size: 3 }],
  ['Raise the Siege', 'lords-of-men', 'ReMe', { level: 30, worksOutAt: 35 }],
  // True Lineages prints it at level 45, and the core book stands.
  ['Dream of the Mind That Sits', 'core', 'In(Cr)Te', { level: 50 }],
])('%s has its book’s figures', (name, book, arts, figures) => {
  expect(findSpell(name)).toMatchObject({ book, ...parseArts(arts), ...figures })
})

/**
 * Guidelines are counted as the bullets of the core book's fifty tables, and as a supplement's lines that begin with a
 * level and give a Hermetic effect that no earlier book has. One for "(Form)" counts once for each of the ten Forms.
 */
// prettier-ignore
test.each([
  ['guidelines', { core: 610, 'houses-of-hermes-mystery-cults': 39, 'houses-of-hermes-societates': 9, mysteries: 22 + 4 * 10, 'realms-of-power-magic': 4 + 19 * 10, 'art-and-academe': 11, 'legends-of-hermes': 8, 'mythic-locations': 4, 'dies-irae': 9 }],
  ['parameters', { core: 13, 'houses-of-hermes-mystery-cults': 14, 'houses-of-hermes-societates': 1, mysteries: 12, 'realms-of-power-faerie': 9, 'realms-of-power-divine': 11, 'realms-of-power-infernal': 2, 'ancient-magic': 7, 'dies-irae': 4 }],
  ['masteries', { core: 14, 'houses-of-hermes-true-lineages': 8, 'realms-of-power-infernal': 2, 'hedge-magic': 1 }],
])('the books’ %s are all there', (kind, counts) => {
  expect(RULEBOOK_IDS.map((book) => [book, firstIn(kind, book).length])).toEqual(RULEBOOK_IDS.map((book) => [book, counts[book] ?? 0]))
})

describe('the reader of names', () => {
  test('finds every spell by its own name, in any case and with a plain apostrophe', () => {
    expect(
      spells.filter((spell) => findSpell(spell.name.toUpperCase().replaceAll('’', "'")) !== spell),
    ).toEqual([])
    expect(findSpell('the flame tongue')?.name).toBe('Flame Tongue')
  })

  test.each([
    'Tongue of Flame',
    'Flame Tongues',
    'Darkness Cloak',
    'Wizard’s Leaps',
    'Crystal Rains',
    'Basalt Cages',
  ])('does not take a GM’s own %s for a supplement’s spell', (name) =>
    expect(findSpell(name)).toBeUndefined(),
  )

  test('still forgives a slip in a spell of the core book', () => {
    expect(findSpell('Pillum of Fire')?.name).toBe('Pilum of Fire')
  })

  test('says nothing of a spell that only shares a supplement’s name', () => {
    const own = { name: 'Flame Tongue', level: 10, requisites: [] }
    expect(BOOKS.spell({ ...own, technique: 'Creo', form: 'Ignem' })).toBeUndefined()
    expect(BOOKS.spell({ ...own, technique: 'Rego', form: 'Aquam' })?.book).toBe('hermetic-projects')
  })
})
