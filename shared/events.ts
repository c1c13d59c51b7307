import { SomeFields, was } from './edits'
import { z } from 'zod'
import { Art, Realm } from './arts'
import { Book } from './book'
import { Characteristic, Counter, FactName, Facts } from './character'
import { COVENANT, Covenant, LotTraits, VisSource } from './covenant'
import { HoldingPut } from './effects'
import { TOPIC_EVENTS } from './topics/index'
import { flag, Id, Name, name, pick, prose, text, whole } from './fields'

/** What happens in game time without taking anyone's season. Each has its rule in `electron/rules/events`. */

/** An opening sheet, or a correction to one. It names the figures that change, and what they become. */
export const SheetChange = z.object({
  kind: z.literal('sheet'),
  who: Id,
  arrives: z.boolean().default(false),
  set: Facts.default({}),
  unset: z.array(FactName).default([]),
  counts: z.partialRecord(Counter, z.number()).default({}),
  xp: z.array(z.object({ subject: Name, xp: z.number() })).default([]),
  /** `counts` and `xp` are added to what stands, as for years off stage, so an earlier correction carries through. */
  adds: z.boolean().optional(),
  puts: z.array(HoldingPut).default([]),
  /** For each of `puts` that changes an item, by its list and key: what the changed fields were. */
  was: z.record(z.string(), SomeFields).optional(),
  reason: z.string().max(200).optional(),
})
export type SheetChange = z.infer<typeof SheetChange>

export const VisChange = z.object({
  kind: z.literal('vis'),
  art: Art.meta({ title: 'Art' }),
  pawns: whole('Pawns', -100_000, 100_000, { hint: 'Negative for vis spent' }),
  store: pick('store', 'Store').default(COVENANT),
  reason: text('What for').optional(),
  ...LotTraits.shape,
  /** The lot that spent pawns come out of. */
  lot: Id.optional(),
})

const Story = z.object({
  kind: z.literal('story'),
  title: name('Title'),
  story: prose('What happened').default(''),
})

const Award = z.object({
  kind: z.literal('award'),
  who: Id,
  subject: pick('subject', 'Art or Ability'),
  xp: whole('Experience', -1000, 1000, { hint: 'Granted outright: no Virtue changes it' }),
  reason: text('What for').optional(),
})

const Warp = z.object({
  kind: z.literal('warp'),
  who: Id,
  points: whole('Warping Points', 1, 100),
  realm: Realm.meta({ title: 'Realm' }).default('Magic'),
  reason: text('Cause').optional(),
})

const Death = z.object({ kind: z.literal('death'), who: Id, cause: text('Cause').optional() })

export const Aging = z.object({
  kind: z.literal('aging'),
  who: Id,
  /** 2 for the second roll of someone who ages twice as fast. */
  roll: z.int().min(1).default(1),
  /** One more roll in a hard year, which makes nobody a year older. */
  further: z.boolean().optional(),
  /** Where each Aging Point of the player's choice goes. The rest go where they hurt least. */
  characteristics: z.array(Characteristic.nullable()).max(100).default([]),
  doctor: Id.nullable().default(null),
  /** The level of the Creo Corpus ritual cast on a crisis. */
  cure: z.int().min(0).max(500).nullable().default(null),
  bonus: whole('Modifier to the roll', -50, 50).optional(),
  survives: flag('Survives').nullable().default(null),
})
export type Aging = z.infer<typeof Aging>

export const Event = z.discriminatedUnion('kind', [
  SheetChange,
  Award,
  Warp,
  Death,
  Story,
  VisChange,
  /** Without an id the book is new; with null for the book it leaves the library. */
  z.object({ kind: z.literal('book'), id: Id.optional(), book: Book.nullable(), was }),
  z.object({ kind: z.literal('visSource'), id: Id.optional(), source: VisSource.nullable(), was }),
  z.object({ kind: z.literal('covenant'), set: Covenant.partial() }),
  z.object({
    kind: z.literal('rule'),
    rule: Name,
    on: z.boolean(),
    settings: z.record(z.string(), z.unknown()).default({}),
  }),
  /** The record that the past was corrected, and of what came out differently. */
  z.object({ kind: z.literal('mended'), what: z.string(), changes: z.array(z.string()) }),
  /** What a house rule gives everyone at the end of a season. */
  z.object({ kind: z.literal('grant'), rule: Name }),
  z.object({ kind: z.literal('harvest'), source: Id, pawns: z.int().min(0).max(1000).optional() }),
  Aging,
  z.object({ kind: z.literal('warping'), who: Id, points: z.int().min(0).max(100).optional() }),
  ...TOPIC_EVENTS,
])
export type Event = z.infer<typeof Event>
export type EventOf<Kind extends Event['kind']> = Extract<Event, { kind: Kind }>
