import type { Rolled } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { adjusted, term, total } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { withTicks } from '#rules/game/characters/ticks'
import { hasTaken } from '#rules/game/characters/traits'
import { tagsIn } from '#rules/game/magic/about'
import { artsOf, magnitude } from '#rules/game/magic/arts'
import { mannerOf } from '#rules/game/magic/manner'
import { warp } from '#rules/game/warping/points'
import { formatArts } from '#shared/arts'
import { Refusal } from '#shared/refusal'
import { masteryOf } from '#shared/spell'
import type { Term, Total } from '#shared/total'
import { counted, folded, plain } from '#shared/words'
import { auraOn } from './aura'
import { payFatigue, resultOf } from './casting-fatigue'
import { type Casting, CastingForm } from './casting-form'
import { learningTerms, scoreOf, warnOfCasting } from './casting-score'
import { spendVis } from './casting-vis'
import { guidedRoll, type RollContext, SIMPLE_DIE, step } from './guided'
import { loseControl } from './control'
import { penetrate } from './penetration'
import { remembered } from './remembered'
import { drainVessel, stakeOnSpell } from './roll-experience'
import { botchName, counting, spendConfidence } from './roller'
import { spellRoll, tagged } from './situations'

const MINUTES_A_MAGNITUDE = 15
const FAST_BOTCH_DICE = 2
const LIFE_BOOST = 5

/** Settles what kind of casting it is, and drops the options that this kind lacks. */
const castingOf = (input: CastingForm, context: RollContext, out: Outcome): Casting => {
  const who = characterIn(context.state, input.who)
  const method =
    input.method === 'formulaic' && hasTaken(context.rules, who, 'unstructured-caster')
      ? 'ritual'
      : input.method
  const spontaneous = method === 'fatiguing' || method === 'effortless'
  if (!spontaneous && !input.level) throw new Refusal('Give the level of the spell.')
  const known = spontaneous
    ? undefined
    : [...who.spells.values()]
        .filter(({ name }) => folded(name) === folded(input.spell ?? ''))
        .sort((a, b) => Number(b.level === input.level) - Number(a.level === input.level))[0]
  if (!spontaneous && input.spell && !known) out.warn(who, `${who.name} does not know ${input.spell}.`)
  const mastery = known ? score(context.rules, who, masteryOf(known.name)) : 0
  const marks = {
    spontaneous,
    ceremonial: input.ceremonial && method !== 'ritual',
    fast: input.fast && method !== 'ritual',
    calm: input.calm && !input.fast && method !== 'fatiguing',
    mastered: mastery > 0,
  }
  const marked = Object.entries(marks).flatMap(([tag, applies]) => (applies ? tag : []))
  // A Ritual or a ceremony is always cast in full voice, by whoever has one.
  const manner = mannerOf(context.rules, who, method === 'ritual' || marks.ceremonial ? undefined : input)
  const die = dieFor(context.rules, { ...marks, who, method, mastery, halved: input.halved })
  const tags = [
    method,
    ...marked,
    manner.words,
    manner.gestures,
    ...(die ? [die] : []),
    ...tagsIn(input.about),
  ]
  const { totals, situation } = spellRoll(who, tags, artsOf(input))
  return {
    ...input,
    ...remembered(context.state, out, who, known, input),
    ...marks,
    ...manner,
    who,
    method,
    mastery,
    masteries: (known && who.masteries.get(known.name)) ?? [],
    halved: input.halved && method === 'effortless',
    lifeLinked: input.lifeLinked && method === 'fatiguing',
    lifeBoost: spontaneous ? undefined : input.lifeBoost,
    boosted: method === 'formulaic' ? input.boosted : undefined,
    similar: spontaneous ? input.similar : undefined,
    situation: withTicks(context.rules, totals, situation, input.applies),
  }
}

const dieFor = (
  rules: Ruleset,
  { who, method, calm, mastery, halved }: Pick<Casting, 'who' | 'method' | 'calm' | 'mastery' | 'halved'>,
): 'simple' | 'stress' | null => {
  if (hasTaken(rules, who, 'unpredictable-magic')) return 'stress'
  if (method === 'effortless')
    return halved || (!calm && hasTaken(rules, who, 'weak-spontaneous-magic')) ? 'stress' : null
  return method === 'formulaic' && calm && !mastery ? 'simple' : 'stress'
}

/** Mastery comes off last, since it alone can take the last botch die. */
const botchDiceOf = (context: RollContext, casting: Casting, risks: readonly Term[]): Total => {
  const { who, mastery, calm, fast } = casting
  const terms = [
    term('The situation', casting.botchDice),
    ...counting([...risks, term('Fast cast', fast ? FAST_BOTCH_DICE : 0)]),
  ]
  const usual = total('Botch dice', terms)
  const situation = usual.value ? casting.situation : tagged(casting.situation, 'safe')
  const dice = adjusted(step(context, 'botchDice', usual, situation), [
    { label: 'Mastery', add: -mastery, notBelow: 0 },
    ...(mastery && calm ? [{ label: 'Mastered, and calm', max: 0 }] : []),
  ])
  return adjusted(
    dice,
    hasTaken(context.rules, who, 'unpredictable-magic') ? [{ label: 'Unpredictable Magic', min: 1 }] : [],
  )
}

