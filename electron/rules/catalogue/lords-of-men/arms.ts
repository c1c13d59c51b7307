// Names and figures from Lords of Men (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { ArmourItem, ShieldItem, WeaponItem } from '#shared/catalogue'
import { ancientMagicWeapons } from '../ancient-magic/arms'
import type { Chapters } from '../contents/contents'
import { armourItems, reprinted, shieldItems, weaponItems } from '../rows'

// prettier-ignore
export const lordsOfMenWeapons = (): Chapters<WeaponItem> => ({
  'Chapter 9: Optional Combat Rules': [
    ...weaponItems([
      ['Falchion', 'Single Weapon', 1, 4, 1, 4, null, 0, 1, 'standard', 'A broad, single-edged sword of later years.'],
      ['Net', 'Single Weapon', -1, 2, 2, 0, null, -1, 3, 'standard', 'A gladiator’s mesh, for tripping and disarming.'],
      ['Trident', 'Single Weapon', 3, 3, 3, 5, null, 1, 3, 'expensive', 'A gladiator’s three-pronged spear.'],
      ['Whip', 'Single Weapon', 2, 1, 1, -3, null, -2, 2, 'inexpensive', 'Stings more than it wounds, but can snatch or trip.'],
      ['Halberd', 'Great Weapon', 2, 4, 1, 10, null, 1, 2, 'standard', 'An axe and spike on a pole, that can drag a rider down.'],
      ['Crossbow', 'Crossbow', 5, 5, 0, 8, 25, 1, 2, 'expensive', 'Slow to span and easy to aim; Strength adds nothing.', { mechanical: true }],
      ['Arbalest', 'Crossbow', 5, 5, 0, 10, 30, -1, 3, 'expensive', 'A stronger crossbow; Strength adds nothing.', { mechanical: true }],
      ['Heavy Arbalest', 'Crossbow', 5, 5, 0, 12, 35, 1, 2, 'expensive', 'The mightiest crossbow, of later years; Strength adds nothing.', { mechanical: true }],
    ]),
    ...reprinted(ancientMagicWeapons(), ['Short Dueling Stick', 'Sharpened Rock', 'Composite Bow', 'Horse Bow']),
  ],
})

// prettier-ignore
export const lordsOfMenShields = (): Chapters<ShieldItem> => ({
  'Chapter 9: Optional Combat Rules': shieldItems([
    ['Infantry Shield', 4, 0, 3, 'standard', 'The tall shield of the ancient legions.'],
  ]),
})

// prettier-ignore
export const lordsOfMenArmour = (): Chapters<ArmourItem> => ({
  'Chapter 9: Optional Combat Rules': armourItems([
    ['Gambeson', 1, 1.5, 'inexpensive', 'A quilted coat, worn with other armour.', { layer: 'surcoat' }],
    ['Coat of Plates', 2, 2, 'expensive', 'A surcoat lined with iron, worn over other armour.', { layer: 'surcoat' }],
    ['Boiled Leather Greaves', 1, 1, 'inexpensive', 'Hide leg guards, for armour that is not full.', { layer: 'greaves' }],
    ['Plate Jambes', 1, 1, 'expensive', 'Iron leg guards, for armour that is not full.', { layer: 'greaves' }],
    ['Plate and Mail Jambes', 2, 0.5, 'expensive', 'Late leg guards, for armour that is not full.', { layer: 'greaves' }],
    ['Padded Jerkin', 1, 1.5, 'inexpensive', 'A sleeveless coat of quilting.'],
    ['Padded Haubergeon', 1, 1.5, 'inexpensive', 'A short, sleeved shirt of quilting.'],
    ['Padded Hauberk', 1, 1.5, 'inexpensive', 'A long, sleeved coat of quilting.'],
    ['Padded Suit', 1, 1.5, 'inexpensive', 'Body and all limbs in quilting, without a helmet.', { layer: 'suit' }],
    ['Boiled Leather Cuirass', 2, 3, 'inexpensive', 'A sleeveless coat of hardened hide.'],
    ['Boiled Leather Suit', 3, 4.5, 'inexpensive', 'Body and all limbs in hardened hide, without a helmet.', { layer: 'suit' }],
    ['Reinforced Jerkin', 2, 2, 'standard', 'A sleeveless coat of studded hide.'],
    ['Reinforced Haubergeon', 2.5, 2.5, 'standard', 'A short, sleeved shirt of studded hide.'],
    ['Reinforced Hauberk', 3, 3, 'standard', 'A long, sleeved coat of studded hide.'],
    ['Reinforced Suit', 3.5, 3.5, 'standard', 'Body and all limbs in studded hide, without a helmet.', { layer: 'suit' }],
    ['Rigid Scale Jerkin', 2, 2, 'standard', 'A sleeveless coat of horn or hide scales.'],
    ['Rigid Scale Haubergeon', 2.5, 2.5, 'standard', 'A short, sleeved shirt of horn or hide scales.'],
    ['Rigid Scale Hauberk', 3.5, 3.5, 'standard', 'A long, sleeved coat of horn or hide scales.'],
    ['Rigid Scale Suit', 4.5, 4.5, 'standard', 'Body and all limbs in horn or hide scales, without a helmet.', { layer: 'suit' }],
    ['Metal Scale Jerkin', 3, 3, 'standard', 'A sleeveless coat of iron scales.'],
    ['Metal Scale Haubergeon', 4, 4, 'standard', 'A short, sleeved shirt of iron scales.'],
    ['Metal Scale Hauberk', 5, 5, 'standard', 'A long, sleeved coat of iron scales.'],
    ['Metal Scale Suit', 6, 6, 'standard', 'Body and all limbs in iron scales, without a helmet.', { layer: 'suit' }],
    ['Mail Jerkin', 3, 1.5, 'expensive', 'A sleeveless coat of iron rings.'],
    ['Mail Haubergeon', 4, 2, 'expensive', 'A short, sleeved shirt of iron rings.'],
    ['Mail Hauberk', 5, 2.5, 'expensive', 'A long, sleeved coat of iron rings.'],
    ['Mail Suit', 7, 3.5, 'expensive', 'Body and all limbs in iron rings, without a helmet.', { layer: 'suit' }],
    ['Plate Cuirass', 3, 3, 'expensive', 'A sleeveless coat of solid iron.'],
    ['Plate Suit', 12, 6, 'expensive', 'Body and all limbs in solid iron, without a helmet.', { layer: 'suit' }],
    ['Plate and Mail Jerkin', 4, 2, 'expensive', 'A sleeveless coat of plates and rings.'],
    ['Plate and Mail Haubergeon', 6, 3, 'expensive', 'A short, sleeved shirt of plates and rings.'],
    ['Plate and Mail Hauberk', 8, 4, 'expensive', 'A long, sleeved coat of plates and rings.'],
    ['Plate and Mail Suit', 10, 5, 'expensive', 'Body and all limbs in plates and rings, without a helmet.', { layer: 'suit' }],
  ]),
})
