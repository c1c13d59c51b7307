// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ArmourItem, ShieldItem, WeaponItem } from '#shared/catalogue'
import {
  armourItems,
  type ArmourRow,
  shieldItems,
  type ShieldRow,
  weaponItems,
  type WeaponRow,
} from '../rows'

// prettier-ignore
const WEAPON_ROWS: WeaponRow[] = [
  ['Dodge', 'Brawl', 0, null, 0, null, null, null, 0, null, 'Pure evasion, with no blow in return.'],
  ['Fist', 'Brawl', 0, 0, 0, 0, null, null, 0, null, 'A punch or any other barehanded blow.'],
  ['Kick', 'Brawl', -1, 0, -1, 3, null, null, 0, null, 'Harder than a punch but slower, and best against the fallen.'],
  ['Gauntlet', 'Brawl', 0, 0, 1, 2, null, -3, 0, 'inexpensive', 'An armoured glove that both strikes and parries.'],
  ['Bludgeon', 'Brawl', 0, 2, 0, 2, null, -2, 1, 'inexpensive', 'A cosh, rock or tool snatched up to hit with.'],
  ['Dagger', 'Brawl', 0, 2, 0, 3, null, -3, 0, 'inexpensive', 'A blade of 6 to 14 inches.'],
  ['Knife', 'Brawl', 0, 1, 0, 2, null, -6, 0, 'inexpensive', 'An everyday blade of up to 6 inches.'],
  ['Axe', 'Single Weapon', 1, 4, 0, 6, null, 0, 1, 'standard', 'A one-handed chopper, made for timber or for war.'],
  ['Club', 'Single Weapon', 1, 2, 1, 3, null, -2, 1, 'inexpensive', 'A stout stick, sometimes capped with iron.'],
  ['Hatchet', 'Single Weapon', 0, 3, 0, 4, null, -2, 1, 'inexpensive', 'A short axe, its handle under 18 inches.'],
  ['Lance', 'Single Weapon', 2, 4, 0, 5, null, 0, 2, 'standard', 'For mounted use; on foot it counts as a long spear.'],
  ['Mace', 'Single Weapon', 1, 3, 0, 8, null, 0, 2, 'standard', 'A one-handed haft with a heavy head; covers war hammers too.'],
  ['Mace and Chain', 'Single Weapon', 2, 3, 0, 7, null, 0, 2, 'standard', 'Spiked weights swung on a chain from a handle.'],
  ['Short Spear', 'Single Weapon', 2, 2, 0, 5, null, -1, 1, 'inexpensive', 'The common soldier’s one-handed spear, 4 to 7 feet.'],
  ['Short Sword', 'Single Weapon', 1, 3, 1, 5, null, -1, 1, 'standard', 'A blade of 14 to 28 inches.'],
  ['Long Sword', 'Single Weapon', 2, 4, 1, 6, null, 0, 1, 'expensive', 'The horseman’s straight blade, above 28 inches.'],
  ['Cudgel', 'Great Weapon', 1, 4, 1, 7, null, 1, 2, 'inexpensive', 'A big club swung with both arms.'],
  ['Farm Implement', 'Great Weapon', 1, 3, 1, 5, null, 0, 2, 'inexpensive', 'A scythe, rake or mattock: clumsy, and apt to snap.'],
  ['Flail', 'Great Weapon', 1, 3, 1, 8, null, 0, 2, 'inexpensive', 'A thresher’s jointed staff, built heavier for war.'],
  ['Pole Arm', 'Great Weapon', 3, 4, 1, 8, null, 0, 2, 'standard', 'A bill, guisarme or other blade on a long shaft.'],
  ['Pole Axe', 'Great Weapon', 1, 5, 0, 11, null, 1, 2, 'standard', 'A two-handed axe, 4 to 6 feet long.'],
  ['Long Spear', 'Great Weapon', 3, 3, 1, 7, null, 0, 3, 'inexpensive', 'A two-handed spear of 8 feet or more.'],
  ['Great Sword', 'Great Weapon', 2, 5, 2, 9, null, 1, 2, 'expensive', 'A massive blade for cutting through mail.'],
  ['Staff', 'Great Weapon', 2, 3, 3, 2, null, -1, 2, 'inexpensive', 'The traveller’s pole, better at parrying than wounding.'],
  ['Warhammer', 'Great Weapon', 0, 6, 0, 12, null, 2, 3, 'standard', 'A two-handed maul, the hardest hitter of all.'],
  ['Throwing Axe', 'Thrown Weapon', 0, 2, 0, 6, 5, 0, 1, 'standard', 'Balanced for hurling; counts as a hatchet up close.'],
  ['Javelin', 'Thrown Weapon', 0, 2, 0, 5, 10, 0, 1, 'standard', 'A light throwing spear; counts as a short spear up close.'],
  ['Knife, thrown', 'Thrown Weapon', 0, 1, 0, 2, 5, -2, 0, 'inexpensive', 'A small blade flung at short range.'],
  ['Sling', 'Thrown Weapon', -3, 1, 0, 4, 20, -3, 0, 'inexpensive', 'Sends a stone far; takes both hands to use.'],
  ['Stone', 'Thrown Weapon', 0, 1, 0, 2, 5, -1, 1, 'inexpensive', 'A fist-sized rock, hurled by hand.'],
  ['Long Bow', 'Bows', -2, 4, 0, 8, 30, 2, 2, 'expensive', 'A mighty bow for strong, practised archers; takes both hands.'],
  ['Short Bow', 'Bows', -1, 3, 0, 6, 15, -1, 2, 'standard', 'The usual bow for hunt or battle; takes both hands.'],
]

