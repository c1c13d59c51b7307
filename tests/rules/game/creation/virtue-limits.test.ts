import { expect, test } from 'vitest'
import { TRAITS } from '#rules/catalogue/core/traits'
import { findTrait } from '#rules/catalogue/index'
import { create } from '#rules/game/creation/create'
import { brokenLimits } from '#rules/game/creation/limits'
import { COVENFOLK, NEWCOMERS } from '#saga/sample/covenfolk'
import { MAGI } from '#saga/sample/magi'
import { abilitiesOf } from '#saga/sample/person'
import { Build } from '#shared/build'
import { CHARACTERISTICS } from '#shared/character'
import { Table } from '../../../support/table'

const { world } = new Table()
const built = (template: string, names: string[], more = {}) => {
  const traits = names.map((written) => {
    const name = written.replace(/^\+/, '')
    return { name, kind: findTrait(name)!.entry.kind, free: name !== written }
  })
  return create(world, Build.parse({ template, house: 'Tytalus', traits, ...more }))
}
const said = (...args: Parameters<typeof built>) => built(...args).preview.warnings.map(({ text }) => text)

test('every name in the limits and in what is brought is in the catalogue, as it is spelt there', () => {
  const names = TRAITS.flatMap(({ limits: { needs = [], excludes = [], alongside = [] } = {}, brings }) =>
    [needs, excludes, alongside === 'any' ? [] : alongside, brings?.traits ?? []].flat(2),
  )
  const unread = names.filter((name) => {
    const found = findTrait(name)
    return found?.entry.name !== name && !/^(Puissant|Great) /.test(found?.entry.name ?? '')
  })
  expect(unread).toEqual([])
})

// prettier-ignore
test.each([
  ['grog', ['Nephilim'], 'Nephilim is only for a Mythic Companion.'],
  ['magus', ['Suppressed Gift', 'Feud'], 'At most 1 Story Flaw: this character has Suppressed Gift and Feud.'],
  ['magus', ['Minor Magical Focus'], 'Minor Magical Focus: In what?'],
  ['magus', ['Mythic Blood (fire)', 'Major Magical Focus (birds)'], 'At most 1 Magical Focus'],
  ['magus', ['Leper Magus'], 'Leper Magus needs Leprosy.'],
  ['magus', ['Vendetta'], 'Vendetta is only for House Verditius.'],
  ['magus', ['Wealthy'], 'Wealthy is only for companions.'],
  ['magus', ['Magical Air'], 'Magical Air and The Gift cannot be had together.'],
  ['magus', ['Incompatible Arts (InHe, InAn)', 'Deficient Auram'], 'cannot be had together.'],
  ['magus', ['Puissant Creo', 'Puissant Rego', 'Puissant Vim'], 'Puissant (Art) can be taken twice at most.'],
  ['magus', ['Quiet Magic (x3)'], 'Quiet Magic can be taken twice at most.'],
  ['magus', ['Self-Confident'], 'Self-Confident can be taken only once.'],
  ['magus', ['Diedne Magic'], 'is due a major flaw'],
  ['companion', ['Puissant Brawl', 'Puissant Brawl'], 'Puissant Brawl can be taken only once.'],
  ['companion', ['Covenfolk', 'Poor'], 'Covenfolk and Poor cannot be had together.'],
  ['companion', ['Knight', 'Peasant'], 'Choose one Social Status: Knight or Peasant.'],
  ['companion', ['Student of Faerie', 'Puissant Faerie Lore'], 'cannot be had together.'],
  ['companion', ['Magister in Artibus'], 'Magister in Artibus needs Latin 5.'],
  ['companion', ['Cathedral School Master'], 'needs an age of 30 years.'],
  ['companion', ['Supernatural Beauty'], 'Supernatural Beauty needs Presence of +1 or more.'],
  ['companion', ['Amorphous (Major)', 'Command Animals'], 'At most 5 points of Virtues can be Tainted.'],
  ['companion', ['Primogeniture Lineage'], 'Hermetic Virtues and Flaws need The Gift.'],
  ['grog', ['Temporal Influence'], 'Temporal Influence is only for magi'],
  ['mythic', ['Faerie Doctor'], 'Faerie Doctor needs Curse-Throwing.'],
])('a %s with %j is told: %s', (template, names, text) => expect(said(template, names).join('\n')).toContain(text))

// prettier-ignore
test.each([
  ['companion', ['Knight', 'Landed Noble', 'Puissant Brawl', 'Puissant Ride', 'Offensive to Animals']],
  ['companion', ['Templar Commander', 'Improved Characteristics (x3)']],
  ['magus', ['Baccalaureus', 'Mythic Blood (fire)', '+Proud', '+Minor Magical Focus (fire)', 'Weird Magic']],
  ['mythic', ['Faerie Doctor', 'Wise One', 'Curse-Throwing']],
  ['mythic', ['Faerie Doctor', 'Wise One', 'Curse-Throwing', '+Dowsing']],
])('a %s may have %j', (template, names) => {
  const { warnings } = built(template, names).preview
  expect(warnings.filter(({ step, text }) => step === 'traits' && !text.includes(' spent of '))).toEqual([])
})

// prettier-ignore
test.each([
  ['Strong Faerie Blood', { scores: expect.arrayContaining([expect.objectContaining({ name: 'Second Sight', score: 1 })]) }],
  ['Warped by Magic', { warping: { score: 1, extra: 0 } }],
  ['Black Sheep', { reputations: [{ points: 15 }] }],
  ['Demonic Blood', { facts: { might: 5, alignedWith: 'Infernal' } }],
  ['Berserk', { personality: [{ name: 'Angry', score: 2 }] }],
  ['Faerie Blood (Sidhe)', { characteristics: { pre: 1 } }],
  ['Giant Blood', { facts: { size: 2 }, characteristics: { str: 1, sta: 1 } }],
])('the builder gives what %s grants', (name, sheet) => expect(built('companion', [name]).sheet).toMatchObject(sheet))

test.each([
  ['Redcap', 'virtue Well-Traveled', 50],
  ['Simple Student (2)', 'virtue Simple Student (2)', 60],
])('%s brings the budget “%s” of %i', (name, id, xp) =>
  expect(built('companion', [name]).preview.budgets.find((one) => one.id === id)?.allowed.value).toBe(xp),
)

test.each([
  ['Sheltered Upbringing', 'Charm', 5, 'Charm 1 is above 0, the most with Sheltered Upbringing.'],
  ['Foreign Upbringing', 'French', 50, 'French 4 is above 3, the most with Foreign Upbringing.'],
  ['Magical Fascination', 'Magic Lore', 15, 'Magic Lore 2 is above 1, the most with Magical Fascination.'],
])('%s limits %s', (flaw, name, xp, text) =>
  expect(said('companion', [flaw], { spent: { laterLife: [{ name, xp }] } })).toContain(text),
)

test('nobody in the sample breaks a limit', () => {
  const table = new Table()
  const broken = [...MAGI, ...COVENFOLK, ...Object.values(NEWCOMERS)].flat().flatMap((person) => {
    const { name, age, facts, traits, characteristics = [] } = person
    const scores = Object.fromEntries(abilitiesOf(person).map((one) => [one.name, one.score]))
    const counts = Object.fromEntries(characteristics.map((score, place) => [CHARACTERISTICS[place], score]))
    const who = table.add(name, { kind: facts.kind, house: facts.house, age, traits, scores, counts })
    return brokenLimits(table.world, who).map((text) => `${name}: ${text}`)
  })
  expect(broken.join('\n')).toBe('')
})
