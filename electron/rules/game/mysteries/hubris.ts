import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { POINTS_COST, pointsFor, progress } from '#rules/game/characters/scores'
import { hasTaken, sizeTaken, taken } from '#rules/game/characters/traits'
import { magnitude } from '#rules/game/magic/arts'
import { Refusal } from '#shared/refusal'
import { PRIDES } from '#shared/topics/mysteries'
import { folded } from '#shared/words'

/** Hubris is a Personality Trait that grows as an Ability does. The sheet has its score, and a holding the rest. */

const HUBRIS = 'Hubris'

const INNER = [
  'enchant-casting-tools',
  'items-of-quality',
  'reforging-enchanted-items',
  'verditius-elder-runes',
  'automata',
  'bind-curse',
  'bind-magical-creatures',
  'item-attunement',
]

export const isInnerVerditius = ({ catalogue }: Ruleset, virtue: string): boolean =>
  INNER.includes(catalogue.traitNamed(virtue)?.entry.id ?? '')

/** A sheet may give its flavour too: "Hubris (pompous)". */
const onSheet = ({ personality }: Character): [name: string, score: number] | undefined =>
  [...personality].findLast(([name]) => /^hubris\b/.test(folded(name)))

export const hubrisOf = (rules: Ruleset, who: Character): number =>
  Math.max(0, onSheet(who)?.[1] ?? Number(hasTaken(rules, who, 'hubris')))

const pointsOf = (rules: Ruleset, who: Character): number => {
  const [held, score] = [who.mysteries.get(HUBRIS) ?? 0, hubrisOf(rules, who)]
  return progress(held, POINTS_COST).score === score ? held : pointsFor(score, POINTS_COST)
}

/** It begins at 1, and higher in someone who is Proud. */
export const firstHubris = (rules: Ruleset, who: Character): number =>
  1 + Math.max(0, ...taken(rules, who, 'proud').map((proud) => (sizeTaken(proud) === 'major' ? 3 : 1)))

/** Raises it by whole levels, and then by experience. */
export const raiseHubris = (rules: Ruleset, out: Outcome, who: Character, xp: number, levels = 0): void => {
  const from = hubrisOf(rules, who)
  const points = Math.max(pointsOf(rules, who), pointsFor(from + levels, POINTS_COST)) + xp
  const { score, extra, step } = progress(points, POINTS_COST)
  out.hold(who, { list: 'mysteries', key: HUBRIS, value: points })
  out.hold(who, { list: 'personality', key: onSheet(who)?.[0] ?? HUBRIS, value: score })
  out
    .line(who)
    .details.push(`Hubris ${score === from ? score : `${from} → ${score}`} (${extra} of ${step} xp)`)
}

const XP: Record<Exclude<keyof typeof PRIDES, 'automaton'>, number> = {
  small: 1,
  invested: 3,
  attuned: 6,
  apprentices: 1,
  journeymen: 3,
  masters: 6,
  vendetta: 1,
  victory: 3,
}

export const hubris: EventRule<'hubris'> = ({ who: id, deed, might }, { state, rules }, out) => {
  const who = characterIn(state, id)
  if (deed === 'automaton' && !might) throw new Refusal('Give the Might of the automaton.')
  out.summary = `${who.name}’s Hubris grows`
  out.line(who, PRIDES[deed])
  if (!hubrisOf(rules, who))
    out.warn(who, `${who.name} has no Hubris yet. It comes with the first Inner Mystery.`)
  raiseHubris(rules, out, who, deed === 'automaton' ? magnitude(might ?? 0) : XP[deed])
}
