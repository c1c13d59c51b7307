import { z } from 'zod'
import { afterBotches, mustRoll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, count, isAlive } from '#rules/engine/state'
import { bonusOf, nonZero, term, total } from '#rules/engine/total'
import { artsOpened, characteristic, scoreInUse, warpingScore } from '#rules/game/characters/scores'
import { formBonus } from '#rules/game/combat/resistance'
import { warp } from '#rules/game/warping/points'
import { choice, pick, whole } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { MONTH_DAYS, SEASON_DAYS, WHERE } from '#shared/topics/casting'
import type { Term, Total } from '#shared/total'
import { plain } from '#shared/words'
import { goAway } from './absence'
import { auraAt } from './aura'
import { guidedRoll, reckonInRoll, type RollContext } from './guided'
import { botchName, conditionOf } from './roller'
import { markOfTwilight, TwilightEffects } from './twilight-effects'

const YEAR_DAYS = 4 * SEASON_DAYS

/** By Warping Score. Two more steps follow: seven years and a stress die, and Final Twilight. */
const TIMES: readonly (readonly [name: string, days: number])[] = [
  ['a moment', 0],
  ['two minutes', 0],
  ['two hours', 0],
  ['the time until the sun next rises or sets', 0],
  ['a day', 1],
  ['a month', MONTH_DAYS],
  ['a season', SEASON_DAYS],
  ['a year', YEAR_DAYS],
  ['seven years', 7 * YEAR_DAYS],
]
const FINAL = TIMES.length + 1

/** A check that nobody made within a year is taken as waived. */
const SEASONS_DUE = 4

const latestDue = (who: Character, season: Season): { key: string; points: number } | undefined =>
  [...who.twilightDue]
    .filter(([, { since }]) => season - since <= SEASONS_DUE)
    .map(([key, { points }]) => ({ key, points }))
    .at(-1)

export const twilightsDue = ({ state, season }: World): { who: string; name: string; points: number }[] =>
  [...state.characters.values()].filter(isAlive).flatMap((who) => {
    const due = latestDue(who, season)
    return due ? { who: who.id, name: who.name, points: due.points } : []
  })

/** Answers the latest call for a Twilight check, and gives the Warping Points that made it. */
export const settleTwilight = ({ season }: World, out: Outcome, who: Character): number | undefined => {
  const due = latestDue(who, season)
  if (due) out.hold(who, { list: 'twilightDue', key: due.key, value: null })
  return due?.points
}

const Twilight = z.object({
  who: pick('person', 'Who'),
  points: whole('New Warping Points', 1, 100, { hint: 'Only if they are not on the sheet yet' }).optional(),
  course: choice('The magus', {
    resist: 'Resists',
    yield: 'Does not resist',
    waive: 'Is let off the check',
  }).default('resist'),
  ...WHERE,
  bonus: whole('Bonus or penalty to both rolls', -100, 100, { rare: true }).optional(),
  ...TwilightEffects.shape,
})
type Twilight = z.infer<typeof Twilight>

interface Episode {
  input: Twilight
  context: RollContext
  out: Outcome
  /** With the points that began it on her sheet. */
  who: Character
  points: number
}

/** One side of a contest. Its modifiers show while its die is awaited. */
const side = (
  { context, out, who }: Episode,
  purpose: string,
  base: Total,
  botchDice: number,
): { sum: Total; die: number; botches: number } => {
  const { totals } = out.line(who)
  totals.push(base)
  const { die, botches } = mustRoll(context, {
    purpose,
    label: base.label,
    kind: 'stress',
    botchDice,
    warn: (text) => out.warn(who, text),
    situation: { who, tags: ['twilight'] },
  })
  const sum = afterBotches(total(base.label, [...base.terms, ...die.terms]), botches)
  totals.splice(-1, 1, sum)
  return { sum, die: die.value, botches }
}

const wisdomOf = ({ rules }: World, who: Character): Term[] =>
  nonZero(scoreInUse(rules, who, 'Enigmatic Wisdom').terms)

export const avoidanceTerms = (world: World, who: Character): Term[] => [
  ...characteristic(world, who, 'sta').terms,
  ...scoreInUse(world.rules, who, 'Concentration', ['Twilight']).terms,
  term('Vim Form bonus', formBonus(world, who, 'Vim').value),
]

export const comprehensionTerms = (world: World, who: Character): Term[] => [
  ...characteristic(world, who, 'int').terms,
  ...wisdomOf(world, who),
]

