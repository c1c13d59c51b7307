// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ArmourItem, Cost, ShieldItem, WeaponItem } from '#shared/catalogue'

type WeaponRow = [
  name: string,
  ability: string,
  initiative: number,
  attack: number | null,
  defence: number,
  damage: number | null,
  range: number | null,
  strength: number | null,
  load: number,
  cost: Cost | null,
  line: string,
]
type ShieldRow = [name: string, defence: number, strength: number, load: number, cost: Cost, line: string]
type ArmourRow = [name: string, protection: number, load: number, cost: Cost, line: string]

// prettier-ignore
const WEAPON_ROWS: WeaponRow[] = [
  ['Dodge', 'Brawl', 0, null, 0, null, null, null, 0, null, ''],
  ['Fist', 'Brawl', 0, 0, 0, 0, null, null, 0, null, ''],
  ['Kick', 'Brawl', -1, 0, -1, 3, null, null, 0, null, ''],
  ['Gauntlet', 'Brawl', 0, 0, 1, 2, null, -3, 0, 'inexpensive', ''],
  ['Bludgeon', 'Brawl', 0, 2, 0, 2, null, -2, 1, 'inexpensive', ''],
  ['Dagger', 'Brawl', 0, 2, 0, 3, null, -3, 0, 'inexpensive', ''],
  ['Knife', 'Brawl', 0, 1, 0, 2, null, -6, 0, 'inexpensive', ''],
  ['Axe', 'Single Weapon', 1, 4, 0, 6, null, 0, 1, 'standard', ''],
  ['Club', 'Single Weapon', 1, 2, 1, 3, null, -2, 1, 'inexpensive', ''],
  ['Hatchet', 'Single Weapon', 0, 3, 0, 4, null, -2, 1, 'inexpensive', ''],
  ['Lance', 'Single Weapon', 2, 4, 0, 5, null, 0, 2, 'standard', ''],
  ['Mace', 'Single Weapon', 1, 3, 0, 8, null, 0, 2, 'standard', ''],
  ['Mace and Chain', 'Single Weapon', 2, 3, 0, 7, null, 0, 2, 'standard', ''],
  ['Short Spear', 'Single Weapon', 2, 2, 0, 5, null, -1, 1, 'inexpensive', ''],
  ['Short Sword', 'Single Weapon', 1, 3, 1, 5, null, -1, 1, 'standard', ''],
  ['Long Sword', 'Single Weapon', 2, 4, 1, 6, null, 0, 1, 'expensive', ''],
  ['Cudgel', 'Great Weapon', 1, 4, 1, 7, null, 1, 2, 'inexpensive', ''],
  ['Farm Implement', 'Great Weapon', 1, 3, 1, 5, null, 0, 2, 'inexpensive', ''],
  ['Flail', 'Great Weapon', 1, 3, 1, 8, null, 0, 2, 'inexpensive', ''],
  ['Pole Arm', 'Great Weapon', 3, 4, 1, 8, null, 0, 2, 'standard', ''],
  ['Pole Axe', 'Great Weapon', 1, 5, 0, 11, null, 1, 2, 'standard', ''],
  ['Long Spear', 'Great Weapon', 3, 3, 1, 7, null, 0, 3, 'inexpensive', ''],
  ['Great Sword', 'Great Weapon', 2, 5, 2, 9, null, 1, 2, 'expensive', ''],
  ['Staff', 'Great Weapon', 2, 3, 3, 2, null, -1, 2, 'inexpensive', ''],
  ['Warhammer', 'Great Weapon', 0, 6, 0, 12, null, 2, 3, 'standard', ''],
  ['Throwing Axe', 'Thrown Weapon', 0, 2, 0, 6, 5, 0, 1, 'standard', ''],
  ['Javelin', 'Thrown Weapon', 0, 2, 0, 5, 10, 0, 1, 'standard', ''],
  ['Knife, thrown', 'Thrown Weapon', 0, 1, 0, 2, 5, -2, 0, 'inexpensive', ''],
  ['Sling', 'Thrown Weapon', -3, 1, 0, 4, 20, -3, 0, 'inexpensive', ''],
  ['Stone', 'Thrown Weapon', 0, 1, 0, 2, 5, -1, 1, 'inexpensive', ''],
  ['Long Bow', 'Bows', -2, 4, 0, 8, 30, 2, 2, 'expensive', ''],
  ['Short Bow', 'Bows', -1, 3, 0, 6, 15, -1, 2, 'standard', ''],
]

// prettier-ignore
const SHIELD_ROWS: ShieldRow[] = [
  ['Buckler', 1, -2, 1, 'standard', ''],
  ['Round Shield', 2, -1, 2, 'inexpensive', ''],
  ['Heater Shield', 3, 0, 2, 'standard', ''],
]

// prettier-ignore
const ARMOUR_ROWS: ArmourRow[] = [
  ['Quilted or Fur, partial', 1, 2, 'inexpensive', ''],
  ['Heavy Leather, partial', 2, 3, 'inexpensive', ''],
  ['Metal Reinforced Leather, partial', 2, 2, 'standard', ''],
  ['Metal Reinforced Leather, full', 4, 4, 'standard', ''],
  ['Leather Scale, partial', 3, 3, 'standard', ''],
  ['Leather Scale, full', 5, 5, 'standard', ''],
  ['Metal Scale, partial', 4, 4, 'standard', ''],
  ['Metal Scale, full', 7, 7, 'standard', ''],
  ['Chain Mail, partial', 6, 4, 'expensive', ''],
  ['Chain Mail, full', 9, 6, 'expensive', ''],
]

export const WEAPONS: readonly WeaponItem[] = WEAPON_ROWS.map(
  ([name, ability, initiative, attack, defence, damage, range, strength, load, cost, line]) => ({
    name,
    ability,
    initiative,
    attack: attack ?? undefined,
    defence,
    damage: damage ?? undefined,
    range: range ?? undefined,
    strength: strength ?? undefined,
    load,
    cost: cost ?? undefined,
    line,
  }),
)

export const SHIELDS: readonly ShieldItem[] = SHIELD_ROWS.map(
  ([name, defence, strength, load, cost, line]) => ({ name, defence, strength, load, cost, line }),
)

export const ARMOUR: readonly ArmourItem[] = ARMOUR_ROWS.map(([name, protection, load, cost, line]) => ({
  name,
  protection,
  load,
  cost,
  line,
}))
