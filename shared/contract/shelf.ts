import { z } from 'zod'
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

/** Her own rulebooks, which are kept in the app's folder for all her sagas. */
export const shelf = {
  'shelf.list': app<ShelvedBook[]>()(z.object({})),
  /** A file that is on the shelf already is read again in its place. */
  'shelf.add': app<ShelvedBook>()(z.object({ file: SourceFile })),
  'shelf.remove': app()(z.object({ title: Name })),
  /** The best first. */
  'shelf.lookup': app<Passage[]>()(
    z.object({ words: z.string().max(500), most: z.int().min(1).max(50).default(8) }),
  ),
}
