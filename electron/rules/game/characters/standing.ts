import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { characterIn, count } from '#rules/engine/state'
import type { EventOf } from '#shared/events'
import { masteryOf } from '#shared/spell'
import { counted, folded } from '#shared/words'
import { POINTS_COST, pointsFor, progress, score } from './scores'

/** The deed that begins a Reputation gives it a score of 1, and each later one a point. */
export const reputation = (input: EventOf<'reputation'>, { state }: Context, out: Outcome): void => {
  const { content, type, deeds = 1 } = input
  const who = characterIn(state, input.who)
  const key = folded(`${content} ${type}`)
  const before = who.reputations.get(key)?.points ?? 0
  const points =
    input.score === undefined ? (before || POINTS_COST - 1) + deeds : pointsFor(input.score, POINTS_COST)
  const [from, to] = [before, points].map((held) => progress(held, POINTS_COST).score)
  out.hold(who, { list: 'reputations', key, value: points ? { content, type, points } : null })
  out.summary = `${who.name}’s Reputation: ${content} ${to}`
  out
    .line(who, `Reputation: ${content}`)
    .details.push(from === to ? counted(points - before, 'point') : `${from} → ${to}`)
}

export const confidencePoints = (
  { who: id, points, reason }: EventOf<'confidencePoints'>,
  { state }: Context,
  out: Outcome,
): void => {
  const who = characterIn(state, id)
  const change = `${points < 0 ? 'spends' : 'gains'} ${counted(Math.abs(points), 'Confidence Point')}`
  out.summary = `${who.name} ${change}`
  out.line(who, reason || 'Confidence').details.push(change)
  out.count(who, 'confidence', points)
  const held = count(who, 'confidence')
  if (!who.facts.confidence) out.warn(who, `${who.name} has no Confidence Score. Give one with Edit.`)
  else if (held + points < 0) out.warn(who, `${who.name} has only ${counted(held, 'Confidence Point')}.`)
}

export const masteryAbilities = (
  { who: id, spell, abilities }: EventOf<'masteryAbilities'>,
  { state, rules }: Context,
  out: Outcome,
): void => {
  const who = characterIn(state, id)
  out.summary = `${who.name}’s mastery of ${spell}`
  out.line(who, masteryOf(spell)).details.push(...(abilities.length ? abilities : ['no special abilities']))
  out.hold(who, { list: 'masteries', key: spell, value: abilities.length ? abilities : null })
  const allowed = score(rules, who, masteryOf(spell))
  if (abilities.length > allowed)
    out.warn(who, `Mastery ${allowed} gives ${counted(allowed, 'special ability', 'special abilities')}.`)
  const ritual = [...who.spells.values()].some(({ name, ritual }) => name === spell && ritual)
  abilities.forEach((name, index) => {
    const item = rules.catalogue.named('masteries', name)
    if (ritual && item?.notForRituals) out.warn(who, `${name} is not for Ritual spells.`)
    if (item && !item.repeatable && abilities.indexOf(name) < index)
      out.warn(who, `${name} is taken only once.`)
  })
}
