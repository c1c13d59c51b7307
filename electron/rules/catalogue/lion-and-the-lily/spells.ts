// Names and figures from The Lion and the Lily (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const lionAndTheLilySpells = (): Chapters<SpellItem> => ({
  'Chapter 3: Hermetic History and Culture': spellItems([
    ['An Ear for Distant Bells', 'InIm', 15, 'Personal', 'Concentration', 'Hearing', 3, 'Tells exactly where a sound comes from.'],
  ]),
  'Chapter 5: Normandy': spellItems([
    ['Piercing Lance of Bone', 'CrAn', 20, 'Touch', 'Diameter', 'Individual', 10, 'A lance of bone appears in your grip.'],
    ['Stance of the Firm-Buttocked Knight', 'ReCo', 20, 'Personal', 'Sun', 'Individual', 10, 'Nothing can unhorse you.'],
    ['The Unerring Lance', 'ReTe', 20, 'Touch', 'Diameter', 'Individual', 5, 'A lance goes dead straight, and cannot be parried.', { complexity: 1 }],
  ]),
  'Chapter 7: Ile de France': spellItems([
    ['The Irresistible Pressgang', 'CrMe', 35, 'Touch', 'Year', 'Group', 4, 'A band is Loyal +4 to you, and is warped by it.', { ritual: true }],
    ['The Twisted Spine', 'MuCo', 20, 'Voice', 'Sun', 'Individual', 3, 'Someone’s back is bent, so that each step hurts.', { requisites: ['Perdo'], forRequisites: 1 }],
  ]),
  'Chapter 10: Normandy Sagas': spellItems([
    ['Nordic Triumph', 'MuMe', 65, 'Touch', 'Moon', 'Structure', 15, 'A ship seems a longship, and its crew think themselves your Vikings.', { requisites: ['Herbam', 'Terram'], ritual: true, forRequisites: 2, worksOutAt: 60 }],
  ]),
})
