import { wholeItems } from '#rules/engine/edits'
import type { Character } from '#rules/engine/state'
import { textOf } from '#rules/game/books/writing'
import type { Book } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import type { Secret } from '#shared/topics/secrets'
import { folded } from '#shared/words'
import type { Saga } from '../saga'
import { namesFor } from '../timeline/mentions'
import { Words } from './words'

/** One person's secret Virtues and Flaws. */
export interface HiddenTraits {
  covers(name: string): boolean
  /** They are secret words only beside their bearer: another's Dark Secret may be known to all. */
  words: Words
  bearer: Words
  names: string[]
}

/** All that one reader must not learn: what is marked, and what follows from it. */
export interface Hidden {
  people: Set<string>
  books: Set<string>
  entries: Set<number>
  /** What a secret entry first wrote into the covenant's registers, as "list key". Its later changes are secret too. */
  records: Set<string>
  traits: Map<string, HiddenTraits>
  notes: Set<string>
  bookNotes: Set<string>
  words: Words
}

const unglossed = (name: string): string => name.replace(/\s*[(:].*/, '') || name
const stemOf = (name: string): string => folded(unglossed(name)).replace(/^(major|minor) /, '')

/** "Old Malachi Crowe" is also Malachi Crowe, and Malachi. */
const callingsOf = (name: string): string[] =>
  namesFor(name).flatMap((one, place, all) =>
    place === all.length - 1 && !/^(the|an?) /i.test(one) ? [one, one.match(/^\S{3,}/)?.[0] ?? one] : [one],
  )

/** A mark follows its Flaw through a change of wording, but spares a second one of the same sort. */
const hiddenTraits = (who: Character, marked: string[], words: Words): HiddenTraits => {
  const held = [...who.traits.values()].map(({ name }) => name)
  const spared = held.filter(
    (name) =>
      !marked.includes(name) && marked.every((one) => stemOf(one) !== stemOf(name) || held.includes(one)),
  )
  const covers = (name: string): boolean =>
    !spared.includes(name) && marked.some((one) => stemOf(one) === stemOf(name))
  const names = [...marked, ...held.filter(covers)].flatMap((name) => [
    name,
    ...(spared.some((one) => stemOf(one) === stemOf(name)) ? [] : [stemOf(name)]),
    ...(/\((.{12,})\)/.exec(name)?.slice(1) ?? []),
  ])
  return { covers, names, words: words.and(names), bearer: new Words(callingsOf(who.name), new Set()) }
}

export const hiddenBy = (saga: Saga, marks: readonly Secret[]): Hidden => {
  const { journal, profiles } = saga
  const marked = (sort: Secret['what']): Set<string> =>
    new Set(marks.filter(({ what }) => what === sort).map(({ id }) => id))
  const [people, texts, annotated] = [marked('person'), marked('book'), marked('bookNotes')]
  const entries = new Set([...marked('entry')].map(Number))
  const threads: string[] = []
  for (const head of [...entries].flatMap((id) => journal.head(id) ?? [])) {
    const { input } = journal.whole(head)
    if (input.kind === 'tale') for (const id of input.booked) entries.add(id)
  }

  const shelved = new Map<string, Book>()
  const titles = new Map<string, Set<string>>()
  const books = new Set<string>()
  const [written, records] = [new Set<string>(), new Set<string>()]
  const whole = wholeItems()
  for (const { id, effects } of journal.heads)
    for (const effect of whole(effects)) {
      if (effect.op === 'arrive' && entries.has(id)) people.add(effect.who)
      if (effect.op !== 'register') continue
      const { put } = effect
      if (put.list === 'threads' && put.value && entries.has(id)) threads.push(put.value.text)
      const record = `${put.list} ${put.key}`
      if (entries.has(id) && !written.has(record) && put.key !== COVENANT) records.add(record)
      written.add(record)
      if (put.list !== 'books' || !put.value) continue
      if (entries.has(id) && !shelved.has(put.key)) books.add(put.key)
      shelved.set(put.key, put.value)
      titles.set(put.key, (titles.get(put.key) ?? new Set<string>()).add(put.value.title))
    }
  const ofTexts = (ids: Set<string>): string[] => {
    const wanted = [...shelved].filter(([id]) => ids.has(id)).map(([id, book]) => textOf(id, book))
    return [...shelved].filter(([id, book]) => wanted.includes(textOf(id, book))).map(([id]) => id)
  }
  for (const id of ofTexts(texts)) books.add(id)
  for (const [id, { owner }] of shelved) if (owner && people.has(owner)) books.add(id)

  // What something public is also called gives nothing away.
  const { characters } = saga.at(journal.heads.at(-1)?.season).state
  const open = new Set(
    [
      ...[...characters.values()]
        .filter(({ id }) => !people.has(id))
        .flatMap((who) => [
          ...callingsOf(who.name),
          ...who.xp.keys(),
          ...[...who.spells.values()].map(({ name }) => name),
        ]),
      ...[...shelved].filter(([id]) => !books.has(id)).map(([, { title }]) => title),
    ].map(folded),
  )
  const names = [
    ...[...people].flatMap((id) => callingsOf(profiles.get(id)?.name ?? '')),
    ...[...books].flatMap((id) => [...(titles.get(id) ?? [])]),
    ...threads,
  ].filter((name) => !open.has(folded(name)))
  const words = new Words(names, new Set([...people, ...books]))

  const traits = new Map<string, HiddenTraits>()
  for (const id of marked('trait')) {
    const who = characters.get(id)
    const own = marks.flatMap((mark) => (mark.what === 'trait' && mark.id === id && mark.trait) || [])
    if (who) traits.set(id, hiddenTraits(who, own, words))
  }
  return {
    people,
    books,
    entries,
    records,
    traits,
    words,
    notes: marked('notes'),
    bookNotes: new Set(ofTexts(annotated)),
  }
}

/** The secret words of a text that is about these people, or that names them. */
export const wordsAbout = ({ traits, words }: Hidden, people: readonly string[], text = ''): Words => {
  const [first, ...others] = [...traits]
    .filter(([id, { bearer }]) => people.includes(id) || bearer.isIn(text))
    .map(([, own]) => own)
  return first?.words.and(others.flatMap(({ names }) => names)) ?? words
}
