import { z } from 'zod'
import { Kind, KIND_NAMES } from '#shared/character'
import { many, pick } from '#shared/fields'
import { listed } from '#shared/words'
import { type Character, kindOf, nameOf, type State } from '#rules/engine/state'

/** Whom one of the GM's rules is for. With neither list, it is for everyone. */
export const Whom = z.object({
  kinds: many(Kind, 'Only for these kinds').default([]),
  people: many(pick('person', 'Person'), 'Only for these people').default([]),
})
type Whom = z.infer<typeof Whom>

export const isFor = ({ kinds, people }: Whom, who: Character | undefined): boolean =>
  !(kinds.length + people.length) ||
  (who !== undefined && (kinds.includes(kindOf(who)) || people.includes(who.id)))

export const whomIn = ({ kinds, people }: Whom, state: State): string =>
  listed([
    ...kinds.map((kind) => `each ${KIND_NAMES[kind].toLowerCase()}`),
    ...people.map((id) => nameOf(state, id)),
  ])
