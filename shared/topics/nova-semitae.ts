import { z } from 'zod'
import { Art } from '../arts'
import { COVENANT } from '../covenant'
import { flag, Id, listedIn, many, name, pick, text, whole } from '../fields'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

const Flavour = z.object({
  purpose: name('Purpose', { hint: 'Summoning spirits, healing…' }),
  worth: whole('A pawn is worth', 0, 100),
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
  about: name('For', { hint: 'An Art, or a word such as fire or disease' }),
  modifier: whole('Modifier', -30, 30).default(0),
  only: flag('The aura works only for this').default(false),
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
        purpose: text('Purpose').optional(),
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
  /** The season in which each Ability last rose, until its speciality is changed. */
  holdings: { roseIn: Season },
  registers: {
    /** The pawns in each lot are a tally. */
    flavouredLots: FlavouredLot.omit({ pawns: true }),
    /** By place. */
    auraAspects: z.array(Aspect),
  },
} satisfies TopicSchemas
