import { expect, test } from 'vitest'
import { count } from '#rules/engine/state'
import { agingPace } from '#rules/game/aging/aging-roll'
import { scoreInUse } from '#rules/game/characters/scores'
import { create } from '#rules/game/creation/create'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import { offersFor } from '#rules/game/seasons/offers'
import { yearlyWarping } from '#rules/game/warping/yearly'
import { Build } from '#shared/build'
import { Table, warnings } from '../../../support/table'
import { details, SCORES, spell, tableOf, valueOf, vis, who } from './support'

test('Numera’s Rote Lab Total is 50, and allows level 10', () => {
  const table = tableOf(
    {
      counts: { int: 3 },
      scores: { Creo: 14, Ignem: 12, 'Magic Theory': 6, 'Artes Liberales': 6 },
      traits: ['Hermetic Numerology'],
    },
    5,
  )
  const rote = (level) =>
    table.preview({
      kind: 'invent',
      who,
      spell: spell('Creo', 'Ignem', level),
      rote: true,
      numerologistsBook: 'lesser',
    })
  expect([valueOf(rote(10)), warnings(rote(10)), warnings(rote(15))]).toEqual([
    50,
    [],
    [expect.stringContaining('level 10 at most')],
  ])
})

// prettier-ignore
test.each([
  ['Hermetic Theurgy', { realmLore: 'Magic Lore', names: 9 }, 4 + 6 + 4],
  ['Hermetic Synthemata', { inPlaceOfTheory: 'Magic Lore', nameHiding: 5 }, 6 - 5],
  ['Faerie Magic', { inPlaceOfTheory: 'Faerie Magic' }, 7],
  ['Sensory Magic', { spell: spell('Perdo', 'Mentem', 5, { target: 'Sound' }) }, 4 + 5],
  ['Sensory Magic', { spell: spell('Intellego', 'Vim', 5, { target: 'Vision' }) }, 4 + 5],
  ['Sensory Magic', {}, 4],
])('%s with %j gives a Lab Total of %i', (virtue, more, expected) =>
  expect(valueOf(tableOf({ scores: SCORES, traits: [virtue] }).preview({ kind: 'invent', who, spell: spell('Muto', 'Vim', 5), ...more }))).toBe(expected),
)

test('three charms of two categories add 10, and Inscription on the Soul doubles the pace', () => {
  const table = tableOf({
    scores: { ...SCORES, Muto: 20 },
    traits: ['Symbolic Magic', 'Inscription on the Soul'],
  })
  table.play({ kind: 'item', holder: who, device: { name: 'Body', capacity: 15, talismanOf: who } })
  const work = table.spend({
    kind: 'instil',
    who,
    item: 'Body',
    power: { spell: spell('Muto', 'Vim', 30) },
    charms: 3,
    charmCategories: 2,
  })
  expect([valueOf(work), [...table.who(who).projects.values()][0].points]).toEqual([24 + 5 + 10, 18])
})

test('Criamon’s stations stop aging for a Warping Point a year, and put Enigmatic Wisdom for Medicine', () => {
  const table = tableOf({
    age: 60,
    scores: { 'Enigmatic Wisdom': 5, Chirurgy: 6 },
    traits: ['Perfect Tool', 'Spiritual Nourishment'],
  })
  const [{ world }, maga] = [table, table.who(who)]
  expect([agingPace(world, maga), yearlyWarping(world, maga).value]).toEqual([0, 1])
  expect(['Medicine', 'Chirurgy'].map((ability) => scoreInUse(world.rules, maga, ability).value)).toEqual([
    5, 6,
  ])
})

test.each([
  [
    'Heartbeast',
    { kind: 'bindFamiliar', familiar: { name: 'Cat', technique: 'Rego', form: 'Animal' } },
    'cannot bind',
  ],
  [
    'Averse to Risk',
    { kind: 'invent', spell: spell('Creo', 'Vim', 5), experiment: true },
    'never experiments',
  ],
  ['Prone to Chance', { kind: 'invent', spell: spell('Creo', 'Vim', 5) }, 'must experiment'],
])('%s warns of what it forbids', (trait, work, words) =>
  expect(warnings(tableOf({ traits: [trait] }).preview({ who, ...work })).join()).toContain(words),
)

test('a Mystery’s work is offered only where someone has it, and each of its offers can be weighed', () => {
  expect(offeredKinds(tableOf({}).world)).not.toContain('elixir')
  const traits = [
    'Lesser Elixir',
    'Items of Quality',
    'Automata',
    'Item Attunement',
    'Becoming',
    'Awakening',
    'Wilding',
  ]
  const table = tableOf({ age: 40, longevity: 5, house: 'Verditius', traits })
  const kindOf = (text) =>
    offersFor({ ...table.world, who: table.who(who), text, others: [] }).offers[0].activity.kind
  expect(
    ['elixir', 'quality', 'automaton', 'attuned', 'become', 'awaken', 'wilding', 'initiate runes'].map(
      kindOf,
    ),
  ).toEqual(['elixir', 'qualityItem', 'automaton', 'openAttuned', 'become', 'awaken', 'wilding', 'initiate'])
})

test('Ulf refines his shadow wolf with a Power, and then its Size', () => {
  const scores = { 'House Bjornaer Lore': 5, Rego: 12, Animal: 12 }
  const table = tableOf({ traits: ['Heartbeast', 'Mystery of the Anima'], counts: { pre: 2 }, scores })
  const power = {
    refinement: 'minorPower',
    name: 'Shadow step',
    technique: 'Rego',
    form: 'Animal',
    level: 20,
  }
  const first = table.spend({ kind: 'refine', who, ...power, earlier: 9 })
  expect([details(first)[0], vis(first), count(table.who(who), 'warping')]).toEqual([
    '17 against 12',
    { Animal: -7 },
    1,
  ])
  const size = { kind: 'refine', who, refinement: 'size', parts: [{ kind: 'quest' }] }
  expect(warnings(table.preview(size))[0]).toContain('17 falls short of 18')
  const apt = { ...size, parts: [...size.parts, { kind: 'sympathy', bonus: 3 }] }
  expect(vis(table.spend(apt, { script: [7] }))).toEqual({ Muto: -6 })
  expect(details(table.preview(apt))[0]).toBe('20 against 21')
})

test('a poorly trained hedge wizard has 50 xp fewer, each time', () => {
  const allowed = (times) => {
    const traits = Array.from({ length: times }, () => ({ name: 'Poorly Trained Magician', kind: 'flaw' }))
    const { preview } = create(new Table().world, Build.parse({ template: 'companion', age: 25, traits }))
    return preview.budgets.find(({ label }) => label === 'Later life').allowed.value
  }
  expect([0, 1, 2].map(allowed)).toEqual([300, 250, 200])
})
