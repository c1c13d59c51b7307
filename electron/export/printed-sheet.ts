import type { Power } from '#shared/power'
import type { Sheet } from '#shared/views/sheet'

/** A sheet with what is looked up only to print it. */
export interface PrintedSheet extends Sheet {
  /** A JPEG, as base64. */
  portrait?: string
  /** The GM's own notes, if she asks for them. */
  secrets?: string
  /** What the one-page layout had no room for. */
  leftOut?: string[]
  powers?: Power[]
  /** What each spell does, by its name. */
  spellLines?: Record<string, string | undefined>
}
