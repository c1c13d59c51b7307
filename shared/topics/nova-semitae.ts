import { z } from 'zod'
import { Art } from '../arts'
import { COVENANT } from '../covenant'
import { flag, Id, listedIn, many, name, pick, text, whole } from '../fields'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

const arts = many(Art, 'Goes with the Arts', {
  hint: 'It then counts unasked. Fire goes with Ignem already, water with Aquam, and so on',
}).optional()

const Flavour = z.object({
  purpose: listedIn('flavours', 'Purpose', { hint: 'Summoning spirits, healing…', free: true }),
  worth: whole('A pawn is worth', 0, 100),
  arts,
})

export const FlavouredLot = z.object({
  name: name('Physical form', { hint: 'Grave dust, a flask of dew…' }),
  art: Art.meta({ title: 'Art', hint: 'Blank if it has none' }).optional(),
  pawns: whole('Pawns', 0, 100_000),
  store: pick('store', 'Store').default(COVENANT),
  flavours: many(Flavour, 'Flavours').min(1, 'give at least one'),
  only: flag('Good for nothing else').default(false),
  source: listedIn('visSources', 'Harvested from', { hint: 'Each harvest then adds to this lot' }).optional(),
})
export type FlavouredLot = z.infer<typeof FlavouredLot>

export const Aspect = z.object({
  about: listedIn('flavours', 'For', { hint: 'An Art, or a word such as fire or disease', free: true }),
  modifier: whole('Modifier', -30, 30).default(0),
  only: flag('The aura works only for this').default(false),
  arts,
})
export type Aspect = z.infer<typeof Aspect>

export const novaSemitae = {
  events: [
    /** Without an id the lot is new. */
    z
      .object({
        kind: z.literal('flavouredVis'),
        id: Id.optional(),
        ...FlavouredLot.shape,
        counted: flag('These pawns are in the store already').optional(),
      })
      .meta({ title: 'Flavoured vis' }),
    z
      .object({
        kind: z.literal('spendFlavoured'),
        lot: listedIn('flavouredLots', 'Lot'),
        pawns: whole('Pawns', 1, 100_000),
        purpose: text('Purpose', { from: 'flavours', free: true }).optional(),
      })
      .meta({ title: 'Spend flavoured vis' }),
    z
      .object({
        kind: z.literal('aspects'),
        place: listedIn('auras', 'Aura'),
        aspects: many(Aspect, 'Aspects').default([]),
      })
      .meta({ title: 'Aspects of an aura' }),
    z
      .object({
        kind: z.literal('speciality'),
        who: Id,
        ability: pick('ability', 'Ability'),
        speciality: name('New speciality'),
        reason: text('What in play led to it').optional(),
      })
      .meta({ title: 'A change of speciality', closing: true }),
  ],
  holdings: {
    /** The season in which each Ability last rose, until its speciality is changed. */
    roseIn: Season,
    /** The flavours that each spell has been said to have, by its folded name. */
    spellFlavours: z.array(z.string()),
  },
  registers: {
    /** The pawns in each lot are a tally. */
    flavouredLots: FlavouredLot.omit({ pawns: true }),
    /** By place. */
    auraAspects: z.array(Aspect),
  },
} satisfies TopicSchemas
