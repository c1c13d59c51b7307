import { z } from 'zod'
import { activity, exposure, LAB_WORK, STUDY } from '../activity-parts'
import { Craft } from '../book'
import { COVENANT } from '../covenant'
import { choice, flag, Id, listedIn, many, name, pick, text, whole } from '../fields'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

export const CRAFTSMANSHIP = 'covenants-library.craftsmanship'
export const RESONANCES = 'covenants-library.resonances'
export const FLORILEGIA = 'covenants-library.florilegia'
export const CORRESPONDENCE = 'covenants-library.correspondence'

const book = pick('book', 'Book')
const [CLARIFY, FLORILEGIUM] = ['Clarify a book', 'Assemble a florilegium']

/** `with` is a person's id, or the name of an outsider. */
const Correspondence = z.object({ with: z.string(), subject: z.string(), since: Season })
export type Correspondence = z.infer<typeof Correspondence>

export const covenantsLibrary = {
  activities: [
    activity('clarify', CLARIFY, {
      book,
      store: pick('store', 'Vis from').default(COVENANT),
      ...LAB_WORK,
    }).meta({ title: CLARIFY, rule: RESONANCES }),
    activity('florilegium', FLORILEGIUM, {
      title: name('Title'),
      books: many(pick('book', 'Tractatus'), 'Tractatus to bind together').min(2, 'name at least two'),
      exposure,
      ...STUDY,
    }).meta({ title: FLORILEGIUM, rule: FLORILEGIA }),
  ],
  events: [
    z
      .object({
        kind: z.literal('bookCraft'),
        book,
        crafts: many(Craft, 'Now done by a skilled').min(1, 'name one'),
      })
      .meta({ title: 'Have a book illuminated or bound' }),
    z
      .object({
        kind: z.literal('bookResonance'),
        book,
        materials: name('Materials, and how they are used', {
          hint: 'Eel skin over the boards, and pearls on the cover',
        }),
        source: choice('They were', { purchased: 'Purchased: +1', story: 'Won in a story: +2' }).default(
          'purchased',
        ),
      })
      .meta({ title: 'Give a book resonant materials' }),
    z
      .object({
        kind: z.literal('correspondence'),
        who: Id,
        with: listedIn('borrowers', 'With', { free: true, hint: 'One of the saga’s people, or any name' }),
        subject: pick('subject', 'On the subject of'),
      })
      .meta({ title: 'Begin a correspondence' }),
    z
      .object({
        kind: z.literal('endCorrespondence'),
        who: Id,
        letters: Id,
        bound: flag('Bind the letters as a tractatus', { hint: 'After two years or more' }).optional(),
        title: text('Its title').optional(),
        communication: whole('An outsider’s Communication', -10, 10, {
          hint: 'For its Quality. Blank for 0',
        }).optional(),
      })
      .meta({ title: 'End a correspondence' }),
  ],
  holdings: {
    correspondences: Correspondence,
    /** How often each collection of realia has been studied. */
    realiaStudied: z.int(),
  },
} satisfies TopicSchemas
