import { describe, expect, test } from 'vitest'
import { ABILITIES, findAbility, isSupernatural, subjectNamed } from '#rules/catalogue/abilities'
import { MECHANICS } from '#rules/catalogue/core/mechanics/index'
import { TRAITS } from '#rules/catalogue/core/traits'
import { BOOKS, findSpell, findTrait } from '#rules/catalogue/index'
import { type Item, ItemKind, ITEMS } from '#shared/catalogue'
import { fieldsOf } from '#shared/fields'
import { folded } from '#shared/words'

const item = (kind: ItemKind, name: string) => {
  const items: readonly Item[] = BOOKS.items(kind)
  return items.find((one) => one.name === name)
}

describe.each(ItemKind.options)('%s', (kind) => {
  const items: readonly Item[] = BOOKS.items(kind)

  test('each item fits its schema, under a name of its own', () => {
    for (const one of items) expect(one).toMatchObject(ITEMS[kind].parse(one))
    expect(new Set(items.map((one) => folded(one.name))).size).toBe(items.length)
  })

  test('each item says in a line what it does', () => {
    // A guideline’s name says what it does, and its line only what makes it harder.
    const described = kind === 'guidelines' ? items.filter((one) => one.line) : items
    expect(described.filter((one) => !one.line.endsWith('.'))).toEqual([])
  })

  test('a form has a field for every property', () => {
    expect(fieldsOf(ITEMS[kind]).map((field) => field.key)).toEqual(
      Object.keys(ITEMS[kind].shape).filter((key) => key !== 'id'),
    )
  })
})

test('the counts are those of the core book', () => {
  const core = BOOKS.offering(['core'])
  expect(Object.fromEntries(ItemKind.options.map((kind) => [kind, core.items(kind).length]))).toEqual({
    abilities: 78,
    traits: 318 + 308,
    houses: 12,
    spells: 360,
    guidelines: 610,
    parameters: 13,
    weapons: 25 + 7,
    shields: 3,
    armour: 10,
    shapes: 241,
    labTraits: 54,
    labFeatures: 36,
    masteries: 14,
    boons: 15,
    hooks: 22,
  })
  expect(TRAITS.filter((trait) => trait.kind === 'virtue')).toHaveLength(318)
})

// prettier-ignore
test.each<[ItemKind, string, object]>([
  ['abilities', 'Chirurgy', { type: 'general', untrained: false }],
  ['abilities', 'Finesse', { type: 'arcane', untrained: true, specialities: ['grace', 'precision', 'one Form'] }],
  ['traits', 'Amorphous', { kind: 'virtue', sizes: ['major', 'minor'], type: 'Supernatural', tainted: true }],
  ['traits', 'Blatant Gift', { kind: 'flaw', sizes: ['major'], type: 'Hermetic' }],
  ['houses', 'Criamon', { type: 'Mystery Cult', virtues: ['The Enigma'], ability: 'Enigmatic Wisdom' }],
  ['houses', 'Flambeau', { type: 'Societas', virtues: ['Puissant Perdo', 'Puissant Ignem'] }],
  ['spells', 'Curse of the Ravenous Swarm', { technique: 'Creo', form: 'Animal', level: 50, requisites: ['Rego'], range: 'Touch', duration: 'Moon', target: 'Group', ritual: true, base: 5 }],
  ['spells', 'Aegis of the Hearth', { level: undefined, duration: 'Year', target: 'Boundary', ritual: true }],
  ['spells', 'Perception of the Conflicting Motives', { level: 15, range: 'Eye' }],
  ['weapons', 'Long Sword', { ability: 'Single Weapon', initiative: 2, attack: 4, defence: 1, damage: 6, strength: 0, load: 1, cost: 'expensive' }],
  ['weapons', 'Long Bow', { ability: 'Bows', initiative: -2, attack: 4, damage: 8, range: 30, strength: 2, load: 2 }],
  ['weapons', 'Dodge', { ability: 'Brawl', attack: undefined, damage: undefined }],
  ['shields', 'Heater Shield', { defence: 3, strength: 0, load: 2, cost: 'standard' }],
  ['armour', 'Chain Mail, full', { protection: 9, load: 6, cost: 'expensive' }],
  ['shapes', 'Lamp', { bonuses: [{ bonus: 7, effect: 'producing light' }, { bonus: 4, effect: 'creating fire' }] }],
  ['labTraits', 'Subterranean', { kind: 'flaw', size: 'free', modifiers: { upkeep: 1, health: -1, aesthetics: -1 }, points: 1, among: ['Terram'] }],
  ['labTraits', 'Empty', { repeatable: true, modifiers: { aesthetics: -1 }, oneOf: [{ upkeep: 1 }, { health: -1 }] }],
  ['labFeatures', 'Forge', { specializations: ['Items', 'Ignem', 'Terram'] }],
  ['masteries', 'Quick Casting', { repeatable: true, notForRituals: true }],
  ['boons', 'Tower Keep', { size: 'minor', requires: 'Castle' }],
  ['hooks', 'Beholden', { size: 'major' }],
])('%s: %s has the book’s figures', (kind, name, figures) => {
  expect(item(kind, name)).toMatchObject(figures)
})

