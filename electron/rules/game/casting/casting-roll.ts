import { mustRoll, type Rolled } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import { adjusted, nonZero, term, total } from '#rules/engine/total'
import { hasTaken } from '#rules/game/characters/traits'
import { magnitude } from '#rules/game/magic/arts'
import { warp } from '#rules/game/warping/points'
import { formatArts } from '#shared/arts'
import { sumOf } from '#shared/collections'
import type { Term, Total } from '#shared/total'
import { counted, listed, plain } from '#shared/words'
import { auraOn } from './aura'
import { payFatigue, resultOf } from './casting-fatigue'
import { type Casting, CastingForm } from './casting-form'
import { castingOf, dieFor } from './casting-kind'
import { learningTerms, scoreOf, warnOfCasting } from './casting-score'
import { spendVis } from './casting-vis'
import { communionOf, sharedLevel } from './communion'
import { loseControl } from './control'
import { guidedRoll, reckonInRoll, type RollContext, SIMPLE_DIE } from './guided'
import { apotropaicLevels, mysteryTotalTerms } from './mysteries'
import { drainVessel, learnFromMistake, stakeOnSpell } from './roll-experience'
import { botchName, spendConfidence } from './roller'
import { tagged } from './situations'
import { affectTargets } from './spell-targets'

const MINUTES_A_MAGNITUDE = 15
const FAST_BOTCH_DICE = 2
const LIFE_BOOST = 5

/** Mastery comes off last, since it alone can take the last botch die. */
const botchDiceOf = (context: RollContext, casting: Casting, risks: readonly Term[]): Total => {
  const { who, mastery, calm, fast } = casting
  const terms = [
    term('The situation', casting.botchDice),
    ...nonZero([...risks, term('Fast cast', fast ? FAST_BOTCH_DICE : 0)]),
  ]
  const usual = total('Botch dice', terms)
  const situation = usual.value ? casting.situation : tagged(casting.situation, 'safe')
  const dice = adjusted(reckonInRoll(context, 'botchDice', usual, situation), [
    { label: 'Mastery', add: -mastery, notBelow: 0 },
    ...(mastery && calm ? [{ label: 'Mastered, and calm', max: 0 }] : []),
  ])
  return adjusted(
    dice,
    hasTaken(context.rules, who, 'unpredictable-magic') ? [{ label: 'Unpredictable Magic', min: 1 }] : [],
  )
}

/** What changes the score is divided with it in spontaneous magic. What changes the total is not. */
export const totalOf = (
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
    ...(method === 'ritual' && !casting.tablet ? learningTerms(context, casting) : []),
    ...die,
  ])
  const divided = spontaneous
    ? adjusted(reckonInRoll(context, 'beforeDivision', whole, situation), [
        { label: `Divided by ${divisor}`, times: 1 / divisor },
      ])
    : adjusted(whole, casting.rote ? [{ label: 'A Rote: divided by 2', times: 1 / 2, round: 'up' }] : [])
  const sum = reckonInRoll(context, 'castingTotal', divided, situation, [
    { label: 'Life Boost', add: LIFE_BOOST * (casting.lifeBoost ?? 0) },
    { label: 'Spell Improvisation', add: magnitude(casting.similar ?? 0) },
    ...mysteryTotalTerms(context.rules, casting),
    ...halvings,
  ])
  return adjusted(sum, rolled?.botches ? [{ label: 'Botch', min: 0, max: 0 }] : [])
}

/** What every copy of a spell has in common. */
interface SetUp {
  score: Total
  halvings: readonly Adjustment[]
  needed?: number
  kind: 'simple' | 'stress' | null
  botchDice: number
}

interface Attempt extends ReturnType<typeof resultOf> {
  sum: Total
  level: number
  /** The total that its Penetration starts from. */
  reached: number
  botches: number
}

