// Names and figures from Covenants (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { WeaponItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { weaponItems } from '../rows'

// prettier-ignore
export const covenantsWeapons = (): Chapters<WeaponItem> => ({
  'Chapter 2: Boons & Hooks': weaponItems([
    ['Historical Crossbow', 'Bows', 5, 5, 0, 7, 25, 1, 2, 'expensive', 'Takes minutes to span; Lords of Men has later rules for it.'],
    ['Anachronistic Crossbow', 'Bows', 5, 5, 0, 10, 35, 1, 2, 'expensive', 'A Verditius marvel, with a steel bow and a winder.'],
  ]),
})