const avoid = (episode: Episode): 'avoided' | 'failed' | 'botched' => {
  const { input, context, out, who, points } = episode
  const { realm, aura } = auraAt(context.state, input)
  const terms = [...avoidanceTerms(context, who), ...conditionOf(context, who).terms]
  const base = reckonInRoll(context, 'twilightAvoidance', total('Avoidance', terms), { who }, bonusOf(input))
  const own = side(episode, 'avoid', base, 1)
  if (own.botches) {
    out.line(who).details.push(`Avoidance: ${botchName(own.botches)}, so there is no comprehending it`)
    return 'botched'
  }
  const pull = total('Twilight’s pull', [
    term('Warping Score', warpingScore(who)),
    term('Warping Points gained', points),
    ...wisdomOf(context, who),
    term(`${realm} aura`, aura),
  ])
  // No die can save her, so none is thrown.
  if (own.sum.value < pull.value) out.line(who).totals.push(pull)
  const against = own.sum.value < pull.value ? pull : side(episode, 'pull', pull, 0).sum
  out.line(who).details.push(`Avoidance ${plain(own.sum.value)} against ${against.value}`)
  return own.sum.value >= against.value ? 'avoided' : 'failed'
}

/** Enigmatic Wisdom helps her comprehend, but only Intelligence and the die shorten the stay. */
const comprehend = (episode: Episode): { good: boolean; steps: number } => {
  const { input, context, out, who, points } = episode
  const wisdom = total('Enigmatic Wisdom', wisdomOf(context, who))
  const terms = comprehensionTerms(context, who)
  const base = reckonInRoll(
    context,
    'twilightComprehension',
    total('Comprehension', terms),
    { who },
    bonusOf(input),
  )
  const own = side(episode, 'comprehend', base, 1 + points)
  if (own.botches) {
    out.line(who).details.push(`Comprehension: ${botchName(own.botches)}`)
    return { good: false, steps: own.botches }
  }
  const depth = total('Twilight’s depth', [term('Warping Score', warpingScore(who))])
  const against = side(episode, 'depth', depth, 1 + points).sum.value
  out.line(who).details.push(`Comprehension ${plain(own.sum.value)} against ${against}`)
  const good = own.sum.value >= against
  return { good, steps: good ? -Math.max(0, own.sum.value - wisdom.value - against) : 0 }
}

const timeAt = (context: RollContext, row: number): readonly [name: string, days: number] => {
  const fixed = TIMES[row]
  if (fixed) return fixed
  const years =
    7 + mustRoll(context, { purpose: 'years', label: 'Years beyond seven', kind: 'stress' }).die.value
  return [`${years} years`, years * YEAR_DAYS]
}

const withPoints = (who: Character, points: number): Character => ({
  ...who,
  counts: new Map(who.counts).set('warping', count(who, 'warping') + points),
})

export const twilightRoll = guidedRoll({
  id: 'twilight',
  title: 'Twilight',
  summary:
    'Wizard’s Twilight: avoiding it, comprehending it, the time that it takes and the mark that it leaves.',
  schema: Twilight,
  resolve(input, context, out) {
    const before = characterIn(context.state, input.who)
    const line = out.line(before, 'Wizard’s Twilight')
    const points = input.points ?? settleTwilight(context, out, before)
    if (!points)
      throw new Refusal(
        `Nothing on ${before.name}’s sheet calls for Twilight. Type the new Warping Points that do.`,
      )
    if (!artsOpened(before)) out.warn(before, 'Only Hermetic magi enter Wizard’s Twilight.')
    warp(context, out, before, input.points ?? 0, null)
    const who = withPoints(before, input.points ?? 0)
    const episode = { input, context, out, who, points }
    out.summary = `${who.name} ${input.course === 'waive' ? 'is let off the check for' : 'faces'} Twilight`
    if (input.course === 'waive') return

    const entry = input.course === 'resist' ? avoid(episode) : 'failed'
    if (entry === 'avoided') {
      out.summary = `${who.name} avoids Twilight`
      return void line.details.push('Two minutes go in bringing the magic under control')
    }
    out.summary = `${who.name} enters Twilight`
    const { good, steps } = entry === 'botched' ? { good: false, steps: 0 } : comprehend(episode)
    const row = Math.max(0, Math.max(1, Math.min(FINAL, warpingScore(who))) + steps)
    if (row >= FINAL) {
      out.summary = `${who.name} passes into Final Twilight`
      out.set(who, { died: context.season, fate: 'Final Twilight' })
      return void out.news.push(`${who.name} passed into Final Twilight.`)
    }
    const [time, days] = timeAt(context, row)
    out.summary = `${who.name} spends ${time} in Twilight, and ${good ? 'comprehends' : 'does not comprehend'} it`
    out.news.push(`${who.name} went into Twilight for ${time}.`)
    goAway(context, out, who, 'Twilight', days)
    const more = mustRoll(context, { purpose: 'warping', label: 'Further Warping', kind: 'simple' }).die.value
    warp(context, out, who, more, null)
    markOfTwilight(context, out, who, input, good, points + more)
  },
})
