// Names and figures from Ancient Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { WeaponItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { weaponItems } from '../rows'

// prettier-ignore
export const ancientMagicWeapons = (): Chapters<WeaponItem> => ({
  'Chapter 1: The Language of Adam': weaponItems([
    ['Composite Bow', 'Bows', -2, 4, 0, 7, 30, -1, 2, 'expensive', 'The Mongols’ bow of horn and sinew, for long range.'],
    ['Horse Bow', 'Bows', -2, 5, 0, 8, 15, -1, 2, 'expensive', 'A short, powerful bow for use in the saddle.'],
  ]),
  'Chapter 7: The Hesperides': weaponItems([
    ['Stone Battle Axe', 'Great Weapon', 1, 5, 0, 9, null, 1, 2, 'inexpensive', 'The Guan pole axe, headed with stone.'],
    ['Stone-Studded Mace', 'Single Weapon', 1, 3, 0, 6, null, 0, 2, 'inexpensive', 'A Guan club set with stones.'],
    ['Short Dueling Stick', 'Single Weapon', 2, 4, 1, 2, null, -2, 1, 'inexpensive', 'A Guan shepherd’s waist-high stick.'],
    ['Medium Dueling Stick', 'Great Weapon', 2, 3, 3, 2, null, -1, 2, 'inexpensive', 'A Guan shepherd’s staff.'],
    ['Long Dueling Stick', 'Great Weapon', 3, 3, 1, 5, null, 0, 3, 'inexpensive', 'A Guan shepherd’s longest pole.'],
    ['Threshing Flail', 'Single Weapon', 2, 3, 0, 5, null, 0, 2, 'inexpensive', 'A stone swung on thongs.'],
    ['Tabona', 'Brawl', 0, 1, 0, 1, null, -6, 0, 'inexpensive', 'A Guan knife of volcanic glass.'],
    ['Sharpened Rock', 'Thrown Weapon', 0, 1, 0, 3, 5, -1, 1, 'inexpensive', 'A throwing stone, chipped to an edge.'],
    ['Stone-Headed Javelin', 'Thrown Weapon', 0, 2, 0, 3, 10, 0, 1, 'inexpensive', 'A Guan dart with no metal in it.'],
  ]),
})
