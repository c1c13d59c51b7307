import { z } from 'zod'
import { activity, exposure, STUDY, VIS_STUDY } from '../activity-parts'
import { Art } from '../arts'
import { COVENANT } from '../covenant'
import { name, pick, text, whole } from '../fields'
import type { TopicSchemas } from './topic'

export const MOST_PAWNS = 3

export const editions = {
  activities: [
    activity('studyPawns', '', {
      art: Art.meta({ title: 'Art' }),
      pawns: whole('Pawns', 1, MOST_PAWNS, { hint: 'Each multiplies the die, and is a botch die' }).default(
        1,
      ),
      store: pick('store', 'Vis from').default(COVENANT),
      ...VIS_STUDY,
    }).meta({ title: 'Study from 1 to 3 pawns of vis', editions: [4] }),
    activity('writeLiber', '', {
      title: name('Title'),
      subject: pick('subject', 'Subject'),
      level: whole('Target level', 0, 100, { hint: 'Blank for the highest possible' }).optional(),
      language: text('Language').default('Latin'),
      exposure,
      ...STUDY,
    }).meta({ title: 'Write a liber quaestionum', editions: [4] }),
  ],
  /** Under `since`, the year in which a magus first took a longevity potion. */
  holdings: { potion: z.int() },
  totals: {
    highestLevel: 'Highest level of a book written',
    bookPoints: 'Points that a book takes to write',
    scribeInUse: 'Scribe, in writing a 4th edition book',
    apprenticeshipArts: 'Xp for Arts in a 3rd or 4th edition apprenticeship',
  },
} satisfies TopicSchemas