test('every name with mechanics, and every House’s Virtue, is in the catalogue', () => {
  expect(Object.keys(MECHANICS).filter((name) => !item('traits', name))).toEqual([])
  expect(
    BOOKS.items('houses')
      .flatMap((house) => house.virtues)
      .filter((name) => !findTrait(name)),
  ).toEqual([])
})

describe('findTrait', () => {
  test('finds each entry by its own name', () => {
    expect(BOOKS.all('traits').filter((trait) => findTrait(trait.name)?.entry !== trait)).toEqual([])
  })

  test.each<[string, string, string?]>([
    ['Puissant Art Perdo) (free Virtue)', 'Puissant (Art)', 'Perdo'],
    ['Puissant Art (Corpus)', 'Puissant (Art)', 'Corpus'],
    ['Puissant Intrigue (Free Virtue)', 'Puissant (Ability)', 'Intrigue'],
    ['Puissant Art of Memory', 'Puissant (Ability)', 'Art of Memory'],
    ['Puissant Area Lore (Rhine)', 'Puissant (Ability)', 'Area Lore (Rhine)'],
    ['Affinity with Craft: Goldsmith', 'Affinity with (Ability)', 'Craft: Goldsmith'],
    ['Affinity with Animál +3', 'Affinity with (Art)', 'Animal'],
    ['Deficient Technique (Creo)', 'Deficient (Technique)', 'Creo'],
    ['deficient ignem', 'Deficient (Form)', 'Ignem'],
    ['Extractor of Herbam Vis', 'Extractor of (Form) Vis', 'Herbam'],
    ['Minor Magical Focus(certamen)\\*', 'Minor Magical Focus', 'Certamen'],
    ['Hatred (of serpents, major)', 'Hatred', 'Of serpents'],
    ['Great Quickness', 'Great (Characteristic)', 'Quickness'],
    ['Poor (Stamina)', 'Poor (Characteristic)', 'Stamina'],
    ['Ways of the Forest', 'Ways of the (Land)', 'Forest'],
    ['Necessary Magic Aura for Dowsing', 'Necessary (Realm) Aura for (Ability)', 'Magic'],
    ['Cyclic Magic (positive, summer)', 'Cyclic Magic, positive', 'Summer'],
    ['Cyclic Magic (negative)', 'Cyclic Magic, negative'],
    ['Proud (Major)', 'Proud'],
    ['Improved Characteristics (x2)', 'Improved Characteristics'],
    ['Affinity (Ignem)', 'Affinity with (Art)', 'Ignem'],
    ['Ignem Affinity', 'Affinity with (Art)', 'Ignem'],
    ['aff. Ig', 'Affinity with (Art)', 'Ignem'],
    ['Afinity with Intelligo', 'Affinity with (Art)', 'Intellego'],
    ['Affinity with Ignem (from her parens)', 'Affinity with (Art)', 'Ignem'],
    ['Affinity: Craft (Smith)', 'Affinity with (Ability)', 'Craft (Smith)'],
    ['Puissant with Ignem', 'Puissant (Art)', 'Ignem'],
    ['Puissant Ignem (Minor, Hermetic)', 'Puissant (Art)', 'Ignem'],
    ['Puisant Magic Theory', 'Puissant (Ability)', 'Magic Theory'],
    ['Magic Theory, Puissant', 'Puissant (Ability)', 'Magic Theory'],
    ['Puissant MT [Minor]', 'Puissant (Ability)', 'Magic Theory'],
    ['Puissant Creo - Minor', 'Puissant (Art)', 'Creo'],
    ['Deficiency in Auram', 'Deficient (Form)', 'Auram'],
    ['Great Sta', 'Great (Characteristic)', 'Stamina'],
    ['late bloomer', 'Late Bloomer'],
    ['BookLearner', 'Book Learner'],
    ['Well Travelled', 'Well-Traveled'],
    ['Gift, Gentle', 'Gentle Gift'],
    ['Inventive Genious', 'Inventive Genius'],
    ['Monastic Vows (Hermetic)', 'Monastic Vows, Hermetic'],
    ['Tough (Minor, General)', 'Tough'],
    ['Quiet Magic x2', 'Quiet Magic'],
    ['Major Potent Magic (fire)', 'Potent Magic', 'Fire'],
    ['Magical Focus (fire) (Major)', 'Major Magical Focus', 'Fire'],
    ['Magical Focus: swords', 'Minor Magical Focus', 'Swords'],
    ['The Gentle Gift +1', 'Gentle Gift'],
    ['Susceptible to Divine Power –4', 'Susceptibility to Divine Power'],
  ])('reads %s', (written, name, choice?) => {
    const found = findTrait(written)
    expect([found?.entry.name, found?.choice]).toEqual([name, choice])
  })

  test.each([
    'Hated by the Hawthorn',
    'Greater Leadership +6',
    'Poor Table Manners',
    'Careless Talker',
    'Rough',
    '',
  ])('leaves "%s" to the troupe', (written) => expect(findTrait(written)).toBeUndefined())

  test.each(['Quiet Magic (x2)', 'Quiet Magic ×2', '2x Quiet Magic', 'Quiet Magic (taken twice)'])(
    '%s is taken twice',
    (written) => expect(findTrait(written)).toMatchObject({ entry: { id: 'quiet-magic' }, times: 2 }),
  )

  test.each([
    ['Book Lerning', 'Book Learner'],
    ['Natural Affinity Ignem', 'Affinity with Ignem'],
    ['Genius', 'Inventive Genius'],
  ])('offers for %s what may have been meant', (written, meant) => {
    expect(findTrait(written)).toBeUndefined()
    expect(BOOKS.likelyTraits(written)).toContain(meant)
  })
})

test.each([
  ['parma', 'Parma Magica'],
  ['Latin', '(Dead Language)'],
  ['Welsh', '(Living Language)'],
  ['Craft: Goldsmith', 'Craft (Type)'],
  ['Order of Hermes Lore', '(Organization) Lore'],
  ['Bavaria Lore', '(Area) Lore'],
  ['Magic Lore', 'Magic Lore'],
  ['Ignem', undefined],
])('the Ability %s is listed as %s', (subject, name) => {
  expect(findAbility(subject)?.name).toBe(name)
})

test('Abilities keep one spelling and their type', () => {
  expect(subjectNamed("crafter's healing")).toBe('Crafter’s Healing')
  expect(isSupernatural('Enchanting Music')).toBe(true)
  expect(ABILITIES.martial).toEqual(['Bows', 'Great Weapon', 'Single Weapon', 'Thrown Weapon'])
})

test('a spell is found however its name is capitalised', () => {
  expect(findSpell("chirurgeon's healing touch")).toMatchObject({ level: 20, ritual: true })
  expect(findSpell('Pilum of Frost')).toBeUndefined()
})
