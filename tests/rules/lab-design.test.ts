import { describe, expect, test } from 'vitest'
import { withVariant } from '#rules/editions/with-variant'
import { designSpell } from '#rules/game/laboratory/design'
import { spellModels } from '#rules/game/laboratory/models'
import { SpellDraft } from '#shared/contract/laboratory'
import { Table } from './support'

const { world } = new Table()
const draft = (parameters: string, design: object, more = {}) => {
  const [range, duration, target] = parameters.split('/')
  return SpellDraft.parse({ technique: 'Creo', form: 'Ignem', range, duration, target, design, ...more })
}
const designed = (...given: Parameters<typeof draft>) => designSpell(world.rules, draft(...given))

describe('Core book, Changing Ranges, Durations, and Targets', () => {
  test.each([
    ['Voice/Sun/Group', { base: 1 }, 15],
    ['Sight/Moon/Room', { base: 1 }, 25],
    ['Personal/Conc./Ind', { base: 1 }, 2],
    ['Voice/Momentary/Individual', { base: 10 }, 20],
    ['Touch/Momentary/Individual', { base: 4, size: 2, requisites: 1 }, 20],
    ['Personal/Moon/Individual', { base: 20, ward: true }, 20],
  ])('%s from %j is level %i', (parameters, design, level) => {
    expect(designed(parameters, design).level?.value).toBe(level)
  })

  test.each([
    ['Touch/Year/Individual', 5, 'Duration Year needs a Ritual.'],
    ['Touch/Sun/Boundary', 5, 'Target Boundary needs a Ritual.'],
    ['Touch/Momentary/Individual', 50, 'A level over 50 needs a Ritual.'],
    ['Personal/Sun/Room', 5, 'A spell of Personal Range cannot have a container as its Target.'],
    ['Road/Sun/Individual', 5, 'Road is not a standard Range. Count it under Complexity.'],
  ])('%s from base %i warns: %s', (parameters, base, warning) => {
    expect(designed(parameters, { base }).warnings).toEqual([warning])
  })

  test('level 50 and Vision need no Ritual, and a Ritual is at least level 20', () => {
    expect(designed('Personal/Momentary/Vision', { base: 30 })).toMatchObject({
      level: { value: 50 },
      warnings: [],
    })
    expect(designed('Touch/Momentary/Individual', { base: 4 }, { ritual: true }).level?.value).toBe(20)
  })

  test('a house rule can raise the base Range of one pair of Arts', () => {
    const spellBases = [
      ...world.rules.tables.spellBases,
      { technique: 'Creo', form: 'Ignem', range: 'Touch' } as const,
    ]
    const rules = withVariant(world.rules, { label: 'Ours', tag: 'house rule', tables: { spellBases } })
    const level = (form: string) => designSpell(rules, draft('Voice', { base: 10 }, { form })).level
    expect(level('Ignem')).toMatchObject({ value: 15, terms: [{}, { tag: 'house rule' }] })
    expect(level('Aquam')?.value).toBe(20)
  })

  test('a design that starts from the catalogue comes to the printed level', () => {
    const models = spellModels(world).filter(({ design }) => design)
    expect(models.length).toBeGreaterThan(250)
    for (const spell of models)
      expect(designSpell(world.rules, spell).level?.value, spell.name).toBe(spell.level)
  })
})
