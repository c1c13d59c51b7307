import { GAME } from '#rules/assemble'
import type { World } from '#rules/engine/ruleset'
import type { Input } from '#shared/entry'
import { type Referring, withNames } from '#shared/references'
import type { Mention } from '#shared/views/finding'

const STYLE =
  /^(Old|Young|Little|Father|Mother|Brother|Sister|Friar|Sir|Dame|Lord|Lady|Master|Mistress|Abbot|Abbess|Prior|Prioress|Bishop|Archbishop|Baron|Baroness|Count|Countess|Duke|Duchess|Prince|Princess|King|Queen|Captain|Archmagus) /
const BYNAME = /,? (of|ex|de|du|von|van|the|filius|filia) .*/

export const formsOf = (name: string): string[] => [
  name,
  name.replace(BYNAME, ''),
  name.replace(STYLE, '').replace(BYNAME, ''),
]

/** A name in full and as a story would shorten it: Old Bernat is Bernat, and Ferran of Flambeau is Ferran. */
export const namesFor = (name: string): string[] => [...new Set(formsOf(name))]

/** The words of a name that someone may be called by alone: not "Bishop", nor "of". */
export const wordsOf = (name: string): string[] =>
  name
    .replace(STYLE, '')
    .split(/[\s,()"“”]+/)
    .filter((word) => word.length > 2 && !/^(the|von|van|der|del|and|filius|filia|house)$/i.test(word))

/** An input as the file has it. A reference to a shortened name has the form's number after its id: `c12#1`. */
export type StoredInput = Input & Referring
export type Marker = (id: string, name: string) => string

/** Is given the names that a story may mention. */
export type StoryMarker = (
  names: Iterable<readonly [id: string, name: string]>,
) => (input: Input) => StoredInput

export const storyOf = (input: Input): string =>
  'story' in input && typeof input.story === 'string' ? input.story : ''

/** A stored input with the names of today in its story. */
export const withMentions = (
  stored: StoredInput,
  nameOf: (id: string) => string | undefined,
  mark: Marker = (_id, name) => name,
): Input => {
  if (!stored.references) return stored
  const { references: _filled, ...input } = withNames(stored, (reference) => {
    const [id = '', form = '0'] = reference.split('#')
    const name = nameOf(id)
    return name && mark(id, formsOf(name)[Number(form)] ?? name)
  })
  return input as Input
}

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
