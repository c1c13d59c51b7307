import { listed } from '#shared/words'
import type { EventRule } from '../events/index'
import type { RuleFeature } from '../feature'
import { characterIn } from '../state'
import { careerBlock } from './career-block'

const birth: EventRule<'birth'> = (input, { state }, out) => {
  const child = characterIn(state, input.who)
  const parents = input.parents.map((id) => characterIn(state, id))
  const to = parents.length ? ` to ${listed(parents.map(({ name }) => name))}` : ''
  out.summary = `${child.name} is born${to}`
  out.line(child, `Born${to}`)
  for (const parent of parents) out.line(parent, `${child.name} is born`)
  out.news.push(`${child.name} was born${to}.`)
}

const retirement: EventRule<'retirement'> = ({ who: id, leaves, reason }, { state }, out) => {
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

export const offstage = {
  events: { birth, retirement },
  blocks: (moment, who) => [careerBlock(moment, who)],
} satisfies RuleFeature
