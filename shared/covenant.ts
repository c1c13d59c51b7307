import { z } from 'zod'
import { Art, Realm } from './arts'
import { choice, flag, listedIn, name, pick, text, whole } from './fields'
import { SEASON_NAMES } from './season'

/** The id of the common vis store. A person's own store has the person's id. */
export const COVENANT = 'covenant'

const LIVING = { hint: 'Taken off aging rolls' }

export const Covenant = z.object({
  realm: Realm.meta({ title: 'Realm of the aura' }),
  aura: whole('Aura', 0, 10),
  livingConditions: whole('Living Conditions, covenfolk', -10, 10, LIVING),
  magusLivingConditions: whole('Living Conditions, magi', -10, 10, LIVING),
})
export type Covenant = z.infer<typeof Covenant>

export const NEW_COVENANT: Covenant = {
  realm: 'Magic',
  aura: 3,
  livingConditions: 0,
  magusLivingConditions: 0,
}

const FLAVOURED = { rule: 'flavoured-vis', rare: true }

/** What tells one lot of vis from another of its Art. A field added here is asked for wherever vis is gained. */
export const LotTraits = z.object({
  form: text('Physical form', { hint: 'Seven acorns, a flask of dew…' }).optional(),
  flavour: listedIn('flavours', 'Flavoured for', { ...FLAVOURED, free: true }).optional(),
  worth: whole('A pawn is then worth', 0, 100, FLAVOURED).optional(),
  only: flag('Good for nothing else', FLAVOURED).optional(),
})
export type LotTraits = z.infer<typeof LotTraits>

export const Pawns = z.object({ art: Art.meta({ title: 'Art' }), pawns: whole('Pawns', 1, 100_000) })
export type Pawns = z.infer<typeof Pawns>

export const Lot = Pawns.extend(LotTraits.shape)
export type Lot = z.infer<typeof Lot>

export const YIELD_DICE = {
  half: 'Half a simple die',
  simple: 'A simple die',
  stress: 'A stress die',
} as const

export const VisSource = z.object({
  name: name('Source'),
  art: Art.meta({ title: 'Art' }),
  pawns: whole('Pawns a year', 0, 1000),
  die: choice('Plus a roll of', YIELD_DICE, { hint: 'Blank for a fixed yield' }).optional(),
  season: z.enum(SEASON_NAMES).meta({ title: 'Gathered in' }).default('Autumn'),
  store: pick('store', 'Goes to').default(COVENANT),
  ...LotTraits.shape,
})
export type VisSource = z.infer<typeof VisSource>
