import { z } from 'zod'
import { Realm } from './arts'
import { name, prose, whole } from './fields'

export const Place = z.object({
  name: name('Place'),
  realm: Realm.meta({ title: 'Realm of the aura' }).default('Magic'),
  aura: whole('Aura', 0, 10).default(0),
  notes: prose('Notes').optional(),
})
export type Place = z.infer<typeof Place>
