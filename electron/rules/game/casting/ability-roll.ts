import { about } from '#shared/activity-parts'
import { z } from 'zod'
import { findAbility, isSupernatural, subjectNamed } from '#rules/catalogue/abilities'
import { afterBotches, type Rolled } from '#rules/engine/dice'
import type { Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn, xpIn } from '#rules/engine/state'
import { bonusOf, nonZero, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { withTicks } from '#rules/game/characters/ticks'
import { hasMark, hasTaken, traitTerms } from '#rules/game/characters/traits'
import { tagsIn } from '#rules/game/magic/about'
import { warp } from '#rules/game/warping/points'
import { Characteristic, CHARACTERISTIC_NAMES } from '#shared/character'
import { choice, flag, pick, whole } from '#shared/fields'
import type { Term, Total } from '#shared/total'
import { plain } from '#shared/words'
import { auraOn } from './aura'
import { WHERE } from '#shared/topics/casting'
import { guidedRoll, reckonInRoll, type RollContext } from './guided'
import { drainVessel, learnFromRoll } from './roll-experience'
import { botchName, conditionOf, MODIFIERS, qualityTerms, spendConfidence } from './roller'
import { blowOf, everydayRoll } from './situations'

const UNTRAINED_BOTCH_DICE = 3

const AbilityRoll = z.object({
  who: pick('person', 'Who').optional(),
  characteristic: Characteristic.optional(),
  ability: pick('ability', 'Ability').optional(),
  speciality: flag('The speciality applies').default(false),
  die: choice('Die', { stress: 'Stress', simple: 'Simple', quality: 'Quality' }).default('stress'),
  easeFactor: whole('Ease Factor', -50, 200).optional(),
  botchDice: whole('Botch dice', 0, 50).default(1),
  ...MODIFIERS,
  ...WHERE,
  about,
})
type AbilityRoll = z.infer<typeof AbilityRoll>

/** Without a score, an Ability takes more botch dice, and some cannot be used at all. Anyone can shoot a crossbow. */
export const untrained = (context: RollContext, out: Outcome, who: Character, ability: string): Term[] => {
  const { rules } = context
  if (xpIn(who, ability) > 0 || ability === 'Crossbow') return []
  const item = rules.catalogue.named('abilities', ability) ?? findAbility(ability)
  const usable = (item?.untrained ?? true) && !hasMark(rules, who, 'restricted')
  const mayTry = hasTaken(rules, who, 'jack-of-all-trades') && item?.type !== 'supernatural'
  if (!usable && !mayTry) out.warn(who, `${ability} cannot be used without a score.`)
  const dice = total('Botch dice', [term(`No score in ${ability}`, UNTRAINED_BOTCH_DICE)])
  return reckonInRoll(context, 'untrainedDice', dice, { who, tags: usable ? ['untrained'] : [] }).terms
}

/** With none for the situation, a roll cannot botch. */
export const botchDiceFor = (
  context: RollContext,
  situation: Situation,
  usual: number,
  risks: readonly Term[],
): Total =>
  reckonInRoll(
    context,
    'botchDice',
    total('Botch dice', [term('The situation', usual), ...nonZero(risks)]),
    situation,
    usual ? [] : [{ label: 'Cannot botch', max: 0 }],
  )

/** Some Flaws make a botch of any zero. */
export const botchesOf = (context: RollContext, situation: Situation, { zero, botches }: Rolled): number =>
  Math.max(botches, zero ? reckonInRoll(context, 'zeroBotches', total('Botches', []), situation).value : 0)

const ownTerms = (context: RollContext, who: Character, input: AbilityRoll, ability?: string): Term[] => {
  const speciality = ability && input.speciality ? who.specialities.get(ability) : undefined
  return [
    ...(input.characteristic ? characteristic(context, who, input.characteristic).terms : []),
    ...(ability ? scoreInUse(context.rules, who, ability, speciality ? [speciality] : []).terms : []),
    ...qualityTerms(context, who, input.applies),
    ...conditionOf(context, who).terms,
  ]
}

const verdictOf = (value: number, botches: number, easeFactor?: number): string => {
  if (botches) return botchName(botches)
  if (easeFactor === undefined) return plain(value)
  return `${plain(value)} against ${plain(easeFactor)}, ${value >= easeFactor ? 'a success' : 'a failure'}`
}

export const abilityRoll = guidedRoll({
  id: 'ability',
  title: 'Roll',
  summary: 'Characteristic + Ability + a die, against an Ease Factor.',
  schema: AbilityRoll,
  resolve(input, context, out) {
    const who = input.who ? characterIn(context.state, input.who) : undefined
    const ability =
      who && input.ability
        ? context.rules.procedures.abilityFor(subjectNamed(input.ability, who.xp.keys()), who)
        : undefined
    const subjects = ability ? [ability] : []
    const named = [
      ...(who && input.characteristic ? [CHARACTERISTIC_NAMES[input.characteristic]] : []),
      ...subjects,
    ]
    const what = named.join(' + ') || input.reason || `A ${input.die} die`
    const line = out.line(who ?? null, what)
    out.summary = who ? `${who.name}, ${what}` : what

    const roll = who && everydayRoll(who, input.die, input.characteristic, ability)
    const ticked = roll && withTicks(context, roll.totals, roll.situation, input.applies)
    const situation = { ...ticked, tags: [...(ticked?.tags ?? ['ability']), ...tagsIn(input.about)] }
    const blow = blowOf(input.characteristic, ability)
    const power = who?.facts.alignedWith ?? 'Magic'
    const aura = ability && isSupernatural(ability) ? auraOn(context, input, situation, power) : undefined
    const terms = [...(who ? ownTerms(context, who, input, ability) : []), ...(aura?.modifier.terms ?? [])]
    const modifier = reckonInRoll(context, 'abilityRoll', total('Before the die', terms), situation, [
      ...(blow ? traitTerms(context.rules, blow, situation) : []),
      ...bonusOf(input),
    ])
    const risks = [
      ...(who && ability ? untrained(context, out, who, ability) : []),
      ...(aura?.botchDice.terms ?? []),
    ]
    const botchDice = botchDiceFor(context, situation, input.botchDice, risks)
    if (modifier.terms.length) line.totals.push(modifier)
    if (input.die === 'stress') line.totals.push(botchDice)

    const rolled = context.shaping.throwDie(context, {
      purpose: 'roll',
      label: 'Die',
      kind: input.die,
      botchDice: botchDice.value,
      warn: (text) => out.warn(who ?? null, text),
      situation,
    })
    const botches = botchesOf(context, situation, rolled)
    const confidence = who ? spendConfidence(out, who, input.confidence, botches) : []
    const sum = afterBotches(total('Total', [...modifier.terms, ...rolled.die.terms, ...confidence]), botches)
    line.totals = [sum, ...line.totals.filter((one) => one !== modifier)]
    out.summary += `: ${verdictOf(sum.value, botches, input.easeFactor)}`
    const margin = input.easeFactor === undefined ? undefined : sum.value - input.easeFactor
    if (ticked) learnFromRoll(context, out, ticked, { sum, botched: botches > 0, margin })
    if (who && ability && aura && rolled.zero) drainVessel(context, out, who, ability, botches > 0)
    if (who && aura) warp(context, out, who, botches, power, 'botch')
    const beaten = input.easeFactor === undefined ? null : sum.value >= input.easeFactor
    return { total: sum, botches, succeeded: botches ? false : beaten }
  },
})
