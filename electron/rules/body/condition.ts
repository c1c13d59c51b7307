import type { EventOf } from '#shared/events'
import { Severity, SEVERITY_NAMES } from '#shared/features/body'
import { Refusal } from '#shared/refusal'
import type { Condition, Level, WoundRange } from '#shared/views/body'
import { signed } from '#shared/words'
import type { Outcome } from '../outcome'
import type { Context, Moment } from '../ruleset'
import { artsOpened, childhoodOf } from '../scores'
import { type Character, characterIn } from '../state'
import { reckon, total } from '../total'
import { adjustmentsFrom } from '../traits'
import { labCost, outlookOf, studyCost } from './recovery'
import { FATIGUE_LEVELS, fatigueOf, fatiguePenalty, inflict, WOUND_PENALTIES, woundName } from './wounds'

export const sizeOf = ({ season }: Moment, who: Character): number =>
  (who.facts.size ?? 0) + childhoodOf(who, season).size

/** The Damage Table: every 5 + Size points of damage past Soak are one level of wound. */
const band = (size: number): number => Math.max(1, 5 + size)

export const severityOf = (damage: number, size: number): Severity | 'fatal' =>
  Severity.options[Math.ceil(damage / band(size)) - 1] ?? 'fatal'

const woundRanges = (who: Character, size: number): WoundRange[] => {
  const step = band(size)
  return [
    ...Severity.options.map((severity, index) => ({
      name: SEVERITY_NAMES[severity],
      penalty: severity === 'incapacitating' ? null : WOUND_PENALTIES[severity],
      damage: [...new Set([index * step + 1, (index + 1) * step])].join('–'),
      taken: [...who.wounds.values()].filter((wound) => wound.severity === severity).length,
    })),
    { name: 'Dead', penalty: null, damage: `${Severity.options.length * step + 1}+`, taken: 0 },
  ]
}

const fatigueLevels = (who: Character): Level[] => [
  ...FATIGUE_LEVELS.map(([name], lost) => ({ name, penalty: fatiguePenalty(who, lost) })),
  { name: 'Unconscious', penalty: null },
]

export const conditionOf = (moment: Moment, who: Character): Condition => ({
  ranges: woundRanges(who, sizeOf(moment, who)),
  wounds: [...who.wounds].map(([key, wound]) => ({
    ...wound,
    key,
    name: woundName(wound.severity),
    outlook: outlookOf(wound),
  })),
  fatigue: fatigueLevels(who),
  fatigueLost: fatigueOf(who, moment.season),
  penalty: reckon(moment.rules, 'condition', total('Wound and fatigue penalty', []), { who }),
  remarks: [
    ...studyCost(who, moment.season).map(({ label }) => `Study this season: ${label.toLowerCase()}.`),
    ...(artsOpened(who) ? labCost(who, moment.season) : []).map(
      ({ label }) => `This season: ${label.toLowerCase()}.`,
    ),
    ...adjustmentsFrom('tolerance', { who }).map(
      ({ label, add = 0 }) =>
        `${label} is counted in the Fatigue penalties, and gives ${signed(add)} to the sum of any wound penalties.`,
    ),
  ],
})

export const wound = (input: EventOf<'wound'>, context: Context, out: Outcome): void => {
  const { damage, cause, illness } = input
  const who = characterIn(context.state, input.who)
  const severity = input.severity ?? (damage && severityOf(damage, sizeOf(context, who)))
  if (!severity) throw new Refusal('Choose the wound, or type the damage past Soak.')
  inflict(context, out, who, severity, cause, illness)
  out.summary = `${who.name}: ${out.line(who).title}${cause ? `, ${cause}` : ''}`
  if (severity === 'fatal') out.warn(who, `${damage} damage past Soak kills ${who.name}.`)
}

export const tiring = ({ who: id, levels }: EventOf<'tiring'>, context: Context, out: Outcome): void => {
  const who = characterIn(context.state, id)
  const name = fatigueLevels(who)[levels]?.name
  out.summary = `${who.name} is ${name}`
  out.line(who, name)
  out.hold(who, { list: 'fatigue', key: `${context.season}`, value: levels || null })
}
