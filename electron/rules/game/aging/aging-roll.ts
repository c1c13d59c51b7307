import { mustRoll, type Throw } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { EventRule } from '#rules/engine/rule'
import { figure, type Ruleset, type World } from '#rules/engine/ruleset'
import { type Character, characterIn, count } from '#rules/engine/state'
import { bonusOf, reckon, term, total } from '#rules/engine/total'
import { die } from '#rules/game/characters/events'
import { conditionsLivedIn } from '#rules/game/characters/living-conditions'
import { decrepitude, effectiveAge, POINTS_COST, pointsFor, progress } from '#rules/game/characters/scores'
import { hasMark } from '#rules/game/characters/traits'
import { rowFor } from '#rules/game/tables'
import { CHARACTERISTIC_NAMES } from '#shared/character'
import { Refusal } from '#shared/refusal'
import { yearOf } from '#shared/season'
import type { Term, Total } from '#shared/total'
import { counted, listed } from '#shared/words'
import { crisis, spendRitual } from './crisis'
import { Wear } from './wear'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    agingDie(who: Character, hasRitual: boolean): Pick<Throw, 'kind' | 'botchDice'>
    /** Whether an aging roll that came to this ends a Longevity Ritual or potion. */
    ritualFails(roll: { points: number; crisis: boolean; botches: number }): boolean
  }
}

const ritualBonus = (rules: Ruleset, who: Character): number =>
  hasMark(rules, who, 'nephilim') ? 0 : (who.facts.longevity ?? 0)

export const onsetOf = ({ rules }: World, who: Character): number =>
  reckon(rules, 'agingOnset', total('Aging begins', [figure(rules, 'agingOnset', 'Aging begins')]), { who })
    .value

/** How many years a character ages by in one. */
export const agingPace = ({ rules }: World, who: Character): number =>
  reckon(rules, 'agingRolls', total('Aging rolls', [term('Each year', 1)]), { who }).value

/** Whether a roll is due. A Longevity Ritual starts the rolls at any age. */
export const mustAge = (world: World, who: Character): boolean => {
  const age = effectiveAge(who, world.season)
  if (age === null || who.facts.ageless) return false
  if (hasMark(world.rules, who, 'nephilim') && age % 10 !== 0) return false
  return age >= onsetOf(world, who) || ritualBonus(world.rules, who) > 0
}

export const livingConditions = (world: World, who: Character): Total =>
  reckon(world.rules, 'livingConditions', total('Living Conditions', [conditionsLivedIn(world, who)]), {
    who,
  })

const ageTerm = (age: number): Term => term(`Age ${age}`, Math.ceil(age / 10))

/** The Aging Total, with a die or before it. */
export const agingModifiers = (
  world: World,
  who: Character,
  age: number,
  thrown: readonly Term[] = [],
  own: readonly Adjustment[] = [],
): Total => {
  const { rules } = world
  const helps = [...livingConditions(world, who).terms, term(rules.notation.ritual, ritualBonus(rules, who))]
  const against = helps.filter(({ value }) => value).map((one) => ({ ...one, value: -one.value }))
  return reckon(
    rules,
    'agingTotal',
    total('Aging Total', [...thrown, ageTerm(age), ...against]),
    { who },
    own,
  )
}

export const agingRoll: EventRule<'aging'> = (input, context, out) => {
  const { state, rules, season } = context
  const who = characterIn(state, input.who)
  const years = effectiveAge(who, season)
  if (years === null) throw new Refusal(`${who.name} has no year of birth.`)
  const extra = input.roll > 1 && !input.further ? 1 : 0
  const age = years + extra
  const line = out.line(who, 'Aging')
  out.count(who, 'extraYears', extra)
  if (extra && age < onsetOf(context, who) && !ritualBonus(rules, who)) {
    out.summary = `${who.name} ages a second year`
    return void line.details.push('A second year older')
  }
  const rolled = mustRoll(context, {
    purpose: 'aging',
    label: `${who.name}’s aging die`,
    ...rules.procedures.agingDie(who, ritualBonus(rules, who) > 0),
    warn: (text) => out.warn(who, text),
    situation: { who, tags: ['aging'] },
  })
  const sum = agingModifiers(context, who, age, rolled.die.terms, [
    ...bonusOf(input),
    ...(age < onsetOf(context, who) ? [{ label: 'Too young to age', max: 9 }] : []),
  ])
  line.totals.push(sum)
  if (rolled.botches) line.details.push('Botched')
  const { result } = rowFor(rules.tables.aging, sum.value)
  const had = count(who, 'decrepitude')
  const free =
    result === 'any' ? 1 : result === 'crisis' ? pointsFor(decrepitude(who) + 1, POINTS_COST) - had : 0
  const fixed = typeof result === 'string' ? [] : result
  const wear = new Wear(who, rules)
  for (const name of fixed) wear.add(name)
  const chosen = Array.from({ length: free }, (_, index) => {
    const name = input.characteristics[index] ?? wear.safest()
    wear.add(name)
    return name
  })
  const points = free + fixed.length
  const reached = progress(had + points, POINTS_COST).score
  if (result === 'none' && !input.further) {
    out.count(who, 'youth', 1)
    out.set(who, { sparedIn: yearOf(season) })
  }
  const where =
    result === 'crisis'
      ? ''
      : ` in ${listed([...fixed, ...chosen].map((name) => CHARACTERISTIC_NAMES[name]))}`
  line.details.push(
    points ? counted(points, 'Aging Point') + where : result === 'none' ? 'No change' : 'Looks a year older',
  )
  wear.record(out)
  out.count(who, 'decrepitude', points)
  if (reached > decrepitude(who)) line.details.push(`Decrepitude ${decrepitude(who)} → ${reached}`)
  out.aging = { age, die: rolled.die.value, total: sum, chosen, crisis: null }
  const { fatalDecrepitude } = rules.tables
  const spends =
    ritualBonus(rules, who) > 0 &&
    rules.procedures.ritualFails({ points, crisis: result === 'crisis', botches: rolled.botches })
  const dies = reached >= fatalDecrepitude && input.survives !== true
  if (dies) {
    line.details.push('Dies of old age')
    die(context, out, who, 'old age')
  } else if (result === 'crisis') {
    out.aging.crisis = crisis(input, context, out, who, {
      age,
      decrepitude: reached,
      stamina: wear.scores.get('sta') ?? 0,
      ritual: ritualBonus(rules, who) > 0,
      spends,
    })
  }
  if (spends && !dies && result !== 'crisis') {
    line.details.push(`The ${rules.notation.ritual} fails`)
    spendRitual(context, out, who, age)
  }
  const frail =
    reached === fatalDecrepitude - 1 && reached > decrepitude(who) && !hasMark(rules, who, 'unaging')
  if (frail && out.aging.crisis?.survives !== false)
    out.warn(who, `${who.name} is now frail: a long journey or a fight calls for a crisis roll.`)
  out.summary = `${who.name} ages (total ${sum.value}): ${line.details.join('; ')}`
}
