import { type Severity, SEVERITY_NAMES, type Wound } from '#shared/features/body'
import type { Season } from '#shared/season'
import type { Term } from '#shared/total'
import { counted } from '#shared/words'
import { die } from '../events/personal'
import type { Outcome } from '../outcome'
import type { Context } from '../ruleset'
import type { Character } from '../state'
import { term } from '../total'
import { adjustmentsFrom } from '../traits'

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

const sum = (terms: readonly Term[]): number => terms.reduce((all, { value }) => all + value, 0)

/** Enduring Constitution and its opposite change a penalty, and never make one or turn one into a bonus. */
const borne = (who: Character, terms: Term[]): Term[] =>
  sum(terms)
    ? [
        ...terms,
        ...adjustmentsFrom('tolerance', { who }).map(({ label, add = 0 }) =>
          term(label, Math.min(add, -sum(terms))),
        ),
      ]
    : []

export const woundTerms = (who: Character, wounds: readonly Wound[] = [...who.wounds.values()]): Term[] =>
  borne(
    who,
    (['light', 'medium', 'heavy'] as const).flatMap((severity) => {
      const held = wounds.filter((wound) => wound.severity === severity).length
      return held ? term(counted(held, woundName(severity)), held * WOUND_PENALTIES[severity]) : []
    }),
  )

export const woundPenalty = (who: Character, wounds?: readonly Wound[]): number =>
  sum(woundTerms(who, wounds))

export const fatigueOf = (who: Character, season: Season): number => who.fatigue.get(`${season}`) ?? 0

export const fatigueTerms = (who: Character, lost: number): Term[] =>
  borne(
    who,
    FATIGUE_LEVELS.slice(0, lost + 1)
      .slice(-1)
      .map(([name, penalty]) => term(name, penalty)),
  )

export const fatiguePenalty = (who: Character, lost: number): number => sum(fatigueTerms(who, lost))

/** Gives someone a wound, as one part of any entry. A fatal one is a death. */
export const inflict = (
  context: Context,
  out: Outcome,
  who: Character,
  severity: Severity | 'fatal',
  cause = '',
  illness = false,
): void => {
  const name = severity === 'fatal' ? 'Fatal wound' : woundName(severity)
  const line = out.line(who, name)
  const detail = line.title === name ? cause : name
  if (detail) line.details.push(detail)
  if (severity === 'fatal') return die(context, out, who, cause || 'a fatal wound')
  out.hold(who, {
    list: 'wounds',
    key: `w${context.id}.${out.effects.filter((one) => one.op === 'hold' && one.put.list === 'wounds').length}`,
    value: { severity, cause, since: context.season, illness, bonus: 0, days: 0 },
  })
  if (severity === 'heavy' || severity === 'incapacitating')
    out.news.push(`${who.name} was gravely wounded${cause ? `: ${cause}` : ''}.`)
}
