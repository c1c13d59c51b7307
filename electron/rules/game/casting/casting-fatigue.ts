import type { Outcome } from '#rules/engine/outcome'
import { adjusted, nonZero, term, total } from '#rules/engine/total'
import { severityOf, sizeOf } from '#rules/game/combat/condition'
import { harm } from '#rules/game/combat/damage'
import { fatigueName, fatigueOf, feignEffort, isTireless, setFatigue } from '#rules/game/combat/fatigue'
import { FATIGUE_LEVELS, inflict, levelsLost } from '#rules/game/combat/wounds'
import { magnitude } from '#rules/game/magic/arts'
import { rowFor } from '#rules/game/tables'
import type { Total } from '#shared/total'
import { counted, listed } from '#shared/words'
import type { Casting } from './casting-form'
import { reckonInRoll, type RollContext } from './guided'
import { tagged } from './situations'

interface Row {
  from: number
  cast: boolean
  fatigue: number
  warping?: number
}

/** By the Casting Total less the level. */
const RESULTS: Record<Casting['method'], Row[]> = {
  formulaic: [
    { from: -Infinity, cast: false, fatigue: 1 },
    { from: -10, cast: true, fatigue: 1 },
    { from: 0, cast: true, fatigue: 0 },
  ],
  ritual: [
    { from: -Infinity, cast: false, fatigue: 5 },
    { from: -15, cast: false, fatigue: 4 },
    { from: -10, cast: true, fatigue: 3 },
    { from: -5, cast: true, fatigue: 2 },
    { from: 0, cast: true, fatigue: 1 },
  ],
  fatiguing: [
    { from: -Infinity, cast: false, fatigue: 1 },
    { from: 0, cast: true, fatigue: 1 },
  ],
  effortless: [
    { from: -Infinity, cast: false, fatigue: 0 },
    { from: 0, cast: true, fatigue: 0 },
  ],
}

/** A tablet's table takes the place of both. The last row warps by the spell's magnitude. */
const FROM_TABLET: Row[] = [
  { from: -Infinity, cast: false, fatigue: 5, warping: Infinity },
  { from: -30, cast: true, fatigue: 4, warping: 1 },
  { from: -20, cast: true, fatigue: 3 },
  { from: -10, cast: true, fatigue: 2 },
  { from: 0, cast: true, fatigue: 1 },
]

const LIFE_BOOST_DAMAGE = 5

/** By the levels that a Ritual takes beyond the last. */
const RITUAL_WOUNDS = ['light', 'medium', 'heavy', 'incapacitating'] as const

const isStalwart = ({ masteries }: Casting): boolean => masteries.includes('Stalwart Casting')

/** Whether the spell takes effect, and the Fatigue levels and Warping Points that it costs. */
export const resultOf = (
  context: RollContext,
  casting: Casting,
  margin: number,
  botched = false,
): { cast: boolean; fatigue: Total; warping: number } => {
  const {
    cast,
    fatigue,
    warping = 0,
  } = rowFor(casting.tablet ? FROM_TABLET : RESULTS[casting.rote ? 'effortless' : casting.method], margin)
  const linked = casting.lifeLinked && margin < 0 ? Math.ceil(-margin / 5) : 0
  const base = adjusted(
    total('Fatigue levels lost', nonZero([term('The casting', fatigue)])),
    isStalwart(casting)
      ? [{ label: 'Stalwart Casting', times: casting.method === 'ritual' ? 1 / 2 : 0, round: 'up' }]
      : [],
  )
  const situation = cast && !botched ? tagged(casting.situation, 'takesEffect') : casting.situation
  const { label, terms } = fatigue ? reckonInRoll(context, 'castingFatigue', base, situation) : base
  const spent = [term('Life-Linked', linked), term('Life Boost', casting.lifeBoost ?? 0)]
  return {
    cast: cast || linked > 0,
    fatigue: total(label, [...terms, ...nonZero(spent)]),
    warping: Math.min(warping, magnitude(casting.level ?? 0)),
  }
}

export const payFatigue = (context: RollContext, out: Outcome, casting: Casting, fatigue: Total): void => {
  const { who, method } = casting
  const line = out.line(who)
  if (isTireless(who)) {
    if (method === 'fatiguing') line.details.push(`Spends ${feignEffort(out, who)}`)
    if (casting.lifeBoost || casting.lifeLinked) out.warn(who, `${who.name} has no Fatigue levels to spend.`)
    return
  }
  const before = levelsLost(context, who)
  if (before >= FATIGUE_LEVELS.length) out.warn(who, `${who.name} is already unconscious from Fatigue.`)
  // Pain is kept with the Fatigue levels, but never wounds.
  const pain = reckonInRoll(context, 'castingPain', total('Levels of pain', []), casting.situation)
  if (!fatigue.value && !pain.value) return
  const lost = before + fatigue.value + pain.value
  const beyond = before + fatigue.value - FATIGUE_LEVELS.length
  const isLongTerm = method === 'ritual' && !isStalwart(casting)
  const levels = [
    ...(fatigue.value ? [counted(fatigue.value, `${isLongTerm ? 'long-term ' : ''}Fatigue level`)] : []),
    ...(pain.value ? [`${counted(pain.value, 'level')} to pain`] : []),
  ]
  line.totals.push(...[fatigue, pain].filter(({ value }) => value))
  line.details.push(`Loses ${listed(levels)}: ${fatigueName(lost)}`)
  const longTerm = fatigueOf(context, who).longTerm + (isLongTerm ? fatigue.value : 0)
  setFatigue(context, out, who, { lost, longTerm })
  if (beyond <= 0) return
  // What the spell itself took beyond the last level is no Life Boost.
  const boosted = Math.min(beyond, (casting.lifeBoost ?? 0) * (1 + (casting.copies ?? 0)))
  if (boosted) {
    const source = { bonus: LIFE_BOOST_DAMAGE * boosted, form: 'Vim', armour: 'none' } as const
    out.summary += `; from Life Boost, ${harm(context, out, who, { ...source, cause: 'Life Boost', part: '.boost' })}`
  }
  if (casting.lifeLinked)
    inflict(context, out, who, severityOf(beyond, sizeOf(context, who)), 'Life-Linked magic')
  else if (method === 'ritual' && beyond > boosted)
    inflict(context, out, who, RITUAL_WOUNDS[beyond - boosted - 1] ?? 'incapacitating', 'a Ritual')
  else if (!boosted && casting.copies) line.details.push(`Unconscious for ${counted(beyond, 'hour')} longer`)
}
