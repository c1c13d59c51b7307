import type { z } from 'zod'
import { BOOKS } from '#rules/catalogue/index'
import type { Ruleset } from '#rules/engine/ruleset'
import type { State } from '#rules/engine/state'
import type { Book } from '#shared/book'
import type { LabModifiers } from '#shared/catalogue'
import type { Place } from '#shared/contract/imports'
import type { Input } from '#shared/entry'
import type { LabTrait } from '#shared/lab'
import type { Season } from '#shared/season'
import { clipped } from './text'

/** What other programs' files hold besides sheets, as entries that are yet to be made. */

export type Draft = z.input<typeof Input>

/** The ids that the saga has for what a file calls by its own names. */
export interface Ids {
  state: State
  rules: Ruleset
  /** Tells of a doubt that shows only under the saga's rules. */
  warn(text: string): void
  person(name: string): string | undefined
  book(key: string): string | undefined
}

export interface DraftEntry extends Place {
  sort: 'season' | 'book' | 'vis' | 'story' | 'covenant' | 'boon' | 'lab' | 'familiar' | 'device' | 'change'
  /** Without one, it is there from the outset. */
  season?: Season
  /** It follows the season's work. */
  closing?: boolean
  /** The file's key for the book that it brings. */
  key?: string
  /** What is unsure in how it was read. */
  doubt?: string
  /** Undefined if what it is about is not in the saga. */
  input(ids: Ids): Draft | undefined
}

export const storyEntry = (place: Place, title: string, story: string, season?: Season): DraftEntry => ({
  ...place,
  sort: 'story',
  season,
  input: () => ({ kind: 'story', title: clipped(title), story: story.slice(0, 100_000) }),
})

export type BookDraft = z.input<typeof Book>

export const bookEntry = (place: Place, book: BookDraft, owner?: string): DraftEntry => ({
  ...place,
  sort: 'book',
  input: ({ person }) => ({ kind: 'book', book: { ...book, owner: owner && person(owner) } }),
})

/** A laboratory's Virtue that comes to the figures given for it, whatever the catalogue's are. */
export const labTrait = (typed: string, given: LabModifiers, points: LabTrait['points']): LabTrait => {
  const item = BOOKS.named('labTraits', typed)
  const scores = Object.keys(given).length
    ? (Object.keys({ ...item?.modifiers, ...given }) as (keyof LabModifiers)[])
    : []
  const further = scores
    .map((score) => [score, (given[score] ?? 0) - (item?.modifiers[score] ?? 0)])
    .filter(([, by]) => by)
  return {
    name: item?.name ?? clipped(typed),
    points,
    ...(further.length || (scores.length && item?.oneOf.length)
      ? { modifiers: Object.fromEntries(further) }
      : {}),
  }
}
