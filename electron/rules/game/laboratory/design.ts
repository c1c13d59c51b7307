import type { Ruleset } from '#rules/engine/ruleset'
import { nonZero, reckon, term, total } from '#rules/engine/total'
import { artsOf } from '#rules/game/magic/arts'
import type { SpellBase } from '#rules/game/tables'
import type { SpellArts } from '#shared/arts'
import type { GuidelineItem } from '#shared/catalogue'
import type { Designed, SpellDraft, SpellUse } from '#shared/contract/laboratory'
import type { Printed } from '#shared/rulebooks'
import type { Design } from '#shared/spell'
import type { Total } from '#shared/total'
import { capitalised, counted, signed } from '#shared/words'
import { PARAMETER_KINDS, ratingOf, specialParameters } from './parameters'

const WARD: SpellBase = { range: 'Touch', duration: 'Ring', target: 'Circle' }
const CONTAINERS = ['Circle', 'Room', 'Structure', 'Boundary']

/** A magnitude is five levels, but only one below level 5. */
export const stepped = (level: number, magnitudes: number): number => {
  const step = (level <= 5 ? level : 4 + level / 5) + magnitudes
  return Math.max(1, Math.round(step <= 5 ? step : 5 * (step - 4)))
}

export const sameArts = (one: SpellArts, other: SpellArts): boolean =>
  one.technique === other.technique && one.form === other.form

/** Those on offer for a Technique and Form: the General ones, and then the rest from the lowest. */
export const guidelinesFor = ({ catalogue }: Ruleset, arts: SpellArts): (GuidelineItem & Printed)[] =>
  catalogue
    .items('guidelines')
    .filter((one) => sameArts(one, arts))
    .sort((a, b) => (a.level ?? 0) - (b.level ?? 0))

/** Neighbouring guidelines differ by a word or a figure, so the name is taken exactly. */
const guidelineOf = ({ catalogue }: Ruleset, spell: SpellDraft): GuidelineItem | undefined => {
  const name = spell.design?.guideline
  return name
    ? catalogue.all('guidelines').find((one) => one.name === name && sameArts(one, spell))
    : undefined
}

/** The Range, Duration or Target that the guideline's own level already includes. */
const includedIn = (rules: Ruleset, spell: SpellDraft): SpellBase => {
  const guideline = guidelineOf(rules, spell)
  const own = PARAMETER_KINDS.flatMap((kind) => {
    const name = ratingOf(rules, kind, guideline?.[kind])?.name
    return name ? [[kind, name]] : []
  })
  return { ...(spell.design?.ward && WARD), ...Object.fromEntries(own) }
}

/** The Range, Duration and Target that the guidelines of these Arts assume. */
const assumedBy = (bases: readonly SpellBase[], spell: SpellDraft): SpellBase =>
  Object.assign(
    {},
    ...bases.filter(({ technique = spell.technique, form = spell.form }) =>
      sameArts({ technique, form }, spell),
    ),
  )

/** A spell without a Duration has its guideline's, which is Momentary. */
const isMomentary = (rules: Ruleset, { duration }: SpellDraft): boolean =>
  !duration || ratingOf(rules, 'duration', duration)?.name === 'Momentary'

/** Why a spell must be a Ritual. An enchanted effect may pass level 50. */
const ritualReasons = (rules: Ruleset, spell: SpellDraft, level: number, use: SpellUse): string[] => {
  const guideline = guidelineOf(rules, spell)
  return [
    ...PARAMETER_KINDS.map((kind) => {
      const { name, ritual } = ratingOf(rules, kind, spell[kind]) ?? {}
      return ritual && `${capitalised(kind)} ${name}`
    }),
    guideline?.ritual && 'This guideline',
    guideline?.lasting && isMomentary(rules, spell) && 'A lasting change by Momentary Creo',
    level > 50 && use !== 'effect' && 'A level over 50',
  ].filter((reason) => typeof reason === 'string')
}

const NO_RITUAL: Record<SpellUse, string> = {
  spell: '',
  effect: ', which cannot be enchanted',
  spontaneous: ', which cannot be cast spontaneously',
}

