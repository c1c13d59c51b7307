import type { Adjustment } from '#rules/engine/modifier'
import type { Character } from '#rules/engine/state'
import type { Term } from '#shared/total'

export type Source =
  'book' | 'vis' | 'teaching' | 'training' | 'practice' | 'exposure' | 'adventure' | 'worship'

/** One subject learned from one source. */
export interface Lesson {
  source: Source
  subject: string
  quality: readonly Term[]
  /** The Gain Limit: the score at which the source has no more to give. */
  limit?: { score: number; label: string }
  /** The teacher or author, whose Flaws may tell. */
  from?: Character
  /** What the source itself does to the Advancement Total. */
  adjustments?: readonly Adjustment[]
  tags?: readonly string[]
}