/** What changes the score is divided with it in spontaneous magic. What changes the total is not. */
const totalOf = (
  context: RollContext,
  casting: Casting,
  terms: readonly Term[],
  halvings: readonly Adjustment[],
  rolled: Rolled | null,
): Total => {
  const { method, spontaneous, situation } = casting
  const divisor = method === 'effortless' && !casting.halved ? 5 : 2
  const die = spontaneous && divisor === 5 ? [] : (rolled?.die.terms ?? [])
  const whole = total('Casting Total', [
    ...terms,
    ...(method === 'ritual' ? learningTerms(context, casting) : []),
    ...die,
  ])
  const divided = spontaneous
    ? adjusted(step(context, 'beforeDivision', whole, situation), [
        { label: `Divided by ${divisor}`, times: 1 / divisor },
      ])
    : whole
  const sum = step(context, 'castingTotal', divided, situation, [
    { label: 'Life Boost', add: LIFE_BOOST * (casting.lifeBoost ?? 0) },
    { label: 'Spell Improvisation', add: magnitude(casting.similar ?? 0) },
    ...halvings,
  ])
  return adjusted(sum, rolled?.botches ? [{ label: 'Botch', min: 0, max: 0 }] : [])
}

export const castingRoll = guidedRoll({
  id: 'casting',
  title: 'Cast a spell',
  summary: 'Formulaic, Ritual and spontaneous magic, with its cost and its Penetration.',
  schema: CastingForm,
  resolve(input, context, out) {
    const casting = castingOf(input, context, out)
    const { who, situation } = casting
    const arts = `${formatArts(casting)}${casting.level ? ` ${casting.level}` : ''}`
    const what = casting.spell
      ? `${casting.spell} (${arts})`
      : `a ${casting.spontaneous ? 'spontaneous ' : ''}${arts} spell`
    const line = out.line(who, `Casts ${what}`)
    out.summary = `${who.name} tries ${what}`
    warnOfCasting(context.rules, out, casting)

    const aura = auraOn(context, input, situation)
    const vis = spendVis(context, out, casting)
    const { score, halvings } = scoreOf(context, casting, [...aura.modifier.terms, ...vis.boost])
    const botchDice = botchDiceOf(context, casting, [...aura.botchDice.terms, term('Vis', vis.pawns)])
    const kind = context.shaping.tags.includes(SIMPLE_DIE) ? 'simple' : dieFor(context.rules, casting)
    line.totals.unshift(
      score,
      ...(aura.rating.terms.length > 1 ? [aura.rating] : []),
      ...(kind === 'stress' ? [botchDice] : []),
    )

    const warn = (text: string): void => out.warn(who, text)
    const rolled =
      kind &&
      context.shaping.throwDie(context, {
        purpose: 'roll',
        label: 'Casting die',
        kind,
        botchDice: botchDice.value,
        warn,
        situation,
      })
    const botches = rolled?.botches ?? 0
    const terms = [
      term('Casting Score', score.value),
      ...(rolled ? spendConfidence(out, who, casting.confidence) : []),
    ]
    const sum = totalOf(context, casting, terms, halvings, rolled)
    line.totals.unshift(sum)

    // An open-ended spontaneous spell is as great as its total.
    const level = casting.level ?? Math.max(1, sum.value)
    const result = resultOf(
      context,
      { ...casting, lifeLinked: casting.lifeLinked && !botches },
      sum.value - level,
      botches > 0,
    )
    const cast = result.cast && !botches
    if (botches) out.summary += `: ${botchName(botches)}`
    else if (cast) out.summary = `${who.name} casts ${what}${casting.level ? '' : ` of level ${level}`}`
    else out.summary += `, and fails with ${plain(sum.value)}`
    if (cast)
      penetrate(context, out, casting, casting.lifeLinked ? Math.max(sum.value, level) : sum.value, level)
    if (casting.method === 'ritual' || casting.ceremonial) {
      const each = step(
        context,
        'ceremonyMinutes',
        total('Minutes', [term('A magnitude', MINUTES_A_MAGNITUDE)]),
        situation,
      )
      line.details.push(`Takes ${counted(each.value * magnitude(level), 'minute')}`)
    }
    loseControl(context, out, casting, { level, total: sum.value, stress: kind === 'stress' })
    if (rolled?.zero) drainVessel(context, out, who, casting.form, botches > 0)
    if (casting.level && !botches)
      stakeOnSpell(context, out, casting, (changed) => {
        const { value } = totalOf(context, changed, terms, halvings, rolled)
        return resultOf(context, changed, value - level)
      })
    payFatigue(context, out, casting, total(result.fatigue.label, [...result.fatigue.terms, ...vis.fatigue]))
    warp(context, out, who, botches, 'Magic', 'botch')
    return { total: sum, botches, succeeded: cast }
  },
})
