import { describe, expect, test } from 'vitest'
import { rulesetFor } from '#rules/assemble'
import { withVariant } from '#rules/editions/with-variant'
import type { Variant } from '#rules/engine/ruleset'
import { blankCharacter, emptyState } from '#rules/engine/state'
import { reckon, total } from '#rules/engine/total'
import { create } from '#rules/game/creation/create'
import { Build } from '#shared/build'
import { DARIUS, flaw, spent, virtue } from '../../../support/darius'
import { season } from '../../../support/saga'

const momentWith = (...variants: Variant[]) => ({
  state: emptyState(new Map()),
  rules: variants.reduce(withVariant, rulesetFor(5)),
  season: season('Spring 1220'),
  opens: 'spring' as const,
})

const built = (build: object, ...variants: Variant[]) => {
  const { sheet, preview } = create(momentWith(...variants), Build.parse({ template: 'companion', ...build }))
  return {
    sheet,
    preview,
    allowed: (id: string) => preview.budgets.find((one) => one.id === id)?.allowed.value,
    score: (name: string) => sheet.scores.find((one) => one.name === name),
    warnings: preview.warnings.map(({ text }) => text).join('\n'),
  }
}

describe('Core book, Darius of Flambeau', () => {
  test('at his Gauntlet he has spent every point and broken no rule', () => {
    const { preview } = built(DARIUS)
    expect(preview.warnings).toEqual([])
    expect(preview.age).toBe(25)
    expect(preview.budgets.map(({ spent }) => spent)).toEqual([10, 10, 7, 45, 75, 240, 120, 0])
    expect(preview.budgets.filter(({ left }) => left)).toEqual([])
  })

  test('37 xp and an Affinity make Perdo 10 (1); his Virtues start Abilities and Masteries at 1', () => {
    const { score } = built(DARIUS)
    expect(score('Perdo')).toMatchObject({ score: 10, extra: 1 })
    const names = ['German', 'Premonitions', 'Second Sight', 'Mastery: Dust to Dust']
    expect(names.map((name) => score(name)?.score)).toEqual([5, 1, 1, 1])
  })

  test('his highest spell level is Technique + Form + 11', () => {
    const { spells = [] } = built(DARIUS).preview.pools.find(({ id }) => id === 'spells') ?? {}
    // Perdo 13 with Puissant; Corpus 2, Aquam 0.
    expect([spells[0]?.cap.value, spells[2]?.cap.value]).toEqual([26, 24])
  })

  test('eight years give 240 points and one in the laboratory none; 30 xp take Creo 5 only to 9', () => {
    const after = spent({ Creo: 30, Corpus: 88, 'Parma Magica': 25 })
    const { allowed, score, preview } = built({
      ...DARIUS,
      yearsAfter: 9,
      labYears: 1,
      spent: { ...DARIUS.spent, after },
    })
    expect([preview.age, allowed('after')]).toEqual([34, 240])
    expect(['Creo', 'Corpus', 'Parma Magica'].map((name) => score(name)?.score)).toEqual([9, 13, 3])
    expect(built({ ...DARIUS, yearsAfter: 1, labSeasons: 2 }).allowed('after')).toBe(10)
  })
})

