import { z } from 'zod'
import { activity, ART_STUDY, exposure, LAB_WORK, rare, ruling, STUDY } from '../activity-parts'
import { COVENANT } from '../covenant'
import { choice, flag, Id, listedIn, many, name, pick, text, whole } from '../fields'
import { Spell } from '../spell'
import type { TopicSchemas } from './topic'

export const ENIGMATIC_BOOKS = 'spear-peak.enigmatic-books'
export const MERCURIAN_MAGIC = 'spear-peak.mercurian-magic'
export const WEATHER_WITCHES = 'spear-peak.weather-witches'

const under = <Kind extends string, Shape extends z.ZodRawShape>(
  rule: string,
  kind: Kind,
  title: string,
  shape: Shape,
): ReturnType<typeof activity<Kind, Shape>> => activity(kind, title, shape).meta({ title, rule })

const herbs = whole('Herbalism bonuses', 0, 50, {
  hint: 'For the herbs that go into it',
  gm: true,
}).optional()

export const spearPeak = {
  activities: [
    under(ENIGMATIC_BOOKS, 'readEnigmas', 'Study a book’s enigmas', {
      book: listedIn('enigmaticBooks', 'Enigmatic book'),
      way: choice('Studied for', {
        insight: 'Insight into its subject',
        wisdom: 'Enigmatic Wisdom itself',
      }).default('insight'),
      twilight: flag('A botch also brings a Twilight Point').optional(),
      ...ART_STUDY,
    }),
    under(ENIGMATIC_BOOKS, 'writeEnigmas', 'Write an Enigmatic summa', {
      title: name('Title'),
      subject: pick('subject', 'Subject'),
      level: whole('Level', 1, 100, { hint: 'Blank for the highest possible' }).optional(),
      enigmas: whole('Enigmatic Quality', 1, 100, { hint: 'Up to the author’s Enigmatic Wisdom' }),
      language: text('Language').default('Latin'),
      exposure,
      ...STUDY,
    }),
    under(ENIGMATIC_BOOKS, 'reorient', 'Reorient after befuddlement', {
      subject: pick('subject', 'Subject'),
      who: Id,
      note: ruling.note,
    }),
    under(MERCURIAN_MAGIC, 'designRite', 'Design a Mercurian rite', {
      spell: Spell.meta({ title: 'Spell' }),
      assistants: many(pick('person', 'Helper'), 'Helpers').default([]),
      text: listedIn('labTexts', 'From the Lab Text', rare).optional(),
      who: Id,
      daysLost: LAB_WORK.daysLost,
      inPlaceOf: LAB_WORK.inPlaceOf,
      exposure,
      ...ruling,
    }),
    under(WEATHER_WITCHES, 'brew', 'Brew a witch’s potion', {
      spell: Spell.meta({ title: 'Effect' }),
      herbs,
      ...LAB_WORK,
    }),
    under(WEATHER_WITCHES, 'brewLongevity', 'Brew a witch’s longevity potion', {
      recipient: pick('person', 'For', { hint: 'Blank for oneself' }).optional(),
      herbs,
      store: pick('store', 'Vis from').default(COVENANT),
      ...LAB_WORK,
    }),
  ],
  events: [
    z
      .object({
        kind: z.literal('labConfidence'),
        who: Id,
        points: whole('Points offered', 0, 20, {
          hint: 'In every season of lab work from this one on. Only as many are invested as there are botch dice beyond the first',
        }),
      })
      .meta({ title: 'Confidence in the laboratory' }),
    z
      .object({
        kind: z.literal('agingRisk'),
        who: Id,
        dice: whole('Further botch dice', 0, 20, { hint: 'On every aging roll from now on' }),
        reason: text('Why', { hint: 'Such as living in an Infernal aura' }).optional(),
      })
      .meta({ title: 'Botch dice for aging' }),
    z
      .object({
        kind: z.literal('befuddlement'),
        who: Id,
        subject: pick('subject', 'Subject'),
        levels: whole('Levels of befuddlement', 0, 100, { hint: '0 clears it' }),
      })
      .meta({ title: 'Befuddlement' }),
  ],
  holdings: {
    /** Levels, by subject. */
    befuddled: z.int(),
    /** Under `points`. */
    labConfidence: z.int(),
    /** Under `potion`. */
    agingRisk: z.object({ dice: z.int(), reason: z.string().optional() }),
    /** The seasons that a Master Craftsman has given to the trade. */
    atTrade: z.boolean(),
  },
  totals: {
    hedgeResistance: 'Magic Resistance of someone without Arts or Might',
    insightRoll: 'Roll for insight into an Enigmatic book',
    riteDesign: 'Lab Total for designing a Mercurian rite',
    birdBond: 'Strength of a weather witch’s bond',
  },
} satisfies TopicSchemas
