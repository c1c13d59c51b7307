import { afterBotches, type Context, mustRoll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { die } from '#rules/game/characters/events'
import { conditionsLivedIn } from '#rules/game/characters/living-conditions'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import type { EventOf } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { type Convalescence, SEVERITY_NAMES, type Wound } from '#shared/topics/combat'
import type { Total } from '#shared/total'
import { tallyAfter, UNHURT } from './convalescence'
import { DAYS, daysMissed, RECOVERY, TICK } from './courses'
import { fatigueOf, rested, setFatigue } from './fatigue'
import { woundName } from './wounds'

type Recovery = EventOf<'recovery'>

/** What a medic adds to the rolls for an injury, or for a disease or poison. */
export const careBy = ({ rules }: World, medic: Character, illness = false): Total => {
  const ability = illness ? 'Medicine' : 'Chirurgy'
  const situation = { who: medic, subjects: [ability], tags: [illness ? 'illness' : 'injury'] }
  return reckon(rules, 'healer', scoreInUse(rules, medic, ability), situation)
}

/** The Recovery Total of a wound, with a die or before it. */
export const recoveryTotal = (
  world: World,
  who: Character,
  { illness, bonus }: Pick<Wound, 'illness' | 'bonus'>,
  { medic: id, alone, aid, conditions }: Partial<Recovery> = {},
  thrown?: Total,
): Total => {
  const medic = id === undefined || alone ? undefined : characterIn(world.state, id)
  const care = medic ? careBy(world, medic, illness).terms : []
  const terms = [
    ...characteristic(world, who, 'sta').terms,
    ...care.map((one) => ({ ...one, label: `${medic?.name}’s ${one.label}` })),
    ...(aid ? [term('Magical aid', aid)] : []),
    ...(conditions ? [conditionsLivedIn(world, who)] : []),
    ...(bonus ? [term('Earlier rolls', bonus)] : []),
    ...(thrown?.terms ?? []),
  ]
  const tags = [illness ? 'illness' : 'injury']
  return reckon(world.rules, 'recovery', total('Recovery Total', terms), { who, tags })
}

/** The days that an entry plays out. */
interface Stretch {
  title: string
  /** Below 0 where rolls of earlier seasons were left unmade. Those days cost nothing. */
  from: number
  to: number
  /** Whether a wound's time runs on that day. */
  runs(wound: Wound, day: number): boolean
}

/** A Light Wound gets this many weeks in the season in which it was taken. */
const FRESH_WEEKS = 4

const stretchOf = ({ span, due }: Recovery, { state, season }: World, who: Character): Stretch => {
  if (due === 'fresh')
    return {
      title: 'New wounds',
      from: 0,
      to: FRESH_WEEKS * DAYS.week,
      runs: ({ severity, since }) =>
        severity === 'incapacitating' || (severity === 'light' && since === season),
    }
  if (!due) return { title: `A ${span} of recovery`, from: 0, to: DAYS[span], runs: () => true }
  const missed = (wound: Wound): number => daysMissed(state, wound, season)
  return {
    title: 'The season’s recovery',
    from: -Math.max(0, ...[...who.wounds.values()].map(missed)),
    to: DAYS.season - (who.convalescence.get(`${season}`)?.days ?? 0),
    runs: (wound, day) => wound.since < season && day > -missed(wound),
  }
}

/** Someone's wounds as the days of one entry pass. All of them mend at once. */
class Sickbed {
  readonly wounds: Map<string, Wound>
  tally: Convalescence
  dead = false
  private readonly rolls = new Map<string, number>()

  constructor(
    private readonly input: Recovery,
    private readonly context: Context,
    private readonly out: Outcome,
    private readonly who: Character,
  ) {
    this.wounds = new Map([...who.wounds].map(([key, wound]) => [key, { ...wound }]))
    this.tally = who.convalescence.get(`${context.season}`) ?? UNHURT
  }

  pass({ from, to, runs }: Stretch): void {
    const { rules, season } = this.context
    for (let day = from + TICK; day <= Math.max(0, to) && !this.dead; day += TICK) {
      const now = [...this.wounds].filter(([, wound]) => runs(wound, day))
      const earlier = now.map(([, wound]) => wound).filter(({ since }) => since < season)
      if (day > 0) this.tally = tallyAfter(rules, this.tally, this.who, this.input.free ? [] : earlier, TICK)
      const gravest = now.find(([, { severity }]) => severity === 'incapacitating')?.[0]
      for (const [, wound] of now) wound.days += TICK
      const due = now.filter(([key, { severity, days }]) =>
        severity === 'incapacitating' ? key === gravest : days >= RECOVERY[severity].days,
      )
      for (const [key, wound] of due) if (!this.dead) this.roll(key, wound, day)
    }
  }

  private roll(key: string, wound: Wound, day: number): void {
    const { input, context, who } = this
    const when = day > 0 ? `Day ${Math.ceil(day)}` : 'Overdue'
    const label = `${when}, ${woundName(wound.severity)}${wound.cause && ` (${wound.cause})`}`
    this.rolls.set(key, (this.rolls.get(key) ?? 0) + 1)
    const { die: thrown, botches } = mustRoll(context, {
      purpose: `${key}.${this.rolls.get(key)}`,
      label,
      kind: 'stress',
      botchDice: 1,
      situation: { who },
    })
    const sum = afterBotches(recoveryTotal(context, who, wound, input, thrown), botches)
    const to = this.resultOf(wound, sum.value)
    const verdict = to === 'healed' || to === 'dead' ? to : to ? `now ${SEVERITY_NAMES[to]}` : 'no change'
    this.out.line(who).totals.push({ ...sum, label: `${label}: ${verdict}` })
    if (to === 'dead') this.dead = true
    else if (to === 'healed') this.wounds.delete(key)
    else if (!to) Object.assign(wound, { days: 0, bonus: wound.bonus + RECOVERY[wound.severity].stableBonus })
    else {
      // One roll settles every Incapacitating Wound.
      const alike = [...this.wounds.values()].filter(({ severity }) => severity === 'incapacitating')
      for (const one of wound.severity === 'incapacitating' ? alike : [wound])
        Object.assign(one, { severity: to, days: 0, bonus: 0 })
    }
  }

  private resultOf({ severity }: Wound, sum: number): Wound['severity'] | 'healed' | 'dead' | undefined {
    const { stable, improves, better, worse } = RECOVERY[severity]
    if (sum >= stable) return sum >= improves ? better : undefined
    if (worse !== 'dead') return worse
    if (this.input.survives) return better
    return hasMark(this.context.rules, this.who, 'deathless') ? undefined : worse
  }
}

/** Plays out a stretch of time, with every roll that falls due in it. */
export const recovery = (input: Recovery, context: Context, out: Outcome): void => {
  const { due, aid, conditions } = input
  const { state, season } = context
  const who = characterIn(state, input.who)
  const stretch = stretchOf(input, context, who)
  const line = out.line(who, stretch.title)
  const bed = new Sickbed(input, context, out, who)
  bed.pass(stretch)
  for (const [key, before] of who.wounds) {
    const after = bed.wounds.get(key)
    if (stretch.runs(before, Infinity) || after?.severity !== before.severity)
      out.hold(who, { list: 'wounds', key, value: after ? { ...after, tended: season } : null })
  }
  if (due !== 'fresh') out.hold(who, { list: 'convalescence', key: `${season}`, value: bed.tally })
  if (due && (aid || conditions || who.care.size))
    out.hold(who, {
      list: 'care',
      key: `${season}`,
      value: bed.wounds.size ? { aid: aid ?? 0, conditions: conditions ?? false } : null,
    })
  if (!due && !input.tired && who.fatigue.has(`${season}`))
    setFatigue(context, out, who, rested(fatigueOf(context, who), 0, stretch.to))
  const left = [...bed.wounds.values()].map(({ severity }) => woundName(severity)).join(', ')
  const result = bed.dead ? 'Dies' : left ? `Left with: ${left}` : 'No wounds left'
  line.details.push(result)
  out.summary = `${who.name}’s recovery. ${result}`
  if (!who.wounds.size) out.warn(who, `${who.name} has no wound to recover from.`)
  if (bed.dead) die(context, out, who, 'of wounds')
  if (bed.dead && due) out.warn(who, `${who.name} dies of wounds.`)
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
