import { expect, test } from 'vitest'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { faultsIn, labOf, labUpkeeps } from '#rules/game/laboratory/labs'
import { labView } from '#rules/game/laboratory/view'
import { bench, named } from '../../../support/laboratory'
import { warnings } from '../../../support/table'

const viewOf = (table) => labView(table.world, labOf(table.state, table.who('Magus')))
const on = (name, art, points = 1) => ({ name, points: [{ on: art, points }] })
const specializations = (view) =>
  Object.fromEntries(view.specializations.map(({ label, value }) => [label, value]))

// Covenants, Example Laboratories: General Quality, Upkeep, Safety, Warping, Health and Aesthetics.
// prettier-ignore
test.each([
  ['Carolus Furax', 0, 0, named('Dedicated Building', 'Decaying'), [-1, 0, -1, 0, 0, 0], { Perdo: 2, Rego: 1 }],
  ['Ricardus Caespuus', 0, 1, [
    on('Lesser Feature', 'Herbam'), on('Idyllic Surroundings', 'Herbam'), on('Infested', 'Herbam'), on('Lesser Focus', 'Herbam', 2),
    on('Disorganized', 'Experimentation'), on('Magic Item', 'Experimentation'), on('Magic Item', 'Herbam', 2),
    ...named('Pot Plants', 'Dedicated Building', 'Superior Equipment'),
  ], [0, 4, 0, 0, 2, 2], { Experimentation: 2, 'Vis Extraction': 1, Rego: 1, Herbam: 8 }],
  ['the Sphinx', 0, 0, [
    on('Greater Feature', 'Rego', 3), on('Natural Environment', 'Ignem', 3), on('Uneven Floor', 'Muto'), on('Greater Focus', 'Rego', 4),
    { ...on('Site of Legend', 'Mentem', 2), modifiers: { warping: 1 } }, ...named('Spacious', 'Haunted', 'Vulnerable', 'Undecorated', 'Outdoors'),
  ], [-3, 1, 0, 2, -3, -2], { Muto: 1, Rego: 6, Ignem: 2, Mentem: 3 }],
  ['Lutisse', -2, 1, [
    on('Lesser Feature', 'Muto'), on('Lesser Feature', 'Herbam'), on('Lesser Guardian', 'Animal'), on('Faerie Ingredients', 'Herbam'),
    on('Infested', 'Animal'), on('Lesser Focus', 'Muto', 2),
    ...named('Dedicated Building', 'Elevated', 'Shrouded', 'Inferior Equipment', 'Inferior Tools', 'Low Ceiling', 'Missing Sanctum Marker'),
    ...named('Uneven Floor', 'Defective Heating', 'Defective Lighting', 'Diminutive'),
  ], [-4, -4, -3, 2, -2, -1], { Experimentation: 1, Muto: 3, Rego: 1, Animal: 2, Herbam: 2 }],
])('the laboratory of %s has its printed figures', (_, size, refinement, traits, scores, points) => {
  const view = viewOf(bench({ size: -1 }, { size, refinement, traits }))
  expect(Object.values(view.scores).slice(2).map(({ value }) => value)).toEqual(scores)
  expect(specializations(view)).toMatchObject(points)
})

test('an Airborne laboratory helps Auram by 4, and costs a point of Upkeep', () => {
  const table = bench({}, { traits: named('Airborne') })
  const totalIn = (form) => labTotal(table.world, table.who('Magus'), { technique: 'Rego', form }).value
  expect([totalIn('Terram'), totalIn('Auram')]).toEqual([20, 24])
  expect(viewOf(table)).toMatchObject({
    scores: { safety: { value: -2 }, warping: { value: 2 } },
    warnings: [],
  })
  expect(labUpkeeps(table.state, table.world.rules)).toMatchObject([{ upkeep: 1 }])
})

test('Palatial places two points on Teaching, and leaves one to the owner', () => {
  const faults = (trait) => {
    const table = bench({}, { size: 3, traits: [trait] })
    return faultsIn(labOf(table.state, table.who('Magus')).lab, table.world.rules)
  }
  expect(faults({ name: 'Palatial' })).toEqual(['Palatial gives 1 Specialization point; 0 placed.'])
  expect(faults(on('Palatial', 'Imaginem'))).toEqual([])
})

test('a Diminutive laboratory hinders only someone of Size 0 or more', () => {
  const totalAt = (size) => {
    const table = bench({ size }, { size: -1, traits: named('Diminutive') })
    const { value } = labTotal(table.world, table.who('Magus'), { technique: 'Rego', form: 'Vim' })
    return [value, viewOf(table).scores.safety.value]
  }
  expect([totalAt(-1), totalAt(0)]).toEqual([
    [25, 0],
    [24, -2],
  ])
})

test('no vis is extracted in a Mental Construct', () => {
  const table = bench({}, { size: -3, traits: named('Mental Construct') })
  expect(warnings(table.preview({ kind: 'extract', who: 'Magus' }))).toContain(
    'Tower allows no work of this kind: Vis Extraction.',
  )
})
