import { was } from '../edits'
import { z } from 'zod'
import { activity, shares, STUDY } from '../activity-parts'
import { Art } from '../arts'
import { COVENANT, Lot, Pawns } from '../covenant'
import { flag, Id, many, name, pick, text, whole } from '../fields'
import { made, NUMBERED } from '../made'
import type { TopicSchemas } from './topic'

/** What the covenant pays in vis. It is stated once, and holds until it is stated again. */
export const PayRule = z.object({
  yearly: whole('Pawns a year to each magus', 0, 1000).default(0),
  service: whole('Pawns for a season of service', 0, 1000).default(0),
})
export type PayRule = z.infer<typeof PayRule>

export const StandingCost = z.object({
  name: name('What for', { hint: 'The Aegis of the Hearth, a tribute, a Redcap’s fee…' }),
  art: Art.meta({ title: 'Art' }).default('Vim'),
  pawns: whole('Pawns a year', 0, 1000),
  reserve: whole('Pawns kept in reserve', 0, 100_000, { hint: 'Blank for one year’s cost' }).optional(),
  store: pick('store', 'Paid from').default(COVENANT),
})
export type StandingCost = z.infer<typeof StandingCost>

const store = pick('store', 'Store').default(COVENANT)
const reason = text('What for').optional()
const override = whole('Pawns', 0, 1000, { hint: 'In place of what the rule gives' }).optional()

export const vis = {
  activities: [
    activity('service', 'Serve the covenant', {
      task: text('Task').optional(),
      shares: shares.meta({ title: 'Exposure goes to' }),
      unpaid: flag('Unpaid', { rare: true }).optional(),
      ...STUDY,
    }),
  ],
  events: [
    z
      .object({
        kind: z.literal('visTransfer'),
        from: pick('store', 'From').default(COVENANT),
        to: pick('store', 'To'),
        ...Pawns.shape,
        reason: text('What for', { hint: 'A gift, a sale for silver, a favour…' }).optional(),
        back: many(Pawns, 'Vis in return').default([]),
        lot: Id.optional(),
      })
      .meta({ title: 'Transfer vis' }),
    z
      .object({
        kind: z.literal('visTrade'),
        partner: name('Traded with'),
        store,
        reason,
        gives: many(Pawns, 'Given').default([]),
        gets: many(Lot.extend(NUMBERED), 'Received').default([]),
        made,
      })
      .meta({ title: 'Trade vis' }),
    z
      .object({
        kind: z.literal('visRecount'),
        pawns: whole('Pawns counted', 0, 100_000),
        art: Pawns.shape.art,
        store,
        reason: text('Why it differs').optional(),
      })
      .meta({ title: 'Recount vis' }),
    z.object({ kind: z.literal('visPay'), ...PayRule.shape, was }).meta({ title: 'Wages and service pay' }),
    z
      .object({ kind: z.literal('visWages'), who: Id, pawns: override })
      .meta({ title: 'A year’s wages', closing: true }),
    z
      .object({
        kind: z.literal('visDebt'),
        who: pick('person', 'Owed to'),
        pawns: whole('Pawns', -100_000, 100_000, { hint: 'Negative for a fine, or a claim given up' }),
        reason,
      })
      .meta({ title: 'Record vis owed' }),
    z
      .object({ kind: z.literal('visDraw'), who: Id, ...Pawns.shape })
      .meta({ title: 'Draw vis that is owed' }),
    z
      .object({ kind: z.literal('visCost'), id: Id.optional(), ...StandingCost.shape, was })
      .meta({ title: 'A standing cost' }),
    z.object({ kind: z.literal('visCostEnds'), id: Id }).meta({ title: 'A standing cost ends' }),
    z
      .object({ kind: z.literal('visUpkeep'), cost: Id, pawns: override })
      .meta({ title: 'A standing cost is paid', closing: true }),
    z
      .object({ kind: z.literal('feeding'), who: Id })
      .meta({ title: 'Hunger for magic is fed', closing: true }),
  ],
  holdings: {
    /** The Fatigue levels that a hunger for vis has cost. */
    hunger: z.int(),
  },
  registers: {
    /** Each lot as it came. What has been taken from it by name is a tally. */
    visLots: Lot.extend({ store: Id }),
    visCosts: StandingCost,
    /** By the store that pays. */
    payRules: PayRule,
  },
  totals: {
    visYield: 'Yield of a vis source',
    visWages: 'Vis wages for a year',
    visUpkeep: 'A standing cost',
  },
} satisfies TopicSchemas
