import type { SagaRows } from '#db/in-memory'
import type { Entry } from '#shared/entry'
import type { TurnFacts } from '#shared/views/turn'

/** All that a turn file holds of the saga: the JSON in its `<script id="view">`. */
export interface TurnView extends TurnFacts {
  /** His orders carry it, to say whose they are and for which saga. */
  key: string
  hidesWarping: boolean
  rows: Omit<SagaRows, 'entries' | 'entryBodies'> & { entries: readonly Entry[] }
}
