import type { Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { total } from '#rules/engine/total'
import { score, xpFor } from '#rules/game/characters/scores'
import { knownSpell } from '#rules/game/characters/spells'
import { ticksOf } from '#rules/game/characters/ticks'
import { hasTaken, idOfTaken } from '#rules/game/characters/traits'
import { artsOf } from '#rules/game/magic/arts'
import { masteryOf } from '#shared/spell'
import type { Total } from '#shared/total'
import { folded } from '#shared/words'
import type { Casting } from './casting-form'
import { reckonInRoll, type RollContext } from './guided'

/** The experience that some Virtues and Flaws stake on a roll. */

const STAKE = 5

const lose = (out: Outcome, who: Character, subject: string, xp: number): void =>
  out.grant(who, subject, -Math.min(xp, out.xpOf(who, subject)))

/** For a zero that is thrown in using a power or a spell. */
export const drainVessel = (
  { rules }: World,
  out: Outcome,
  who: Character,
  subject: string,
  botched: boolean,
): void => {
  if (!hasTaken(rules, who, 'broken-vessel')) return
  const now = score(rules, who, subject)
  const level = now ? xpFor(rules, subject, now) - xpFor(rules, subject, now - 1) : xpIn(who, subject)
  lose(out, who, subject, botched ? Math.max(STAKE, level) : STAKE)
}

/** `margin` is the total less the Ease Factor, if there is one. */
export const learnFromRoll = (
  context: RollContext,
  out: Outcome,
  situation: Situation & { who: Character },
  { sum, botched, margin }: { sum: Total; botched: boolean; margin?: number },
): void => {
  const { who, subjects: [ability] = [] } = situation
  if (!ability) return
  const learnt =
    botched || margin === -1 ? reckonInRoll(context, 'mistakeXp', total('Xp', []), situation).value : 0
  if (learnt) out.grant(who, ability, learnt)
  const taint = sum.terms.find(({ id }) => id === 'corrupted-abilities')?.value
  if (!taint || botched || margin === undefined || margin >= 0 === margin - taint >= 0) return
  if (taint > 0) out.grant(who, ability, STAKE)
  else lose(out, who, ability, STAKE)
}

/** For a botch, or a spell that fails by one point. */
export const learnFromMistake = (out: Outcome, { who, spell, masteries, learnt }: Casting): void => {
  const known = !learnt && masteries.includes('Learn From Mistakes') && knownSpell(who, spell ?? '')
  if (known) out.grant(who, masteryOf(known.name), STAKE)
}

/** Corrupted Arts and Corrupted Spells, when their bonus or penalty decides a casting. `resultOf` keeps the die. */
export const stakeOnSpell = (
  world: World,
  out: Outcome,
  casting: Casting,
  resultOf: (casting: Casting) => { cast: boolean; fatigue: Total },
): void => {
  const { who, situation } = casting
  for (const { tag, trait, modifiers } of ticksOf(world, who)) {
    const id = idOfTaken(trait)
    if (!['corrupted-arts', 'corrupted-spells'].includes(id) || !situation.tags?.includes(tag)) continue
    const tags = situation.tags.filter((one) => one !== tag)
    const [result, without] = [resultOf(casting), resultOf({ ...casting, situation: { ...situation, tags } })]
    const gains = modifiers.some(({ add = 0 }) => add > 0)
    const settle = (subject: string): void =>
      gains ? out.grant(who, subject, STAKE) : lose(out, who, subject, STAKE)
    if (id === 'corrupted-arts') {
      const named = artsOf(casting).filter((art) => folded(trait.choice ?? '').includes(folded(art)))
      if (result.cast !== without.cast) (named.length ? named : [casting.form]).forEach(settle)
      continue
    }
    const spell = casting.spontaneous ? undefined : knownSpell(who, casting.spell ?? '')
    if (!spell || (result.cast === without.cast && result.fatigue.value === without.fatigue.value)) continue
    const mastery = masteryOf(spell.name)
    if (!gains && out.xpOf(who, mastery) < STAKE) {
      const alike = [...who.spells].filter(([, { name }]) => name === spell.name)
      const [key] = alike.find(([, { level }]) => level === casting.level) ?? alike.at(-1) ?? []
      if (key) out.hold(who, { list: 'spells', key, value: null })
      out.line(who).details.push(`Forgets ${spell.name}`)
    }
    if (gains || out.xpOf(who, mastery)) settle(mastery)
  }
}
