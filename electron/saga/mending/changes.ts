import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive, nameOf, storeName } from '#rules/engine/state'
import { scoreAt } from '#rules/game/characters/scores'
import { type Book, describeBook } from '#shared/book'
import type { Change } from '#shared/contract/mending'
import { COVENANT } from '#shared/covenant'
import { INFLATION, TREASURY } from '#shared/covenant-finances'
import { sameData } from '#shared/same-data'
import { capitalised, counted, plain } from '#shared/words'
import { COUNTERS, fieldName, isData, listName, ownName, Wording } from './wording'

type Pair<Value> = [key: string, was: Value | undefined, now: Value | undefined]
type Part = ReadonlyMap<string, unknown> | object

const NOTHING = new Map<string, never>()
const asMap = (part: Part): ReadonlyMap<string, unknown> =>
  part instanceof Map ? part : new Map(Object.entries(part))

/** The keys whose values are not the very same. */
const pairs = <Value>(
  was: ReadonlyMap<string, Value> = NOTHING,
  now: ReadonlyMap<string, Value> = NOTHING,
): Pair<Value>[] => {
  const found: Pair<Value>[] = []
  if (was === now) return found
  for (const [key, value] of was) if (value !== now.get(key)) found.push([key, value, now.get(key)])
  for (const [key, value] of now) if (!was.has(key)) found.push([key, undefined, value])
  return found
}

/** A quantity that was never given is 0. */
const quantities = (
  was?: ReadonlyMap<string, number>,
  now?: ReadonlyMap<string, number>,
): [string, number, number][] =>
  pairs(was, now)
    .map(([key, a = 0, b = 0]): [string, number, number] => [key, a, b])
    .filter(([, a, b]) => a !== b)

const LONGEST = 160
const shortened = (text: string): string => (text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text)

const HEADINGS: Record<string, string> = { books: 'Library', lostBooks: 'Library', loans: 'Library' }
const headingOf = (list: string): string => HEADINGS[list] ?? (/^vis/.test(list) ? 'Vis' : 'The covenant')

/** Walks every part of two states, so that a list which a topic adds is compared without a word here. */
class Comparison {
  readonly changes: Change[] = []
  private readonly words: Wording
  private about: Pick<Change, 'about' | 'who'> = { about: '' }

  constructor(
    private readonly before: World,
    private readonly after: World,
  ) {
    this.words = new Wording([after, before])
    const { names, undated, characters, vis, tallies, ...parts } = before.state
    for (const [id, was, now] of pairs(characters, after.state.characters)) this.person(id, was, now)
    this.about = { about: 'Vis' }
    for (const [store, was, now] of pairs(vis, after.state.vis))
      for (const [art, a, b] of quantities(was, now))
        this.add('vis', `${art} in ${storeName(after.state, store)}`, counted(a, 'pawn'), counted(b, 'pawn'))
    for (const [account, a, b] of quantities(tallies, after.state.tallies)) {
      const isMoney = account === TREASURY || account === INFLATION
      const said = (amount: number): string => (isMoney ? counted(amount, 'pound') : plain(amount))
      this.about = {
        about: isMoney ? 'Money' : /^(vis|lot|flavoured) /.test(account) ? 'Vis' : 'The covenant',
      }
      this.add('tallies', capitalised(this.words.key(account)), said(a), said(b))
    }
    for (const [list, part] of Object.entries(parts)) {
      this.about = { about: headingOf(list) }
      this.part(list, part, after.state[list as keyof typeof parts])
    }
  }

  private add(part: string, what: string, before: string, after: string, grave = false): void {
    const sides =
      before === after ? { before: 'as it was', after: 'changed in its details' } : { before, after }
    this.changes.push({ part, what, grave, ...this.about, ...sides })
  }

  private person(id: string, was?: Character, now?: Character): void {
    const name = nameOf((now ? this.after : this.before).state, id)
    this.about = { about: name, who: id }
    const standing = (who?: Character): string => (who ? (isAlive(who) ? 'yes' : 'dead') : 'no')
    if (!was || !now) return this.add('characters', 'In the saga', standing(was), standing(now), true)
    const { id: _id, name: _name, since, xp, counts, ...parts } = was
    if (since !== now.since)
      this.add('since', 'Arrival', this.words.value(since, 'since'), this.words.value(now.since, 'since'))
    for (const [subject, a, b] of quantities(xp, now.xp)) {
      const said = ({ rules }: World, points: number): string =>
        `${scoreAt(rules, subject, points)} (${plain(points)} xp)`
      this.add('xp', subject, said(this.before, a), said(this.after, b))
    }
    for (const [counter, a, b] of quantities(counts, now.counts))
      this.add('counts', COUNTERS[counter] ?? fieldName(counter), plain(a), plain(b))
    for (const [list, part] of Object.entries(parts)) this.part(list, part, now[list as keyof typeof parts])
  }

  /** A keyed list, or a record of facts. */
  private part(list: string, before: Part, after: Part): void {
    if (before === after) return
    const { words } = this
    for (const [key, was, now] of pairs(asMap(before), asMap(after))) {
      if (sameData(was, now)) continue
      if (!(before instanceof Map)) {
        this.add(list, fieldName(key), words.value(was, key), words.value(now, key), key === 'died')
        continue
      }
      const name = ownName(now) ?? ownName(was) ?? (key === list || key === COVENANT ? '' : words.key(key))
      const comesOrGoes = was === undefined || now === undefined
      const told = (field: string): boolean =>
        isData(was) && isData(now)
          ? !sameData(was[field], now[field])
          : [was, now].every((one) => !isData(one) || one[field] !== name)
      const said = (value: unknown): string =>
        list === 'books' && comesOrGoes && value
          ? describeBook(value as Book)
          : list === 'spells' && comesOrGoes && value
            ? 'known'
            : shortened(words.value(value, list, told)) || (comesOrGoes ? 'yes' : 'none')
      const what = name ? `${listName(list)} “${name}”` : listName(list)
      this.add(list, what, said(was), said(now), comesOrGoes && isData(was ?? now))
    }
  }
}

/** All that differs between two Worlds: people first, then vis, money, books and the rest. */
export const changesBetweenWorlds = (before: World, after: World): Change[] =>
  new Comparison(before, after).changes
