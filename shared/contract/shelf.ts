import { z } from 'zod'
import { ItemKind } from '../catalogue'
import type { RulebookId } from '../rulebooks'
import { Name } from '../fields'
import { SourceFile } from './imports'
import { app } from './spec'

export const SHELF_LIMIT_MB = 20
/** The files of a folder that are taken for books. */
export const SHELF_FILE = /\.(md|markdown|txt)$/i

export interface ShelvedBook {
  title: string
  passages: number
}

export interface Passage {
  book: string
  chapter: string
  heading: string
  /** In Markdown. */
  text: string
}

/** What she asks about: a name, a term of a total, or a warning. */
export const Question = z.object({
  words: z.string().max(500),
  /** That of the term, or of the Virtue or Flaw. */
  id: z.string().optional(),
  kind: ItemKind.optional(),
  /** The total or the work that it is part of. */
  within: z.string().optional(),
  /** She typed the words, so they are searched for as they stand. */
  typed: z.boolean().optional(),
})
export type Question = z.infer<typeof Question>

/** Where the open books have a rule. */
export interface Source {
  heading: string
  book: RulebookId
  chapter: string
}

/** Her own rulebooks, which are kept in the app's folder for all her sagas. */
export const shelf = {
  'shelf.list': app<ShelvedBook[]>()(z.object({})),
  /** A file that is on the shelf already is read again in its place. */
  'shelf.add': app<ShelvedBook>()(z.object({ file: SourceFile })),
  'shelf.remove': app()(z.object({ title: Name })),
  /** Where the books have it, which needs no shelf, and the passages on the shelf. */
  'shelf.explain': app<{ source?: Source; passages: Passage[]; isEmpty: boolean }>()(Question),
  /** The best first. */
  'shelf.lookup': app<Passage[]>()(
    z.object({ words: z.string().max(500), most: z.int().min(1).max(50).default(8) }),
  ),
}
