import { isSupernatural } from '#rules/catalogue/abilities'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { Procedures, Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn, count } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { artsOpened, isGifted, POINTS_COST, progress, warpingScore } from '#rules/game/characters/scores'
import { hasMark, marked, traitsWhere } from '#rules/game/characters/traits'
import type { Realm } from '#shared/arts'
import type { AuraTime } from '#shared/character'
import { sumOf } from '#shared/collections'
import { yearOf } from '#shared/season'
import type { Term } from '#shared/total'
import { counted } from '#shared/words'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** The players are not told how much Warping anyone has. */
    hidesWarping?: boolean
  }
  interface Procedures {
    /** The Warping Points that a year's living brings, before Virtues and Flaws: each cause with its realm. */
    yearlySources(world: World, who: Character): (Term & { realm: Realm })[]
    /** Adds Warping Points, and what follows from them. */
    warp(
      world: World,
      out: Outcome,
      who: Character,
      points: number,
      realm: Realm | null,
      cause?: 'botch' | 'spell',
    ): void
  }
}

/** The id of the warning that calls for a roll to avoid Twilight. */
export const TWILIGHT_CHECK = 'twilight-check'

export const immuneToWarping = (rules: Ruleset, who: Character): boolean =>
  Boolean(who.facts.might) || hasMark(rules, who, 'unwarped')

const SHARE: Record<AuraTime, number> = { always: 1, half: 0.5, visits: 0.25, none: 0 }

/** Points a year from strong auras. Time in a higher aura counts toward a lower one where that gives more. */
const auraWarping = (rules: Ruleset, stays: readonly { level: number; time: AuraTime }[]): number =>
  Math.max(
    0,
    ...rules.tables.auraWarping.map((row) => {
      const share = sumOf(stays, ({ level, time }) => (level >= row.level ? SHARE[time] : 0))
      return share >= 1 ? row.always : share >= 0.5 ? row.half : share > 0 ? row.visits : 0
    }),
  )

/** The Gift is Magic. So is a Supernatural Ability, unless the sheet names another realm. */
const isAligned = (rules: Ruleset, who: Character, realm: Realm): boolean => {
  const hasPowers = (): boolean => [...who.xp].some(([subject, xp]) => xp > 0 && isSupernatural(subject))
  return (
    traitsWhere(rules, who, ({ brings }) => brings?.realm === realm).length > 0 ||
    marked(rules, who, 'touched').some(({ choice = '' }) => choice.includes(realm)) ||
    (realm === 'Magic' && isGifted(rules, who)) ||
    realm === (who.facts.alignedWith ?? (hasPowers() && 'Magic'))
  )
}

/** What a year's living does, before Virtues and Flaws: each cause with its realm. */
export const yearlySources: Procedures['yearlySources'] = ({ state, rules, season }, who) => {
  const { facts } = who
  const year = yearOf(season)
  const whole = total('Aura', [term('The covenant’s aura', state.covenant.aura)])
  const lived = artsOpened(who) ? whole : reckon(rules, 'covenfolkAura', whole, {})
  const stays = [
    { realm: state.covenant.realm, level: lived.value, time: facts.auraTime ?? 'always' },
    ...(facts.otherAuras ?? []),
  ]
    .filter(({ level }) => rules.tables.auraWarping.some((row) => level >= row.level))
    .filter(({ realm, time }) => time !== 'none' && !isAligned(rules, who, realm))
    // The Virtue that comes with a score of 5 ends warping from the aura that gave it.
    .filter(({ realm }) => warpingScore(who) < 5 || artsOpened(who) || realm !== state.covenant.realm)
    .sort((a, b) => b.level - a.level)
  const rate = auraWarping(rules, stays)
  const [strongest] = stays
  const source = (label: string, points: number, realm: Realm = 'Magic'): Term & { realm: Realm } => ({
    realm,
    ...term(label, points),
  })
  // Half a point a year is a point in each even year.
  const fromAura = year % 2 ? Math.floor(rate) : Math.ceil(rate)
  return [
    ...(strongest ? [source(`${strongest.realm} aura ${strongest.level}`, fromAura, strongest.realm)] : []),
    source('Longevity Ritual', facts.longevity || facts.ritualSpentIn === year ? 1 : 0),
    source('Constant effects', facts.constantEffects ?? 0),
    // One for being constant, and one a season for being powerful.
    source('Powerful constant effects', 5 * (facts.powerfulEffects ?? 0)),
  ].filter(({ value }) => value > 0)
}

/** What reaching a Warping Score brings to someone who is not a magus. */
export const warpingBrings = (score: number): string | undefined =>
  score >= 6
    ? 'a Major Flaw'
    : score === 5
      ? 'a Minor Virtue'
      : score === 1 || score === 3
        ? 'a Minor Flaw'
        : undefined

/** Adds points of Warping, or of whatever the rules in force have in its place. */
export const warp: Procedures['warp'] = (world, out, who, points, realm, cause) => {
  if (points <= 0) return
  if (immuneToWarping(world.rules, who)) return void out.line(who).details.push('Immune to Warping')
  world.rules.procedures.warp(world, out, who, points, realm, cause)
}

/**
 * A sudden event of two or more points calls for a Twilight check, and so does a single botch by the
 * Twilight Prone. Yearly accrual, which has no one realm, never does.
 */
export const addWarping: Procedures['warp'] = ({ season, rules }, out, who, points, realm, cause) => {
  const from = warpingScore(who)
  const to = progress(count(who, 'warping') + points, POINTS_COST).score
  out.count(who, 'warping', points)
  out
    .line(who)
    .details.push(counted(points, 'Warping Point') + (to > from ? ` · Warping ${from} → ${to}` : ''))
  if (to > from) out.news.push(`${who.name}’s Warping Score rose to ${to}.`)
  if (realm && hasMark(rules, who, 'warpsEasily'))
    out.hold(who, { list: 'warpedIn', key: realm, value: yearOf(season) })
  if (artsOpened(who)) {
    const check = `${who.name} must roll to avoid Wizard’s Twilight.`
    const prone = hasMark(rules, who, 'twilightProne')
    if (realm && (points >= 2 || (prone && cause === 'botch'))) {
      out.warn(who, check, TWILIGHT_CHECK)
      const key = `${season}.${count(who, 'warping')}`
      out.hold(who, { list: 'twilightDue', key, value: { points, since: season } })
    } else if (realm && prone && !cause) out.warn(who, `If this was a botch, ${check}`, TWILIGHT_CHECK)
    return
  }
  for (let score = from + 1; score <= to; score++) {
    const brings = warpingBrings(score)
    if (brings) out.warn(who, `At Warping ${score}, ${who.name} gains ${brings}. Add it to the sheet.`)
  }
}

export const warpEvent: EventRule<'warp'> = ({ who: id, points, realm, reason }, context, out) => {
  const who = characterIn(context.state, id)
  out.summary = `${who.name} gains ${counted(points, 'Warping Point')}${reason ? `: ${reason}` : ''}`
  out.line(who, reason || 'Warped')
  warp(context, out, who, points, realm)
}
