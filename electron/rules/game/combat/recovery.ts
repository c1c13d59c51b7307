import { afterBotches, type Context, mustRoll } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { die } from '#rules/game/characters/events'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { type Convalescence, type Severity, SEVERITY_NAMES, type Wound } from '#shared/topics/combat'
import type { Total } from '#shared/total'
import { counted, signed } from '#shared/words'
import { woundName, woundPenalty } from './wounds'

const DAYS = { day: 1, week: 7, month: 30, season: 90 }
/** An Incapacitating Wound is rolled for at sunrise and sunset. */
const TICK = 0.5

interface Course {
  days: number
  interval: string
  /** The Ease Factors. */
  stable: number
  improves: number
  /** What a stable result adds to later rolls. */
  stableBonus: number
  better: Severity | 'healed'
  worse: Severity | 'dead'
}

// prettier-ignore
const RECOVERY: Record<Severity, Course> = {
  light: { days: DAYS.week, interval: 'each week', stable: 4, improves: 10, stableBonus: 3, better: 'healed', worse: 'medium' },
  medium: { days: DAYS.month, interval: 'each month', stable: 6, improves: 12, stableBonus: 3, better: 'light', worse: 'heavy' },
  heavy: { days: DAYS.season, interval: 'each season', stable: 9, improves: 15, stableBonus: 3, better: 'medium', worse: 'incapacitating' },
  incapacitating: { days: TICK, interval: 'twice a day', stable: 1, improves: 9, stableBonus: -1, better: 'heavy', worse: 'dead' },
}

export const outlookOf = ({ severity, bonus }: Wound): string => {
  const { interval, stable, improves } = RECOVERY[severity]
  return `Roll ${interval}${bonus ? ` at ${signed(bonus)}` : ''}: stable on ${stable}, better on ${improves}`
}

const UNHURT: Convalescence = { days: 0, slowed: 0, abed: 0 }

/** The tally after so many more days with these wounds. */
const passed = (
  rules: Ruleset,
  so: Convalescence,
  who: Character,
  wounds: readonly Wound[],
  days: number,
): Convalescence => {
  const penalty = woundPenalty(rules, who, wounds)
  const abed = penalty <= -6 || wounds.some(({ severity }) => severity === 'incapacitating')
  return {
    days: so.days + days,
    slowed: so.slowed + (!abed && penalty <= -3 ? days : 0),
    abed: so.abed + (abed ? days : 0),
  }
}

/** The wound after so many days, if every roll went well. */
const atBest = (wound: Wound, days: number): Wound[] => {
  const { better, days: interval } = RECOVERY[wound.severity]
  const left = days - (interval - wound.days)
  if (left < 0) return [wound]
  return better === 'healed' ? [] : atBest({ ...wound, severity: better, days: 0 }, left)
}

/** A season as wounds from earlier ones leave it: the days played out, and the rest at best. */
const convalescence = (rules: Ruleset, who: Character, season: Season): Convalescence => {
  const played = who.convalescence.get(`${season}`) ?? UNHURT
  const wounds = [...who.wounds.values()].filter(({ since }) => since < season)
  let so = played
  while (wounds.length && so.days < DAYS.season) {
    const days = so.days - played.days
    const left = wounds.flatMap((wound) =>
      atBest(wound, days + DAYS.season * Math.max(0, season - (wound.tended ?? wound.since) - 1)),
    )
    so = passed(rules, so, who, left, 1)
  }
  return so
}

export const studyCost = (rules: Ruleset, who: Character, season: Season): Adjustment[] => {
  const { slowed, abed } = convalescence(rules, who, season)
  const months = Math.min(3, Math.floor(abed / DAYS.month))
  const lost: Adjustment = {
    label: `${counted(months, 'month')} in bed with wounds`,
    times: (3 - months) / 3,
    round: 'up',
  }
  return [
    ...(months ? [lost] : []),
    ...(slowed >= DAYS.month ? [{ label: 'Halved by a month or more of wounds', times: 0.5 }] : []),
  ]
}

/** Days at −3 or worse are days away from the laboratory. */
export const labCost = (rules: Ruleset, who: Character, season: Season): Adjustment[] => {
  const { slowed, abed } = convalescence(rules, who, season)
  const days = Math.ceil(slowed + abed)
  if (days > 20) return [{ label: 'Too long wounded for laboratory work', max: 0 }]
  return days > 10 ? [{ label: `${days} days lost to wounds`, add: -(10 + 2 * (days - 10)) }] : []
}

