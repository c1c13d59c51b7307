import type { Topic } from '#rules/engine/topic'
import { beginCorrespondence, endCorrespondence } from './correspondence'
import { bookCraft } from './craftsmanship'
import { florilegium } from './florilegia'
import { bookResonance, clarify } from './resonances'

export const covenantsLibraryTopic = {
  activities: { clarify, florilegium },
  events: { bookCraft, bookResonance, correspondence: beginCorrespondence, endCorrespondence },
} satisfies Topic
