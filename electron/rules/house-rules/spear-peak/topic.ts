import { describeBook } from '#shared/book'
import type { Topic } from '#rules/engine/topic'
import { befuddlement, reorient } from './befuddlement'
import { enigmaticIn, readEnigmas } from './enigmatic-reading'
import { writeEnigmas } from './enigmatic-writing'
import { offerConfidence } from './lab-confidence'
import { agingRisk } from './potion-aging'
import { riteOptions } from './rite-casting'
import { designRite } from './rite-design'
import { brew, brewLongevity } from './witch-work'

export const spearPeakTopic = {
  activities: { readEnigmas, writeEnigmas, reorient, designRite, brew, brewLongevity },
  events: { labConfidence: offerConfidence, agingRisk, befuddlement },
  lists: {
    enigmaticBooks: ({ state }) =>
      enigmaticIn(state).map(([value, book]) => ({
        value,
        label: book.title,
        detail: `${book.subject} · ${describeBook(book)}`,
      })),
    rites: riteOptions,
  },
} satisfies Topic
