import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { listed, signed } from '#shared/words'
import { ageAt } from './scores'

export const award: EventRule<'award'> = ({ who: id, subject, xp, reason }, { state }, out) => {
  const who = characterIn(state, id)
  out.summary = `${who.name}: ${subject} ${signed(xp)}${reason ? `, ${reason}` : ''}`
  out.line(who, reason || 'Experience granted')
  out.grant(who, subject, xp)
}

export const die = ({ season }: World, out: Outcome, who: Character, cause?: string): void => {
  const age = ageAt(who, season)
  out.set(who, { died: season, ...(cause ? { fate: cause } : {}) })
  out.news.push(`${who.name} died${age === null ? '' : `, aged ${age}`}${cause ? `: ${cause}` : ''}.`)
}

export const death: EventRule<'death'> = ({ who: id, cause }, context, out) => {
  const who = characterIn(context.state, id)
  out.summary = `${who.name} dies${cause ? `: ${cause}` : ''}`
  out.line(who, 'Dies').details.push(...(cause ? [cause] : []))
  die(context, out, who, cause)
}

export const birth: EventRule<'birth'> = (input, { state }, out) => {
  const child = characterIn(state, input.who)
  const parents = input.parents.map((id) => characterIn(state, id))
  const to = parents.length ? ` to ${listed(parents.map(({ name }) => name))}` : ''
  out.summary = `${child.name} is born${to}`
  out.line(child, `Born${to}`)
  for (const parent of parents) out.line(parent, `${child.name} is born`)
  out.news.push(`${child.name} was born${to}.`)
}

export const retirement: EventRule<'retirement'> = ({ who: id, leaves, reason }, { state }, out) => {
  const who = characterIn(state, id)
  const { role } = who.facts
  const why = reason ? `: ${reason}` : ''
  out.summary = `${who.name} retires${leaves ? ' and leaves' : ''}${why}`
  out.line(who, leaves ? 'Retires and leaves' : 'Retires').details.push(...(reason ? [reason] : []))
  out.set(who, {
    role: !role ? 'Retired' : /retired$/i.test(role) ? role : `${role.slice(0, 190)}, retired`,
    ...(leaves && { offStage: true }),
  })
  out.news.push(`${who.name} retired${leaves ? ' and left' : ''}${why}.`)
}
