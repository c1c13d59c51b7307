import type { Designed, SpellDraft } from '#shared/contract/laboratory'
import type { Parameter } from '#shared/spell'
import { capitalised, counted, folded, signed } from '#shared/words'
import { artsOf } from '#rules/game/magic/arts'
import type { Ruleset } from '#rules/engine/ruleset'
import type { SpellBase } from '#rules/game/tables'
import { reckon, term, total } from '#rules/engine/total'

const KINDS: readonly Parameter[] = ['range', 'duration', 'target']
const WARD: SpellBase = { range: 'Touch', duration: 'Ring', target: 'Circle' }

/** A magnitude is five levels, but only one below level 5. */
export const stepped = (level: number, magnitudes: number): number => {
  const step = (level <= 5 ? level : 4 + level / 5) + magnitudes
  return Math.max(1, Math.round(step <= 5 ? step : 5 * (step - 4)))
}

/** The Range, Duration and Target at which a guideline of these Arts has its printed level. */
const baseOf = ({ tables }: Ruleset, spell: SpellDraft): SpellBase =>
  Object.assign(
    {},
    ...tables.spellBases.filter(
      ({ technique = spell.technique, form = spell.form }) =>
        technique === spell.technique && form === spell.form,
    ),
    spell.design?.ward && WARD,
  )

/** Stat blocks shorten the names: "Conc.", "Ind", "Arc". */
const named = ({ tables }: Ruleset, kind: Parameter, text = ''): string | undefined => {
  const [word = ''] = folded(text).split(' ')
  return word
    ? Object.keys(tables.spellParameters[kind]).find((name) => folded(name).startsWith(word))
    : undefined
}

/** Why a spell must be a Ritual, whatever its level. */
const ritualReasons = (rules: Ruleset, spell: SpellDraft): string[] => [
  ...(named(rules, 'duration', spell.duration) === 'Year' ? ['Duration Year'] : []),
  ...(named(rules, 'target', spell.target) === 'Boundary' ? ['Target Boundary'] : []),
]

/** The rules of spell design that a spell of this level breaks. An enchanted `effect` may pass level 50. */
export const spellFaults = (rules: Ruleset, spell: SpellDraft, level: number, effect = false): string[] => {
  const reasons = [...ritualReasons(rules, spell), ...(level > 50 && !effect ? ['A level over 50'] : [])]
  const contained = ['Circle', 'Room', 'Structure', 'Boundary'].includes(
    named(rules, 'target', spell.target) ?? '',
  )
  return [
    ...(spell.ritual && !effect
      ? []
      : reasons.map((reason) => `${reason} needs a Ritual${effect ? ', which cannot be enchanted' : ''}.`)),
    ...(spell.ritual && level < 20 ? ['A Ritual is at least level 20.'] : []),
    ...(contained && named(rules, 'range', spell.range) === 'Personal'
      ? ['A spell of Personal Range cannot have a container as its Target.']
      : []),
  ]
}

/** A spell's level from its guideline, step by step. Without a guideline, the level is as typed. */
export const designSpell = (rules: Ruleset, spell: SpellDraft, effect = false): Designed => {
  const { design } = spell
  const parameters = rules.tables.spellParameters
  const base = baseOf(rules, spell)
  const hint =
    !effect &&
    !spell.ritual &&
    spell.technique === 'Creo' &&
    named(rules, 'duration', spell.duration) === 'Momentary'
      ? 'If it makes or heals something for good, it must be a Ritual.'
      : null
  if (!design)
    return { level: null, warnings: spellFaults(rules, spell, spell.level ?? 20, effect), hint, parameters }

  const owner = rules.variants.findLast(({ tables }) => tables?.spellBases ?? tables?.spellParameters)
  const others = rules.variants.findLast((one) => one !== owner && one.tables?.spellBases)?.tables?.spellBases
  const usual = others ? baseOf({ ...rules, tables: { ...rules.tables, spellBases: others } }, spell) : base
  const unknown = KINDS.filter((kind) => spell[kind] && !named(rules, kind, spell[kind]))
  const steps = [
    ...KINDS.map((kind) => {
      const from = base[kind] ?? ''
      const to = named(rules, kind, spell[kind]) ?? from
      const start = parameters[kind][from] ?? 0
      const label = `${capitalised(kind)} ${to}${start ? `, from ${from}` : ''}`
      return term(
        label,
        (parameters[kind][to] ?? 0) - start,
        !design.ward && (start || from !== usual[kind]) ? owner?.tag : undefined,
      )
    }),
    term('Size', design.size ?? 0),
    term('Requisites', design.requisites ?? 0),
    term('Complexity', design.other ?? 0),
  ].filter(({ value }) => value !== 0)

  let magnitudes = 0
  const terms = steps.map(({ label, value, tag }) => {
    const before = stepped(design.base, magnitudes)
    magnitudes += value
    const steps = counted(Math.abs(value), 'magnitude').replace(/^\d+/, signed(value))
    return term(`${label} (${steps})`, stepped(design.base, magnitudes) - before, tag)
  })
  const level = reckon(
    rules,
    'spellLevel',
    total('Level', [term('Base level', design.base), ...terms]),
    { subjects: artsOf(spell), tags: [effect ? 'effect' : 'spell'] },
    spell.ritual ? [{ label: 'A Ritual is at least level 20', min: 20 }] : [],
  )
  const warnings = [
    ...unknown.map(
      (kind) => `${spell[kind]} is not a standard ${capitalised(kind)}. Count it under Complexity.`,
    ),
    ...spellFaults(rules, spell, level.value, effect),
  ]
  return { level, warnings, hint, parameters }
}
