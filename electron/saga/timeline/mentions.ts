import { GAME } from '#rules/assemble'
import type { World } from '#rules/engine/ruleset'
import type { Input } from '#shared/entry'
import { isPersonId, type Referring, withNames } from '#shared/references'
import type { Mention } from '#shared/views/finding'
import { NameFinder } from './name-finder'

const STYLE =
  /^(Old|Young|Little|Father|Mother|Brother|Sister|Friar|Sir|Dame|Lord|Lady|Master|Mistress|Abbot|Abbess|Prior|Prioress|Bishop|Archbishop|Baron|Baroness|Count|Countess|Duke|Duchess|Prince|Princess|King|Queen|Captain|Archmagus) /
const BYNAME = /,? (of|ex|de|du|von|van|the|filius|filia) .*/

const formsOf = (name: string): string[] => [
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

export const storyOf = (input: Input): string =>
  'story' in input && typeof input.story === 'string' ? input.story : ''

/** Gives a story references to whatever it calls by a name that nothing else has. */
export const storyMarker = (
  names: Iterable<readonly [id: string, name: string]>,
): ((input: Input) => StoredInput) => {
  const all = [...names]
  const full = new Set(all.map(([, name]) => name))
  const short = all.flatMap(([id, name]) =>
    (isPersonId(id) ? formsOf(name) : [])
      .map((form, place) => [`${id}#${place}`, form] as const)
      .filter(([, form], place, forms) => !full.has(form) && form !== forms[place - 1]?.[1]),
  )
  const finder = new NameFinder([...all, ...short].map(([id, name]) => ({ id, name })))
  return (input) => {
    const story = storyOf(input)
    const parts: string[] = []
    let end = 0
    for (const {
      from,
      to,
      meant: [one, other],
      mayBeCommon,
    } of finder.find(story)) {
      if (!one || other || mayBeCommon || story.slice(from, to) !== one.name) continue
      parts.push(story.slice(end, from), one.id)
      end = to
    }
    return parts.length ? { ...input, references: { story: [...parts, story.slice(end)] } } : input
  }
}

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
