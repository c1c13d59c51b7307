// Names and figures from Apprentices (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const apprenticesSpells = (): Chapters<SpellItem> => ({
  'Chapter 4: Pueritia: Ages 8 to 14': spellItems([
    ['The Numbness of the Gift', 'InVi', 20, 'Personal', 'Concentration', 'Touch', 10, 'Your hand loses feeling when it touches someone Gifted.'],
    ['Sight of the Lazy Parens', 'InVi', 40, 'Personal', 'Sun', 'Vision', 10, 'You see a coloured halo around the Gifted.'],
    ['The Apprentice’s Delight', 'CrHe', 3, 'Touch', 'Diameter', 'Individual', 1, 'A tasty apple that feeds nobody.'],
    ['The Appropriate Attire', 'MuAn', 4, 'Touch', 'Sun', 'Individual', 1, 'Restyles a garment of wool, fur or leather, for +1 to Charm or Etiquette.'],
    ['The Chameleon Cat', 'MuAn', 5, 'Touch', 'Diameter', 'Individual', 2, 'A beast takes any colour for two minutes.', { complexity: 1 }],
    ['The Cleric’s Pate', 'PeCo', 5, 'Touch', 'Momentary', 'Part', 3, 'Someone goes bald.'],
    ['The Cook’s Revenge', 'PeHe', 5, 'Touch', 'Momentary', 'Individual', 3, 'One dish of food goes bad.', { requisites: ['Animal'], forRequisites: 1 }],
    ['The Curse of Diana', 'PeAn', 4, 'Touch', 'Momentary', 'Individual', 3, 'A beast sheds its whole coat.'],
    ['Curse of the Baby’s Bladder', 'ReCo', 4, 'Voice', 'Momentary', 'Individual', 2, 'Someone wets themselves.'],
    ['Closing the Campfire', 'PeIg', 5, 'Touch', 'Momentary', 'Individual', 4, 'Puts out a fire that you reach into.'],
    ['The Dancer’s Dame', 'ReHe', 5, 'Touch', 'Concentration', 'Individual', 3, 'An empty linen dress partners you in a dance.'],
    ['Ears of the Hare', 'MuCo', 4, 'Personal', 'Sun', 'Individual', 2, 'You hear at +1.', { requisites: ['Animal'] }],
    ['An Evening’s Illumination', 'MuAq', 5, 'Touch', 'Sun', 'Individual', 2, 'A barrel of water gives a bucket of oil for lamps.'],
    ['Hurling the Droplet of Lye', 'CrAq', 3, 'Touch', 'Diameter', 'Individual', 1, 'One caustic drop, for +1 damage.'],
    ['Hypnotic Gaze', 'ReMe', 5, 'Eye', 'Momentary', 'Individual', 4, 'Someone who meets your eye nods off.'],
    ['The Jongleur’s Steps', 'ReAn', 4, 'Voice', 'Concentration', 'Individual', 1, 'A shoe dances, tripping anyone who has it on.'],
    ['Jupiter’s Tears', 'CrAu', 5, 'Sight', 'Concentration', 'Individual', 1, 'One grey cloud drizzles.'],
    ['The Laundress’ Clothesline', 'PeAq', 4, 'Personal', 'Momentary', 'Individual', 4, 'The clothes on your back are dry at once.'],
    ['Mimic the Christ’s Miracle', 'MuAq', 5, 'Touch', 'Sun', 'Individual', 2, 'A barrel of water gives a cup of wine.'],
    ['A Pestilence of Fleas', 'MuIm', 4, 'Voice', 'Diameter', 'Individual', 1, 'Someone itches, and acts at −1.'],
    ['Physician’s Sense', 'InCo', 4, 'Personal', 'Momentary', 'Individual', 4, 'Tells how your own health stands.'],
    ['The Poor Performer’s Reward', 'CrTe', 4, 'Touch', 'Sun', 'Individual', 1, 'A fistful of mud to throw.'],
    ['The Racing Rot', 'PeAn', 4, 'Voice', 'Momentary', 'Individual', 2, 'Leather looks old and split.'],
    ['The Reward Delivered', 'ReTe', 4, 'Touch', 'Momentary', 'Individual', 3, 'Flings a lump of mud.'],
    ['Sense the Sleeping Hound', 'InAn', 5, 'Voice', 'Momentary', 'Individual', 3, 'Tells whether a nearby beast is sleeping.'],
    ['Shattering Touch', 'PeTe', 5, 'Touch', 'Momentary', 'Individual', 4, 'Cracks a stone as much as a pace wide.'],
    ['Slap of Awakening', 'ReMe', 5, 'Touch', 'Momentary', 'Individual', 4, 'A sleeper is wide awake at once.'],
    ['The Smokeless Campfire', 'MuIg', 5, 'Voice', 'Sun', 'Individual', 1, 'A fire burns without smoke.'],
    ['The Studious Doppleganger', 'CrIm', 5, 'Touch', 'Sun', 'Individual', 1, 'A still picture of you, bent over a book.', { complexity: 1 }],
    ['The Unruffled Traveler', 'ReAu', 4, 'Personal', 'Sun', 'Individual', 2, 'Breezes pass you by.'],
    ['Whispering Fingers', 'CrMe', 5, 'Touch', 'Concentration', 'Individual', 3, 'Someone whom you touch hears you in their head.'],
  ]),
  'Chapter 5: Adolescentia: Ages 15 to 21': spellItems([
    ['Ager Belli', 'CrIm', 10, 'Touch', 'Concentration', 'Individual', 1, 'A phantom legionary that moves as you will, for a game.', { requisites: ['Rego'], forRequisites: 1, complexity: 2 }],
  ]),
})
