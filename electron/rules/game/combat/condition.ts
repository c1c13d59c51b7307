import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { reckon, total } from '#rules/engine/total'
import { ageAt, artsOpened, childhoodOf } from '#rules/game/characters/scores'
import { hasMark, traitTerms } from '#rules/game/characters/traits'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { Severity, SEVERITY_NAMES } from '#shared/topics/combat'
import type { Condition, FatigueLevel, WoundRange } from '#shared/views/combat'
import { signed } from '#shared/words'
import { labCost, studyCost } from './convalescence'
import { prognosisOf } from './courses'
import { fatigueOf, REST_MINUTES } from './fatigue'
import { FATIGUE_LEVELS, fatiguePenalty, inflict, levelsLost, WOUND_PENALTIES, woundName } from './wounds'

/** A sheet that states no Size has that of its Virtues and Flaws. The Nephilim grow by 1 in each century. */
export const sizeOf = ({ rules, season }: Pick<World, 'rules' | 'season'>, who: Character): number => {
  const grown = who.facts.size ?? reckon(rules, 'startingSize', total('Size', []), { who }).value
  const centuries = hasMark(rules, who, 'nephilim') ? Math.floor((ageAt(who, season) ?? 0) / 100) : 0
  return (centuries ? Math.max(grown, 1 + centuries) : grown) + childhoodOf({ rules, season }, who).size
}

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

const fatigueLevels = (rules: Ruleset, who: Character): FatigueLevel[] =>
  [
    ...FATIGUE_LEVELS.map(([name], lost) => ({ name, penalty: fatiguePenalty(rules, who, lost) })),
    { name: 'Unconscious', penalty: null },
  ].map((level, lost) => ({ ...level, minutes: REST_MINUTES[lost - 1] ?? 0 }))

export const conditionOf = (world: World, who: Character): Condition => ({
  ranges: woundRanges(who, sizeOf(world, who)),
  wounds: [...who.wounds].map(([key, wound]) => ({
    ...wound,
    key,
    name: woundName(wound.severity),
    outlook: prognosisOf(wound),
  })),
  fatigue: fatigueLevels(world.rules, who),
  fatigueLost: levelsLost(world, who),
  longTermFatigue: fatigueOf(world, who).longTerm,
  penalty: reckon(world.rules, 'condition', total('Wound and fatigue penalty', []), { who }),
  remarks: [
    ...studyCost(world, who).map(({ label }) => `Study this season: ${label.toLowerCase()}.`),
    ...(artsOpened(who) ? labCost(world, who) : []).map(
      ({ label }) => `This season: ${label.toLowerCase()}.`,
    ),
    ...traitTerms(world.rules, 'tolerance', { who }).map(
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
  if (severity === 'fatal' && !hasMark(context.rules, who, 'deathless'))
    out.warn(who, `${damage} damage past Soak kills ${who.name}.`)
}