/** The rules of spell design that a spell of this level breaks. */
export const spellFaults = (
  rules: Ruleset,
  spell: SpellDraft,
  level: number,
  use: SpellUse = 'spell',
): string[] => {
  const contained = CONTAINERS.includes(ratingOf(rules, 'target', spell.target)?.name ?? '')
  return [
    ...(spell.ritual && use === 'spell'
      ? []
      : ritualReasons(rules, spell, level, use).map(
          (reason) => `${reason} needs a Ritual${NO_RITUAL[use]}.`,
        )),
    ...(spell.ritual && level < 20 ? ['A Ritual is at least level 20.'] : []),
    ...(contained && ratingOf(rules, 'range', spell.range)?.name === 'Personal'
      ? ['A spell of Personal Range cannot have a container as its Target.']
      : []),
  ]
}

const levelOf = (rules: Ruleset, spell: SpellDraft, design: Design, use: SpellUse): Total => {
  const included = includedIn(rules, spell)
  const assumed = assumedBy(rules.tables.spellBases, spell)
  const owner = rules.variants.findLast(({ tables }) => tables?.spellBases ?? tables?.spellParameters)
  const others = rules.variants.findLast((one) => one !== owner && one.tables?.spellBases)?.tables?.spellBases
  const usual = others ? assumedBy(others, spell) : assumed
  const steps = nonZero([
    ...PARAMETER_KINDS.map((kind) => {
      const from = included[kind] ?? assumed[kind]
      const start = ratingOf(rules, kind, from)?.magnitudes ?? 0
      const { name = from, magnitudes = start } = ratingOf(rules, kind, spell[kind]) ?? {}
      return term(
        `${capitalised(kind)} ${name}${start ? `, from ${from}` : ''}`,
        magnitudes - start,
        !included[kind] && (start || from !== usual[kind]) ? owner?.tag : undefined,
      )
    }),
    term('Size', design.size ?? 0),
    term('Requisites', design.requisites ?? 0),
    term('Complexity', design.other ?? 0),
  ])

  let magnitudes = 0
  const terms = steps.map(({ label, value, tag }) => {
    const before = stepped(design.base, magnitudes)
    magnitudes += value
    const steps = counted(Math.abs(value), 'magnitude').replace(/^\d+/, signed(value))
    return term(`${label} (${steps})`, stepped(design.base, magnitudes) - before, tag)
  })
  return reckon(
    rules,
    'spellLevel',
    total('Level', [term('Base level', design.base), ...terms]),
    { subjects: artsOf(spell), tags: [use === 'effect' ? 'effect' : 'spell'] },
    spell.ritual ? [{ label: 'A Ritual is at least level 20', min: 20 }] : [],
  )
}

/** The Virtues and discoveries without which its guideline, Range, Duration or Target cannot be used. */
export const needsOf = (rules: Ruleset, spell: SpellDraft): string[] => [
  ...new Set(
    [guidelineOf(rules, spell), ...PARAMETER_KINDS.map((kind) => ratingOf(rules, kind, spell[kind]))].flatMap(
      (one) => one?.needs || [],
    ),
  ),
]

const idleSize = (rules: Ruleset, { technique, target, design }: SpellDraft): string[] =>
  design?.size && (technique === 'Intellego' || ratingOf(rules, 'target', target)?.name === 'Circle')
    ? [`${technique === 'Intellego' ? 'An Intellego spell' : 'A Circle'} needs no magnitudes for size.`]
    : []

/** A spell's level from its guideline, step by step. Without a base level, the level is as typed. */
export const designSpell = (rules: Ruleset, spell: SpellDraft, use: SpellUse = 'spell'): Designed => {
  const level = spell.design ? levelOf(rules, spell, spell.design, use) : null
  const reached = level?.value ?? spell.level ?? 20
  const ritual = ritualReasons(rules, spell, reached, use)
  const unknown = PARAMETER_KINDS.filter(
    (kind) => level && spell[kind] && !ratingOf(rules, kind, spell[kind]),
  )
  const mayLast =
    use === 'spell' && spell.technique === 'Creo' && Boolean(spell.duration) && isMomentary(rules, spell)
  return {
    level,
    ritual,
    needs: needsOf(rules, spell),
    warnings: [
      ...unknown.map(
        (kind) => `${spell[kind]} is not a standard ${capitalised(kind)}. Count it under Complexity.`,
      ),
      ...spellFaults(rules, spell, reached, use),
      ...idleSize(rules, spell),
    ],
    hint:
      mayLast && !spell.ritual && !ritual.length
        ? 'If it makes or heals something for good, it must be a Ritual.'
        : null,
    parameters: rules.tables.spellParameters,
    special: specialParameters(rules),
  }
}
