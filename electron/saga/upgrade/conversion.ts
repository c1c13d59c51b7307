import type { World } from '#rules/engine/ruleset'
import type { Entry } from '#shared/entry'

/** One part of the upgrade. It changes the archive in place, and adds and removes no entry. */
export interface Conversion {
  /** Is given each entry in order, with the World as it was before that entry. */
  entry?(entry: Entry, before: World): void
  /** Sentences for the GM, once all entries have been seen. */
  notes?(): string[]
}