const recoveryTotal = (
  world: World,
  who: Character,
  { illness, bonus }: Wound,
  { medic: id, aid }: EventOf<'recovery'>,
  thrown: Total,
): Total => {
  const { rules, state } = world
  const tags = [illness ? 'illness' : 'injury']
  const ability = illness ? 'Medicine' : 'Chirurgy'
  const medic = id === undefined ? undefined : characterIn(state, id)
  const care = medic
    ? reckon(rules, 'healer', scoreInUse(rules, medic, ability), { who: medic, subjects: [ability], tags })
    : undefined
  const terms = [
    ...characteristic(world, who, 'sta').terms,
    ...(care?.terms.map((one) => ({ ...one, label: `${medic?.name}’s ${one.label}` })) ?? []),
    ...(aid ? [term('Magical aid', aid)] : []),
    ...(bonus ? [term('Earlier rolls', bonus)] : []),
    ...thrown.terms,
  ]
  return reckon(rules, 'recovery', total('Recovery Total', terms), { who, tags })
}

/** Plays out a span of time, with every roll that falls due in it. All wounds mend at once. */
export const recovery = (input: EventOf<'recovery'>, context: Context, out: Outcome): void => {
  const { state, season } = context
  const who = characterIn(state, input.who)
  const line = out.line(who, `A ${input.span} of recovery`)
  const wounds = new Map([...who.wounds].map(([key, wound]) => [key, { ...wound, tended: season }]))
  const rolls = new Map<string, number>()
  let so = who.convalescence.get(`${season}`) ?? UNHURT
  let dead = false

  const rollFor = (key: string, wound: Wound, day: number): void => {
    const { stable, improves, stableBonus, better, worse } = RECOVERY[wound.severity]
    const label = `Day ${Math.ceil(day)}, ${woundName(wound.severity)}${wound.cause && ` (${wound.cause})`}`
    rolls.set(key, (rolls.get(key) ?? 0) + 1)
    const { die: thrown, botches } = mustRoll(context, {
      purpose: `${key}.${rolls.get(key)}`,
      label,
      kind: 'stress',
      botchDice: 1,
      situation: { who },
    })
    const sum = afterBotches(recoveryTotal(context, who, wound, input, thrown), botches)
    const spared = worse === 'dead' && hasMark(context.rules, who, 'deathless')
    const to = sum.value >= improves ? better : sum.value < stable && !spared ? worse : undefined
    const verdict = to === 'healed' || to === 'dead' ? to : to ? `now ${SEVERITY_NAMES[to]}` : 'no change'
    line.totals.push({ ...sum, label: `${label}: ${verdict}` })
    if (to === 'dead') dead = true
    else if (to === 'healed') wounds.delete(key)
    else if (!to) Object.assign(wound, { days: 0, bonus: wound.bonus + stableBonus })
    else {
      // One roll settles every Incapacitating Wound.
      const alike = [...wounds.values()].filter(({ severity }) => severity === 'incapacitating')
      for (const one of wound.severity === 'incapacitating' ? alike : [wound])
        Object.assign(one, { severity: to, days: 0, bonus: 0 })
    }
  }

  for (let day = TICK; day <= DAYS[input.span] && !dead; day += TICK) {
    const now = [...wounds]
    const earlier = now.map(([, wound]) => wound).filter(({ since }) => since < season)
    so = passed(context.rules, so, who, input.free ? [] : earlier, TICK)
    const gravest = now.find(([, { severity }]) => severity === 'incapacitating')?.[0]
    for (const [, wound] of now) wound.days += TICK
    const due = now.filter(([key, { severity, days }]) =>
      severity === 'incapacitating' ? key === gravest : days >= RECOVERY[severity].days,
    )
    for (const [key, wound] of due) if (!dead) rollFor(key, wound, day)
  }

  for (const key of who.wounds.keys()) out.hold(who, { list: 'wounds', key, value: wounds.get(key) ?? null })
  out.hold(who, { list: 'convalescence', key: `${season}`, value: so })
  const left = [...wounds.values()].map(({ severity }) => woundName(severity)).join(', ')
  const result = dead ? 'Dies' : left ? `Left with: ${left}` : 'No wounds left'
  line.details.push(result)
  out.summary = `${who.name}’s recovery. ${result}`
  if (!who.wounds.size) out.warn(who, `${who.name} has no wound to recover from.`)
  if (dead) die(context, out, who, 'of wounds')
}

export const healing = (
  { who: id, wound: key, to, reason }: EventOf<'healing'>,
  context: Context,
  out: Outcome,
): void => {
  const who = characterIn(context.state, id)
  const wound = who.wounds.get(key)
  if (!wound) throw new Refusal(`${who.name} does not have that wound in that season.`)
  const change = `${woundName(wound.severity)} ${to === 'healed' ? 'healed' : `is now ${SEVERITY_NAMES[to]}`}`
  out.summary = `${who.name}: ${change}`
  out.line(who, change).details.push(...(reason ? [reason] : []))
  const value = to === 'healed' ? null : { ...wound, severity: to, bonus: 0, days: 0, tended: context.season }
  out.hold(who, { list: 'wounds', key, value })
}
