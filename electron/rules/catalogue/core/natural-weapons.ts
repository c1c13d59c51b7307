// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { WeaponItem } from '#shared/catalogue'
import { once } from '#shared/once'
import { Names } from '../names'
import { weaponItems } from '../rows'

/** A beast's. They stand apart from the weapons, so that a grog's drinking horn is never one. */
// prettier-ignore
export const NATURAL_WEAPONS: readonly WeaponItem[] = weaponItems([
  ['Teeth', 'Brawl', 0, 3, 1, 1, null, null, 0, null, 'A beast’s bite.'],
  ['Large Teeth', 'Brawl', 0, 4, 1, 3, null, null, 0, null, 'The bite of a beast with great fangs.'],
  ['Tusks', 'Brawl', 0, 4, 2, 5, null, null, 0, null, 'A boar’s, or the like.'],
  ['Claws', 'Brawl', -1, 2, 3, 2, null, null, 0, null, 'A beast’s claws or a bird’s talons.'],
  ['Large Claws', 'Brawl', 0, 5, 3, 4, null, null, 0, null, 'A bear’s, or the like.'],
  ['Horns', 'Brawl', 1, 3, -1, 2, null, null, 0, null, 'A goat’s, or the like.'],
  ['Large Horns', 'Brawl', 2, 3, 2, 3, null, null, 0, null, 'A bull’s horns or a stag’s antlers.'],
  ['Hooves', 'Brawl', 2, 2, 2, 1, null, null, 0, null, 'A horse’s kick, or the like.'],
])

const OTHER_NAMES: Record<string, string[]> = {
  Teeth: ['Bite', 'Fangs'],
  'Large Teeth': ['Large Fangs'],
  Claws: ['Talons'],
  'Large Claws': ['Large Talons'],
  'Large Horns': ['Antlers', 'Large Antlers'],
  Hooves: ['Hoof'],
}

const names = once(
  () =>
    new Names(
      NATURAL_WEAPONS.flatMap((item) =>
        [item.name, ...(OTHER_NAMES[item.name] ?? [])].map((name) => [name, item] as const),
      ),
    ),
)

export const naturalWeapon = (name: string): WeaponItem | undefined => names().read(name)
