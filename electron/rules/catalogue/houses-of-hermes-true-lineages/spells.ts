// Names and figures from Houses of Hermes: True Lineages (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const housesOfHermesTrueLineagesSpells = (): Chapters<SpellItem> => ({
  'Chapter 1: House Bonisagus': spellItems([
    ['Reveal the Lingering Spirit', 'InMe', 30, 'Personal', 'Concentration', 'Vision', 5, 'You can see ghosts whose resistance you beat.'],
  ]),
  'Chapter 2: House Guernicus': spellItems([
    ['The Whole from the Part', 'InCo', 20, 'Touch', 'Concentration', 'Individual', 10, 'A hair or the like shows you its owner’s natural looks.'],
    ['Sight of the Molting Magus', 'InCo', 25, 'Personal', 'Concentration', 'Vision', 4, 'Shed hair and blood glow red to you, the fresher the brighter.'],
    ['The Discerning Eye', 'InIm', 'General', 'Personal', 'Sun', 'Vision', null, 'You see through illusions, and see both the false look and the true.'],
    ['By His Works', 'CrMe', 5, 'Personal', 'Concentration', 'Individual', 4, 'One faded memory of yours is sharp while you concentrate.'],
    ['The Good Witness', 'CrMe', 25, 'Touch', 'Sun', 'Individual', 10, 'Someone recalls a long-past day as though it were this morning.'],
    ['Ear of Truth', 'InMe', 30, 'Personal', 'Concentration', 'Hearing', 10, 'You can hear whether people are lying.'],
    ['Trust Me', 'ReMe', 20, 'Eye', 'Sun', 'Individual', 5, 'Offsets one person’s distrust of your Gift.'],
    ['The Penitent’s Confession', 'ReMe', 30, 'Eye', 'Concentration', 'Individual', 20, 'Someone answers your questions fully and honestly.'],
    ['Aura of Inconsequence', 'ReMe', 25, 'Touch', 'Sun', 'Special', 3, 'People pay no heed to the one whom it is cast on.', { complexity: 3 }],
    ['Tell of the Forged', 'InTe', 45, 'Touch', 'Sun', 'Individual', 30, 'You can question a thing of metal.'],
    ['Dream of the Artifice', 'InTe', 50, 'Touch', 'Sun', 'Individual', 35, 'You search the memory of worked stone, willing or not.'],
    ['Dream of the Forged', 'InTe', 55, 'Touch', 'Sun', 'Individual', 40, 'You search the memory of metal, willing or not.', { ritual: true }],
    ['Bitter Taste of Betrayal', 'InVi', 15, 'Personal', 'Sun', 'Taste', 5, 'You taste bitterness when new magic takes hold of you.'],
    ['Impression of the Faded Sigil', 'InVi', 30, 'Personal', 'Momentary', 'Touch', 10, 'Tells the Arts, purpose and sigil of one trace that you touch.', { complexity: 3 }],
    ['Odor of Lingering Magic', 'InVi', 30, 'Personal', 'Concentration', 'Smell', 15, 'You can sniff out running spells and recent traces.'],
    ['Sight of the Sigil', 'InVi', 50, 'Personal', 'Concentration', 'Vision', 10, 'You see spells and their traces, with Arts, purpose and sigil.', { complexity: 3 }],
    ['Circle of Clarity', 'PeVi', 'General', 'Touch', 'Momentary', 'Circle', null, 'Ends Vim magic in a circle, up to level + 15 + a stress die.'],
    ['Cutting the Cords', 'PeVi', 'General', 'Touch', 'Momentary', 'Individual', null, 'Parts a consenting magus from his familiar for ever.', { ritual: true }],
  ]),
  'Chapter 3: House Mercere': spellItems([
    ['Twinning the Tome', 'CrAn', 50, 'Touch', 'Momentary', 'Group', 5, 'Makes a double of a book, blemishes and all.', { requisites: ['Intellego', 'Terram'], ritual: true, forRequisites: 1, complexity: 5 }],
    ['The Transformed Folio', 'MuAn', 45, 'Touch', 'Year', 'Group', 1, 'One book’s leaves show another’s text until you end it.', { ritual: true, complexity: 5 }],
    ['Hunter’s Lethal Arrow', 'PeAn', 40, 'Touch', 'Diameter', 'Individual', 30, 'A beast takes a mortal wound; it can be left waiting in an arrow.'],
    ['Shape of the Ancient Kite', 'MuCo', 40, 'Touch', 'Moon', 'Individual', 20, 'Someone becomes a small hawk, and can change back at will.', { requisites: ['Animal'] }],
    ['The Tireless Flight', 'ReCo', 20, 'Touch', 'Concentration', 'Individual', 10, 'Someone travels on, heedless of weariness, hunger and pain.'],
    ['Sense the True Path', 'InTe', 15, 'Arcane Connection', 'Concentration', 'Individual', 2, 'You feel which way a connected place lies.'],
    ['(Physical Characteristic) of the Followers', 'CrCo', 35, 'Touch', 'Momentary', 'Individual', 30, '+1 for good to one Characteristic of the body, up to 0.', { ritual: true }],
    ['(Physical Characteristic) of the Heroes', 'CrCo', 60, 'Touch', 'Momentary', 'Individual', 55, '+1 for good to one Characteristic of the body, up to +5.', { ritual: true }],
    ['(Mental Characteristic) of the Followers', 'CrMe', 35, 'Touch', 'Momentary', 'Individual', 30, '+1 for good to one Characteristic of the mind, up to 0.', { ritual: true }],
    ['(Mental Characteristic) of the Heroes', 'CrMe', 60, 'Touch', 'Momentary', 'Individual', 55, '+1 for good to one Characteristic of the mind, up to +5.', { ritual: true }],
    ['Mercury’s Blessing', 'CrVi', 25, 'Touch', 'Year', 'Individual', null, 'Someone’s children of this year are likelier to be Gifted or heroic.', { ritual: true }],
  ]),
  'Chapter 4: House Tremere': spellItems([
    ['Venomous Velites', 'CrAn', 45, 'Sight', 'Sun', 'Group', 5, 'A hundred scorpions that sting whom you choose.', { requisites: ['Rego'], forRequisites: 1 }],
    ['To See as Others See', 'InAn', 40, 'Arcane Connection', 'Sun', 'Individual', 5, 'You share a far-off beast’s thoughts and steer it, as a spy.', { requisites: ['Rego'], forRequisites: 1 }],
    ['The Unfaithful Favor', 'InAn', 45, 'Touch', 'Sun', 'Individual', 25, 'A kerchief appears by a connected enemy and throttles them.', { complexity: 1 }],
    ['Exactly to Scale', 'ReAq', 10, 'Touch', 'Momentary', 'Individual', 3, 'Ink draws exactly the plan or map that you have in mind.', { requisites: ['Mentem'], complexity: 2 }],
    ['To Mark with Umbrage', 'CrIm', 30, 'Sight', 'Sun', 'Group', 1, 'A whole troop wears your sigil, to know each other in battle.', { size: 2 }],
    ['False Prophecy', 'MuMe', 30, 'Arcane Connection', 'Moon', 'Individual', 3, 'Someone remembers a recurring nightmare of your devising.'],
    ['Swords of Silver and Moonlight', 'MuMe', 40, 'Eye', 'Sun', 'Individual', 25, 'One ghost’s iron weapons and armour become solid.', { requisites: ['Terram'] }],
    ['Spectral Quinreme', 'MuMe', 50, 'Eye', 'Moon', 'Structure', 15, 'A ghost ship will bear the living.', { requisites: ['Herbam'] }],
    ['Arming the Legion of the Dead', 'MuMe', 70, 'Touch', 'Moon', 'Group', 25, 'The iron gear of ten thousand ghosts becomes solid.', { requisites: ['Terram'], ritual: true, size: 3 }],
    ['Voices from Hollow Spaces', 'ReMe', 25, 'Voice', 'Ring', 'Individual', 5, 'Ties a ghost to a skull, mirror, grave or the like.'],
    ['The Face in the Mirror', 'ReMe', 40, 'Eye', 'Moon', 'Individual', 20, 'You take a ghost into your body, to use its counsel and skills.'],
    ['Call the Fallen Eagles from the Mist', 'ReMe', 65, 'Touch', 'Moon', 'Group', 15, 'Raises and commands the pagan ghosts of an old battlefield.', { ritual: true, size: 3, complexity: 1 }],
    ['A Simple Method for Rapid Vallation', 'CrTe', 35, 'Voice', 'Sun', 'Individual', 3, 'Throws up a long stone wall for a camp or siege.', { size: 4 }],
    ['Love’s Unfaithful Witness', 'InTe', 35, 'Touch', 'Concentration', 'Individual', 25, 'You can question a jewel about whoever wears it.'],
    ['A Window of Singular Direction', 'MuTe', 15, 'Touch', 'Ring', 'Part', 3, 'A round patch of wall can be seen through from your side.'],
  ]),
})
