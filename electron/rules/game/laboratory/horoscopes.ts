import { type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { daysLostBy, typedFor } from '#rules/game/characters/lost-time'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import type { Term, Total } from '#shared/total'

/** The horoscopes of Planetary Magic, Celestial Magic and Periapt. */

export const astronomyOf = (rules: Ruleset, who: Character): Total =>
  scoreInUse(rules, who, 'Artes Liberales', ['astronomy', 'astrology'])

export const castHoroscope = (
  context: Context,
  out: Outcome,
  who: Character,
  { purpose, against, botchDice }: { purpose: string; against: number; botchDice: number },
): 'unthrown' | 'sound' | 'faulty' | 'botched' => {
  const label = `Horoscope, against ${against}`
  const warn = (text: string): void => out.warn(who, text)
  const rolled = roll(context, { purpose, label, kind: 'stress', botchDice, warn, situation: { who } })
  const line = out.line(who)
  if (!rolled) {
    line.details.push('Horoscope not yet cast')
    return 'unthrown'
  }
  const terms = [
    ...rolled.die.terms,
    ...characteristic(context, who, 'int').terms,
    ...astronomyOf(context.rules, who).terms,
  ]
  const sum = total(label, terms)
  line.totals.push(sum)
  if (!rolled.botches && sum.value >= against) return 'sound'
  line.details.push(rolled.botches ? 'The horoscope is botched' : 'The horoscope fails')
  return rolled.botches ? 'botched' : 'faulty'
}

export const HOROSCOPE = 'horoscope'

/** What a Laboratory Horoscope adds to the season's total. One day away loses it, and a botch wastes the season. */
export const labHoroscope = (
  context: Context,
  out: Outcome,
  who: Character,
  wanted: number | undefined,
  tags: readonly string[],
): { terms: Term[]; wasted: boolean } => {
  if (!wanted) return { terms: [], wasted: false }
  const { rules } = context
  if (
    !hasTaken(rules, who, 'celestial-magic') &&
    !(tags.includes('items') && hasTaken(rules, who, 'planetary-magic'))
  )
    out.warn(who, 'A horoscope takes Celestial Magic, or for an enchantment Planetary Magic.')
  const cast = castHoroscope(context, out, who, {
    purpose: HOROSCOPE,
    against: 3 * wanted,
    botchDice: wanted,
  })
  const wasAway = daysLostBy(context, who) + ((rules.doing && typedFor(rules.doing, who.id)) ?? 0) >= 1
  if (wasAway) out.warn(who, 'A day away from the laboratory loses the horoscope’s bonus.')
  const terms = cast === 'sound' && !wasAway ? [{ ...term('Horoscope', wanted), id: HOROSCOPE }] : []
  return { terms, wasted: cast === 'botched' }
}