/** Rolls for a spell, or for a further copy of it. Confidence, and whatever is staked, goes to the first. */
const attempt = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
  { score, halvings, needed, kind, botchDice }: SetUp,
  copy: number,
): Attempt => {
  const { who, situation } = casting
  const rolled =
    kind &&
    (copy ? mustRoll : context.shaping.throwDie)(context, {
      purpose: copy ? `copy${copy + 1}` : 'roll',
      label: copy ? `Casting die, copy ${copy + 1}` : 'Casting die',
      kind,
      botchDice,
      warn: (text) => out.warn(who, text),
      situation,
    })
  const botches = rolled?.botches ?? 0
  const terms = [
    term('Casting Score', score.value),
    ...(rolled && !copy ? spendConfidence(out, who, casting.confidence, botches) : []),
  ]
  const sum = totalOf(context, casting, terms, halvings, rolled)
  // An open-ended spontaneous spell is as great as its total.
  const level = casting.level ?? Math.max(1, sum.value)
  const goal = needed ?? level
  const lifeLinked = casting.lifeLinked && !botches
  const result = resultOf(context, { ...casting, lifeLinked }, sum.value - goal, botches > 0)
  if (rolled?.zero) drainVessel(context, out, who, casting.form, botches > 0)
  if (!copy && (botches || (!result.cast && resultOf(context, casting, sum.value + 1 - goal).cast)))
    learnFromMistake(out, casting)
  if (casting.level && !botches && !copy)
    stakeOnSpell(context, out, casting, (changed) => {
      const { value } = totalOf(context, changed, terms, halvings, rolled)
      return resultOf(context, changed, value - goal)
    })
  return {
    ...result,
    cast: result.cast && !botches,
    sum: copy ? { ...sum, label: `${sum.label}, copy ${copy + 1}` } : sum,
    level,
    reached: lifeLinked ? Math.max(sum.value, goal) : sum.value,
    botches,
  }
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

    const { partners, magi } = communionOf(context, input, who.id)
    const needed = sharedLevel(context, out, casting)
    const aura = auraOn(context, input, situation)
    const vis = spendVis(context, out, casting)
    const { score, halvings } = scoreOf(context, casting, [...aura.modifier.terms, ...vis.boost])
    const risks = [
      ...aura.botchDice.terms,
      term('Vis', vis.pawns),
      term('Magi in the Communion', magi > 1 ? magi : 0),
    ]
    const botchDice = botchDiceOf(context, casting, risks)
    const kind = context.shaping.tags.includes(SIMPLE_DIE) ? 'simple' : dieFor(context.rules, casting)
    line.totals.unshift(
      score,
      ...(aura.rating.terms.length > 1 ? [aura.rating] : []),
      ...(kind === 'stress' ? [botchDice] : []),
    )

    const setUp = { score, halvings, needed, kind, botchDice: botchDice.value }
    const first = attempt(context, out, casting, setUp, 0)
    const further = Array.from({ length: casting.copies ?? 0 }, (_, at) =>
      attempt(context, out, casting, setUp, at + 1),
    )
    const all = [first, ...further]
    line.totals.unshift(...all.map(({ sum }) => sum))
    const { sum, level } = first
    const botches = sumOf(all, (one) => one.botches)
    const cast = all.filter((one) => one.cast).length
    const times = further.length ? `, ${cast} of ${all.length} times` : ''
    if (cast) out.summary = `${who.name} casts ${what}${casting.level ? '' : ` of level ${level}`}${times}`
    if (botches) out.summary += `${cast ? ', with' : ':'} ${botchName(botches)}`
    else if (!cast) out.summary += `, and fails with ${listed(all.map((one) => plain(one.sum.value)))}`
    affectTargets(
      context,
      out,
      casting,
      all.map((one) => (one.cast ? { total: one.reached, level, needed } : null)),
    )
    if (cast && apotropaicLevels(casting))
      line.details.push(`Counts as level ${level + apotropaicLevels(casting)} against Infernal Might`)
    if (casting.method === 'ritual' || casting.ceremonial) {
      const each = reckonInRoll(
        context,
        'ceremonyMinutes',
        total('Minutes', [term('A magnitude', MINUTES_A_MAGNITUDE)]),
        situation,
      )
      line.details.push(`Takes ${counted(each.value * magnitude(level), 'minute')}`)
    }
    loseControl(context, out, casting, { level, total: sum.value, stress: kind === 'stress' })
    const tiring = [...all.flatMap(({ fatigue }) => fatigue.terms), ...vis.fatigue]
    payFatigue(context, out, casting, total(first.fatigue.label, tiring))
    const warping = botches + sumOf(all, (one) => one.warping)
    warp(context, out, who, warping, 'Magic', botches ? 'botch' : 'spell')
    for (const partner of partners) warp(context, out, partner, botches, 'Magic', 'botch')
    return { total: sum, botches: first.botches, succeeded: first.cast }
  },
})
