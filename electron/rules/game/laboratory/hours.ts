import { type Context, mustRoll } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { characteristic } from '#rules/game/characters/scores'
import { warp } from '#rules/game/warping/points'
import type { EventOf } from '#shared/events'
import { HOURS_NAMES, type LabHours } from '#shared/lab'
import { type Season, seasonsOf, yearOf } from '#shared/season'
import type { Term } from '#shared/total'

interface Hours {
  labTotal: number
  botchDice?: number
  /** So many such seasons bring a Warping Point. */
  warpsEvery?: number
  recovery?: number
  living?: number
  aging?: number
}

/** Covenants, Non-Standard Laboratory Routines. */
const HOURS: Record<LabHours, Hours> = {
  early: { labTotal: 1 },
  nocturnal: { labTotal: 2, living: -1 },
  addled: { labTotal: 3, botchDice: 3, warpsEvery: 2 },
  overtime: { labTotal: 3, botchDice: 1, warpsEvery: 4, recovery: -3, living: -1 },
  double: { labTotal: 6, botchDice: 2, warpsEvery: 2, recovery: -6, living: -2, aging: 1 },
  triple: { labTotal: 9, botchDice: 3, warpsEvery: 1, recovery: -9, living: -3, aging: 1 },
}
const EXCLUSIVE: readonly LabHours[][] = [
  ['early', 'nocturnal'],
  ['overtime', 'double', 'triple'],
]

const keptIn = (who: Character, season: Season): LabHours[] => who.labHours.get(`${season}`) ?? []

/** Records a season's unusual hours, and gives what they add to its Lab Total and its botch dice. */
export const keepHours = (
  context: Context,
  out: Outcome,
  who: Character,
  chosen: readonly LabHours[] = [],
): { terms: Term[]; botchDice: Term[] } => {
  const kept = [...new Set(chosen)]
  if (kept.length) out.hold(who, { list: 'labHours', key: `${context.season}`, value: kept })
  for (const rivals of EXCLUSIVE) {
    const both = kept.filter((hours) => rivals.includes(hours))
    if (both.length > 1) out.warn(who, `${both.map((one) => HOURS_NAMES[one]).join(' and ')} do not combine.`)
  }
  const warping = kept.filter((hours) => {
    const seasons = [...who.labHours.values()].filter((before) => before.includes(hours)).length + 1
    return seasons % (HOURS[hours].warpsEvery ?? Infinity) === 0
  })
  warp(context, out, who, warping.length, null)
  const terms = (key: keyof Hours): Term[] =>
    kept.map((hours) => term(HOURS_NAMES[hours], HOURS[hours][key] ?? 0)).filter(({ value }) => value)
  return { terms: terms('labTotal'), botchDice: terms('botchDice') }
}

/** Hours tell on recovery in their own season, and once in a year on the rest, save Triple Overtime's aging. */
export const hoursKept = (
  who: Character | undefined,
  season: Season,
  on: 'recovery' | 'living' | 'aging',
): Adjustment[] => {
  if (!who?.labHours.size) return []
  const kept = (on === 'recovery' ? [season] : seasonsOf(yearOf(season))).flatMap((one) => keptIn(who, one))
  return kept
    .filter((hours, place) => kept.indexOf(hours) === place || (on === 'aging' && hours === 'triple'))
    .map((hours) => ({ label: HOURS_NAMES[hours], add: HOURS[hours][on] ?? 0 }))
}

/** The unbroken run of Addled seasons before this one. */
export const addledRun = (who: Character, season: Season): number =>
  keptIn(who, season - 1).includes('addled') ? 1 + addledRun(who, season - 1) : 0

export const withdrawalOf = (who: Character, season: Season): number => who.withdrawal.get(`${season}`) ?? 0

export const withdrawal = (input: EventOf<'withdrawal'>, context: Context, out: Outcome): void => {
  const who = characterIn(context.state, input.who)
  const ease = 3 * addledRun(who, context.season)
  const { die } = mustRoll(context, { purpose: 'withdrawal', label: 'Recovery die', kind: 'stress' })
  const rolled = total(`Stamina roll against ${ease}`, [
    ...characteristic(context, who, 'sta').terms,
    term('Addicted', -(who.personality.get('Addicted') ?? 0)),
    ...die.terms,
  ])
  const short = ease ? Math.max(0, ease - rolled.value) : 0
  out.summary = `${who.name} recovers from Addled seasons`
  const line = out.line(who, 'Recovery from Addled seasons')
  line.totals.push(rolled)
  line.details.push(short ? `Failed by ${short}, which tells on this season’s work` : 'No harm')
  out.hold(who, { list: 'withdrawal', key: `${context.season}`, value: short })
  if (short > 20) out.warn(who, `${who.name} can do no useful work this season.`)
}