describe('Core book, budgets and caps', () => {
  test.each([
    [29, 5],
    [30, 6],
    [35, 6],
    [36, 7],
    [40, 7],
    [41, 8],
    [45, 8],
    [46, 9],
  ])('at %i an Ability is at most %i', (age, cap) =>
    expect(built({ age }).preview.abilityCap.value).toBe(cap),
  )

  test.each([
    ['Wealthy', 'laterLife', 400],
    ['Poor', 'laterLife', 200],
    ['Savantism', 'laterLife', 150],
    ['Feral Upbringing', 'childhood', 120],
    ['Improved Characteristics', 'characteristics', 10],
    ['Weak Characteristics', 'characteristics', 4],
    ['Warrior', 'virtue Warrior', 50],
    ['Magister in Artibus', 'virtue Magister in Artibus', 240],
  ])('at 25, %s makes %s %i', (name, id, points) =>
    expect(built({ traits: [virtue(name)] }).allowed(id)).toBe(points),
  )

  test('a weak parens leaves 180 xp and 90 levels', () => {
    const { allowed } = built({ template: 'magus', traits: [flaw('Weak Parens')] })
    expect([allowed('apprenticeship'), allowed('spells')]).toEqual([180, 90])
  })

  test('an Affinity lifts the cap by two, and the buttons know what the next score takes', () => {
    const laterLife = spent({ Hunt: 94, Ride: 105 })
    const { warnings, preview } = built({ traits: [virtue('Affinity with Hunt')], spent: { laterLife } })
    expect(warnings).not.toContain('Hunt')
    expect(warnings).toContain('Ride 6 is above 5')
    expect(preview.pools[1]?.rows).toMatchObject([
      { score: 7, raise: 120 },
      { score: 6, raise: 140, lower: 75 },
    ])
  })

  test('Martial Abilities need a Virtue, and its pool buys nothing else', () => {
    const laterLife = spent({ Bows: 5 })
    expect(built({ spent: { laterLife } }).warnings).toContain('Bows cannot be bought')
    const { warnings } = built({
      traits: [virtue('Warrior')],
      spent: { laterLife, 'virtue Warrior': spent({ Charm: 5 }) },
    })
    expect(warnings).not.toContain('Bows')
    expect(warnings).toContain('Warrior: Charm cannot be bought')
  })

  test('Great Strength and Giant Blood add to what was bought', () => {
    const traits = [virtue('Great Strength'), virtue('Great Strength'), virtue('Giant Blood', 'major')]
    const { sheet } = built({ traits, characteristics: { str: 3 } })
    expect([sheet.characteristics.str, sheet.characteristics.sta, sheet.facts.size]).toEqual([6, 1, 2])
    expect(built({ traits, characteristics: { str: 2 } }).warnings).toContain('needs Strength bought at +3')
  })

  test('Elemental Magic gives each element half of what the others were given', () => {
    const apprenticeship = spent({ Aquam: 10, Auram: 10, Terram: 10, Ignem: 21 })
    const { score } = built({
      template: 'magus',
      traits: [virtue('Elemental Magic', 'major')],
      spent: { apprenticeship },
    })
    // 21 + 15 = 36, and 10 + 21 = 31.
    expect([score('Ignem'), score('Aquam')]).toMatchObject([
      { score: 8, extra: 0 },
      { score: 7, extra: 3 },
    ])
  })

  test('a child’s penalty is not stored in the scores', () =>
    expect(built({ age: 9, characteristics: { int: 2 } }).sheet.characteristics.int).toBe(2))

  test('Houses bring their Virtues', () => {
    const tytalus = built({ template: 'magus', house: 'Tytalus' })
    expect(tytalus.preview.confidence).toEqual({ score: 2, points: 5 })
    expect(built({ template: 'magus', house: 'Criamon' }).score('Enigmatic Wisdom')?.score).toBe(1)
    expect(built({ template: 'magus', house: 'Jerbiton' }).warnings).toContain('is due a minor virtue')
  })

  test('a grog is held to a grog’s limits, and a Mythic Companion doubles his Flaws', () => {
    const traits = [flaw('Enemies', 'major'), flaw('Lame'), virtue('The Gift', 'free')]
    const { warnings } = built({ template: 'grog', traits })
    for (const words of ['Flaws: 4 spent of 3', 'no Major', 'no Story', 'The Gift', 'Loyal'])
      expect(warnings).toContain(words)
    expect(built({ template: 'mythic', traits }).allowed('virtues')).toBe(8)
  })
})

test('a variant replaces budgets, adds checks, and changes the catalogue', () => {
  const entry = { kind: 'virtue', sizes: ['minor'], type: 'General', line: '' } as const
  const variant: Variant = {
    label: 'Test',
    creation: { characteristicPoints: 9 },
    creationChecks: [({ age }) => (age < 30 ? [{ step: 'concept', text: 'Too young.' }] : [])],
    catalogue: {
      traits: {
        hide: ['Warrior'],
        items: [
          { ...entry, sizes: ['minor'], name: 'Prenticed', points: 2, xp: 35 },
          { ...entry, sizes: ['minor'], name: 'Good Teacher', modifiers: [{ total: 'bookQuality', add: 1 }] },
        ],
      },
    },
  }
  const { allowed, warnings } = built({ traits: [virtue('Prenticed'), virtue('Warrior')] }, variant)
  expect(['characteristics', 'virtue Prenticed', 'virtue Warrior'].map(allowed)).toEqual([9, 35, undefined])
  expect(warnings).toContain('Virtues: 3 spent of 0')
  expect(warnings).toContain('Too young.')
  const { rules } = momentWith(variant)
  expect(
    rules.catalogue.items('traits').filter(({ name }) => /^(Warrior|Prenticed)$/.test(name)),
  ).toHaveLength(1)
  const who = blankCharacter('a', 'A', 0)
  who.traits.set('t', { name: 'Good Teacher', kind: 'virtue' })
  expect(reckon(rules, 'bookQuality', total('Quality', []), { who }).value).toBe(1)
})
