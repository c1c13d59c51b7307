import type { Store } from '#db/store'
import { Saga } from './saga'
import { storyMarker } from './timeline/story-marker'

/** A saga in its file. Stories are written only here, so a turn file does without what finds the names in them. */
export class SagaFile extends Saga {
  declare readonly store: Store

  constructor(store: Store, path: string) {
    super(store, path, storyMarker)
  }
}
