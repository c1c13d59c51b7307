import { GAME } from '#rules/assemble'
import type { World } from '#rules/engine/ruleset'
import type { Mention } from '#shared/views/finding'

const STYLE =
  /^(Old|Young|Little|Father|Mother|Brother|Sister|Sir|Dame|Lord|Lady|Master|Mistress|Abbot|Abbess) /
const BYNAME = /,? (of|ex|de|du|von|van|the|filius|filia) .*/

/** A name in full and as a story would shorten it: Old Bernat is Bernat, and Ferran of Flambeau is Ferran. */
export const namesFor = (name: string): string[] => [
  ...new Set([name, name.replace(BYNAME, ''), name.replace(STYLE, '').replace(BYNAME, '')]),
]

const LINKED = ['Book', 'Place']

/** A name that two people share leads nowhere, unless it is the whole name of one of them. */
export const mentionsAt = (world: World): Mention[] => {
  const people = [...world.state.characters.values()].map(({ id, name }) => ({
    name,
    to: `/characters/${id}`,
  }))
  const short = people.flatMap(({ name, to }) => namesFor(name).map((one) => ({ name: one, to })))
  const things = GAME.topics
    .flatMap(({ findable }) => findable?.(world) ?? [])
    .filter(({ kind }) => LINKED.includes(kind))
    .map(({ title, to }) => ({ name: title, to }))
  const unshared = short.filter(({ name }) => short.filter((other) => other.name === name).length === 1)
  const byName = new Map([...things.reverse(), ...unshared, ...people].map((one) => [one.name, one]))
  return [...byName.values()]
}
