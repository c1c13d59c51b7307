import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { die } from '#rules/game/characters/events'
import { hasMark, traitTerms } from '#rules/game/characters/traits'
import { sumOf } from '#shared/collections'
import { numberAt } from '#shared/made'
import { type Severity, SEVERITY_NAMES, type Wound } from '#shared/topics/combat'
import type { Term } from '#shared/total'
import { counted } from '#shared/words'

/** An Incapacitating Wound has no penalty, since it allows no action at all. */
export const WOUND_PENALTIES = { light: -1, medium: -3, heavy: -5 } as const

/** By the number of levels lost. Past the last, the character is unconscious. */
export const FATIGUE_LEVELS = [
  ['Fresh', 0],
  ['Winded', 0],
  ['Weary', -1],
  ['Tired', -3],
  ['Dazed', -5],
] as const

export const woundName = (severity: Severity): string => `${SEVERITY_NAMES[severity]} Wound`

const sum = (terms: readonly Term[]): number => sumOf(terms, ({ value }) => value)

/** Enduring Constitution and its opposite change a penalty, and never make one or turn one into a bonus. */
const withTolerance = (rules: Ruleset, who: Character, terms: Term[]): Term[] =>
  sum(terms)
    ? [
        ...terms,
        ...traitTerms(rules, 'tolerance', { who }).map(({ label, add = 0 }) =>
          term(label, Math.min(add, -sum(terms))),
        ),
      ]
    : []

export const woundTerms = (
  rules: Ruleset,
  who: Character,
  wounds: readonly Wound[] = [...who.wounds.values()],
): Term[] =>
  withTolerance(
    rules,
    who,
    (['light', 'medium', 'heavy'] as const).flatMap((severity) => {
      const held = wounds.filter((wound) => wound.severity === severity).length
      return held ? term(counted(held, woundName(severity)), held * WOUND_PENALTIES[severity]) : []
    }),
  )

export const woundPenalty = (rules: Ruleset, who: Character, wounds?: readonly Wound[]): number =>
  sum(woundTerms(rules, who, wounds))

export const levelsLost = ({ rules, season }: Pick<World, 'rules' | 'season'>, who: Character): number =>
  Math.max(
    who.fatigue.get(`${season}`) ?? 0,
    reckon(rules, 'leastFatigue', total('Lasting Fatigue', []), { who }, [
      { label: 'Unconscious', max: FATIGUE_LEVELS.length },
    ]).value,
  )

export const fatigueTerms = (rules: Ruleset, who: Character, lost: number): Term[] =>
  withTolerance(
    rules,
    who,
    FATIGUE_LEVELS.slice(0, lost + 1)
      .slice(-1)
      .map(([name, penalty]) => term(name, penalty)),
  )

export const fatiguePenalty = (rules: Ruleset, who: Character, lost: number): number =>
  sum(fatigueTerms(rules, who, lost))

/** Gives someone a wound, as one part of any entry. A fatal one is a death. */
export const inflict = (
  context: Context,
  out: Outcome,
  who: Character,
  dealt: Severity | 'fatal',
  cause = '',
  illness = false,
): void => {
  const spared = dealt === 'fatal' && hasMark(context.rules, who, 'deathless')
  if (spared) out.warn(who, `${who.name} lives by the Death Prophecy. If it has come true, record the death.`)
  const severity = spared ? 'incapacitating' : dealt
  const name = severity === 'fatal' ? 'Fatal wound' : woundName(severity)
  const line = out.line(who, name)
  const detail = line.title === name ? cause : name
  if (detail) line.details.push(detail)
  if (severity === 'fatal') return die(context, out, who, cause || 'a fatal wound')
  const place = out.effects.filter((one) => one.op === 'hold' && one.put.list === 'wounds').length
  out.hold(who, {
    list: 'wounds',
    key: `w${context.id}.${numberAt(context.rules.doing, 'wounds', place) - 1}`,
    value: { severity, cause, since: context.season, illness, bonus: 0, days: 0 },
  })
  if (severity === 'heavy' || severity === 'incapacitating')
    out.news.push(`${who.name} was gravely wounded${cause ? `: ${cause}` : ''}.`)
}