// prettier-ignore
const SHIELD_ROWS: ShieldRow[] = [
  ['Buckler', 1, -2, 1, 'standard', 'A little arm shield that leaves the hand free.'],
  ['Round Shield', 2, -1, 2, 'inexpensive', 'A plain, low-priced disc of boards.'],
  ['Heater Shield', 3, 0, 2, 'standard', 'The knight’s curved shield, pointed at the foot.'],
]

// prettier-ignore
const ARMOUR_ROWS: ArmourRow[] = [
  ['Quilted or Fur, partial', 1, 2, 'inexpensive', 'Padded cloth or pelts over the body.'],
  ['Heavy Leather, partial', 2, 3, 'inexpensive', 'Thick or hardened hide over the body.'],
  ['Metal Reinforced Leather, partial', 2, 2, 'standard', 'Studded or ringed hide over the vitals.'],
  ['Metal Reinforced Leather, full', 4, 4, 'standard', 'Studded or ringed hide from head to foot.', { layer: 'suit' }],
  ['Leather Scale, partial', 3, 3, 'standard', 'Overlapping hide plates over the vitals.'],
  ['Leather Scale, full', 5, 5, 'standard', 'Overlapping hide plates from head to foot.', { layer: 'suit' }],
  ['Metal Scale, partial', 4, 4, 'standard', 'Overlapping iron plates over the vitals.'],
  ['Metal Scale, full', 7, 7, 'standard', 'Overlapping iron plates from head to foot.', { layer: 'suit' }],
  ['Chain Mail, partial', 6, 4, 'expensive', 'A knee-length hauberk, usually with an open helmet.'],
  ['Chain Mail, full', 9, 6, 'expensive', 'Hauberk, mail leggings, gauntlets and a closed helm.', { layer: 'suit' }],
]

export const WEAPONS: readonly WeaponItem[] = weaponItems(WEAPON_ROWS)
export const SHIELDS: readonly ShieldItem[] = shieldItems(SHIELD_ROWS)
export const ARMOUR: readonly ArmourItem[] = armourItems(ARMOUR_ROWS)
