import { describe, expect, test } from 'vitest'
import { withVariant } from '#rules/editions/with-variant'
import { designSpell, guidelinesFor } from '#rules/game/laboratory/design'
import { spellModels } from '#rules/game/laboratory/models'
import { parseArts } from '#shared/arts'
import { SpellDraft } from '#shared/contract/laboratory'
import { Table } from '../../../support/table'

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
    // Faerie Magic: Road is as Voice, Fire as Moon, Bloodline as Structure, and a Bargain adds three magnitudes.
    ['Road/Fire/Bloodline', { base: 5 }, 45],
    ['Eye/Bargain, then Sun/Individual', { base: 5 }, 35],
  ])('%s from %j is level %i', (parameters, design, level) => {
    expect(designed(parameters, design).level?.value).toBe(level)
  })

  test.each([
    ['Touch/Year/Individual', 5, 'Duration Year needs a Ritual.'],
    ['Touch/Sun/Boundary', 5, 'Target Boundary needs a Ritual.'],
    ['Touch/Momentary/Individual', 50, 'A level over 50 needs a Ritual.'],
    ['Personal/Sun/Room', 5, 'A spell of Personal Range cannot have a container as its Target.'],
    ['Shadow/Sun/Individual', 5, 'Shadow is not a standard Range. Count it under Complexity.'],
    ['Touch/Until (the cock crows)/Individual', 5, 'Duration Until needs a Ritual.'],
    ['Touch/Year + 1/Individual', 5, 'Duration Year + 1 needs a Ritual.'],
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

describe('a guideline', () => {
  const from = (arts, guideline, parameters, use?) => {
    const base = guidelinesFor(world.rules, parseArts(arts)).find(({ name }) => name === guideline).level
    return designSpell(world.rules, draft(parameters, { base, guideline }, parseArts(arts)), use)
  }

  test('gives the level of the core book’s spell that follows it', () => {
    // Pilum of Fire is level 20. A ward’s level in the table is already for Touch, Ring and Circle.
    expect(from('CrIg', 'Flames of +15 damage', 'Voice/Momentary/Individual').level.value).toBe(20)
    expect(from('ReIg', 'Keeps out flames of +15 damage or less', 'Touch/Ring/Circle').level.value).toBe(25)
  })

  test('that heals needs a Ritual only when it is Momentary', () => {
    const healing = (duration) =>
      from('CrCo', 'A person’s Light Wound closes', `Touch/${duration}/Individual`)
    expect(healing('Momentary').ritual).toEqual(['A lasting change by Momentary Creo'])
    expect(healing('Sun').ritual).toEqual([])
  })

  test.each([
    ['spell', 'This guideline needs a Ritual.'],
    ['effect', 'This guideline needs a Ritual, which cannot be enchanted.'],
    ['spontaneous', 'This guideline needs a Ritual, which cannot be cast spontaneously.'],
  ])('that is always a Ritual warns as a %s', (use, warning) => {
    const { warnings } = from('CrIg', 'An elemental of fire comes to life', 'Touch/Sun/Individual', use)
    expect(warnings).toEqual([warning])
  })

  test('of other Arts is no guide', () => {
    const design = { base: 25, guideline: 'An elemental of water comes to life' }
    expect(designed('Touch/Sun/Individual', design).ritual).toEqual([])
  })

  test('says what Virtue it and its parameters need, and that a Circle has no size', () => {
    expect(designed('Road/Held/Circle', { base: 5, size: 1 })).toMatchObject({
      needs: ['Faerie Magic', 'Spell Timing'],
      warnings: ['A Circle needs no magnitudes for size.'],
    })
  })
})
