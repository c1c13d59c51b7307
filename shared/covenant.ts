import { z } from 'zod'
import { Art, Realm } from './arts'
import { name, pick, whole } from './fields'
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

export const VisSource = z.object({
  name: name('Source'),
  art: Art.meta({ title: 'Art' }),
  pawns: whole('Pawns a year', 0, 1000),
  season: z.enum(SEASON_NAMES).meta({ title: 'Gathered in' }).default('Autumn'),
  store: pick('store', 'Goes to').default(COVENANT),
})
export type VisSource = z.infer<typeof VisSource>
