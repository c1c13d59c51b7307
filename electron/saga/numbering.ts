import { isLot } from '#rules/game/vis/stores'
import type { Lot } from '#shared/covenant'
import type { Input } from '#shared/entry'
import { type Made, numberAt, type Sort } from '#shared/made'
import { canonical } from './canonical'

/** Gives the things that an input makes their numbers (`shared/made.ts`), as it is stored or changed. */

interface Thing {
  name: string
  /** The item in the input, if it carries its number. */
  item?: { number?: number }
}

const named = (names: readonly string[]): Thing[] => names.map((name) => ({ name }))
const titled = (books: readonly { title: string; number?: number }[]): Thing[] =>
  books.map((item) => ({ name: item.title, item }))
const lots = (vis: readonly (Lot & { number?: number })[]): Thing[] =>
  vis.filter(isLot).map((item) => ({ name: `${item.art} ${item.form}`, item }))

/** In the order in which the input's rule makes them. */
const thingsOf = (input: Input): Partial<Record<Sort, Thing[]>> => {
  switch (input.kind) {
    case 'tale':
      return {
        books: titled(input.books),
        lots: lots(input.vis),
        threads: input.threads.map((item) => ({ name: item.text, item })),
        wounds: named(input.party.flatMap(({ who, wounds }) => wounds.map((wound) => `${who} ${wound}`))),
      }
    case 'bookTrade':
      return { books: titled(input.gets), lots: lots(input.earns) }
    case 'visTrade':
      return { lots: lots(input.gets) }
    case 'copy':
      return { books: named(input.books) }
    case 'writeUp':
      return { books: named([...input.spells, ...input.tablets.map((spell) => `Tablet of ${spell}`)]) }
    case 'invent':
      return {
        books: named([input, ...(input.also ?? [])].map(({ spell, text }) => spell?.name ?? `${text}`)),
      }
    default:
      return 'power' in input && input.power
        ? {
            books: named(
              [
                input.power,
                ...(('more' in input && input.more) || []),
                ...(('further' in input && input.further) || []).map(({ power }) => power),
              ].map(({ spell }) => spell.name),
            ),
          }
        : {}
  }
}

const contentOf = ({ name, item }: Thing): string => canonical([name, { ...item, number: undefined }])

/**
 * A thing is known by the number that it carries, else by its content, else by its name. Where the numbers
 * were not sent back and the list is as long as it was, what is left over was changed where it stands.
 */
const numbersOf = (things: Thing[], before: Thing[], taken: number[], sentBack: boolean): number[] => {
  const free = new Set(taken)
  const claim = (number?: number): number | undefined => (number && free.delete(number) ? number : undefined)
  const numbers = things.map(({ item }) => claim(item?.number))
  for (const likeness of [contentOf, ({ name }: Thing) => name]) {
    const old = before.map(likeness)
    things.map(likeness).forEach((like, place) => {
      numbers[place] ??= claim(taken.find((number, at) => old[at] === like && free.has(number)))
    })
  }
  let last = Math.max(0, ...taken)
  const inPlace = ({ item }: Thing): boolean => things.length === before.length && !(item && sentBack)
  const given = things.map(
    (thing, place) => numbers[place] ?? (inPlace(thing) ? claim(taken[place]) : undefined) ?? ++last,
  )
  return [...given, ...free]
}

const madeIn = (input?: Input): Made => (input && 'made' in input ? input.made : undefined)

/** The input as it is stored. `was` is the one that it takes the place of. */
export const numbered = <Given extends Input>(given: Given, was?: Input): Given => {
  const earlier = was?.kind === given.kind ? was : undefined
  const before = earlier ? thingsOf(earlier) : {}
  if (!Object.keys(thingsOf(given)).length) return given
  const input: Given & { made?: Made } = structuredClone(given)
  const now = thingsOf(input)
  const made: Made = {}
  for (const sort of Object.keys(now) as Sort[]) {
    const [things = [], had = []] = [now[sort], before[sort]]
    const taken = madeIn(earlier)?.[sort] ?? had.map((_, place) => numberAt(earlier, sort, place))
    const numbers = numbersOf(things, had, taken, madeIn(given) !== undefined)
    things.forEach(({ item }, place) => item && (item.number = numbers[place]))
    const isPlain = numbers.length === things.length && numbers.every((number, place) => number === place + 1)
    if (!isPlain || things.some(({ item }) => item)) made[sort] = numbers
  }
  if (Object.keys(made).length) input.made = made
  else delete input.made
  return input
}
