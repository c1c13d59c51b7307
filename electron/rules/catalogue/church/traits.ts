// Names and figures from The Church (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import type { TraitEntry } from '../trait-entry'

// prettier-ignore
export const churchTraits = (): Chapters<TraitEntry> => ({
  'Chapter 3: The Diocese': reprinted(TRAITS, [
    'Senior Clergy', 'Priest', 'Clerk', 'Religious', 'License of Absence', 'Commanding Aura', 'Dark Secret',
    'Regular',
  ]),
  'Chapter 7: The Knights Templar': reprinted(TRAITS, [
    'Brother Knight', 'Brother Chaplain', 'Brother Sergeant', 'Templar Confrere or Consoeur', 'Templar Servant',
    'Templar Specialist', 'Templar Administrator', 'Templar Commander', 'Templar Office Holder',
    'Templar Prestige',
  ]),
})
