// Names and figures from The Mysteries (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const mysteriesSpells = (): Chapters<SpellItem> => ({
  'Chapter 4: Curious Common Magics': spellItems([
    ['Enhance the Memory Palace', 'CrMe', 20, 'Personal', 'Moon', 'Individual', 5, 'Adds a vivid room to your memory palace, from what you now see.'],
    ['Constructing the Memory Palace', 'CrMe', 20, 'Touch', 'Momentary', 'Individual', 5, 'Adds a lasting room to a memory palace, beyond its usual number.', { ritual: true }],
    ['Memory Palace of the Sage', 'CrMe', 25, 'Personal', 'Momentary', 'Individual', 5, 'Stores a whole book in a memory palace for good.', { ritual: true, complexity: 4 }],
    ['Fortification of the Memory Palace', 'ReMe', 'General', 'Personal', 'Moon', 'Individual', null, 'Shields memories from spells of up to twice (level − 15).'],
    ['Sustain a Spell of (Form)', 'ReVi', 'General', 'Touch', 'Special', 'Individual', null, 'Ties another spell to a vessel, where a trapped spirit keeps it going.', { ritual: true }],
    ['Sustain a Spell of Fire', 'ReVi', 'General', 'Touch', 'Special', 'Individual', null, 'Ties a fire spell of up to its level, cast next, to a vessel.', { requisites: ['Ignem'], ritual: true }],
    ['Delayed Sustenance of Fire', 'ReVi', 'General', 'Touch', 'Special', 'Individual', null, 'Ties a fire spell of up to level − 10, cast that day or night, to a vessel.', { requisites: ['Ignem'], ritual: true }],
    ['Coerce the Spirit of Fire', 'ReIg', 20, 'Voice', 'Concentration', 'Individual', 5, 'A spirit of flame can be bullied into service.'],
    ['Summoning the Spirit of Fire', 'ReIg', 40, 'Arcane Connection', 'Concentration', 'Individual', 15, 'Fetches a spirit of flame, by its name or a connection.'],
  ]),
  'Chapter 5: Hermetic Alchemy': spellItems([
    ['Divide the Gathered Essence', 'ReVi', 25, 'Touch', 'Momentary', 'Group', 10, 'Shares out the vis in one object among several.'],
  ]),
  'Chapter 6: Hermetic Astrology': spellItems([
    ['Sense the Hour', 'InVi', 10, 'Touch', 'Momentary', 'Individual', 5, 'Tells the hour by the stars here, easing astrological Durations by 3.'],
    ['Sight of the Astrological Hour', 'InVi', 20, 'Sight', 'Momentary', 'Individual', 5, 'Tells the hour by the stars at a place in view.'],
    ['Divine Heaven’s Aspect', 'InVi', 30, 'Arcane Connection', 'Momentary', 'Individual', 10, 'Tells the whole state of the sky over a connected place.'],
    ['Duplicate the Mechanism', 'CrTe', 25, 'Touch', 'Momentary', 'Individual', 5, 'Copies an armillary sphere or similar instrument exactly.', { requisites: ['Intellego'], ritual: true, forRequisites: 1, complexity: 2 }],
    ['Craft the Mechanism', 'CrTe', 20, 'Touch', 'Momentary', 'Individual', null, 'Makes an armillary sphere of your own design, given good rolls.', { ritual: true }],
  ]),
  'Chapter 8: Hermetic Spirit Magic': spellItems([
    ['Bind The Living Ghost', 'CrMe', 'General', 'Personal', 'Special', 'Special', null, 'You die and stay on as a ghost, in a haunt that the level measures.', { requisites: ['Perdo', 'Rego', 'Corpus'], ritual: true }],
    ['Possess the Living Host', 'ReCo', 30, 'Touch', 'Moon', 'Individual', null, 'A ghostly magus steers a living body, though not its mind.'],
  ]),
  'Chapter 9: Hermetic Theurgy': spellItems([
    ['Name of Power (X)', 'MuVi', 'General', 'Special', 'Special', 'Special', null, 'Knowing one name of a great power gives a bonus like a shape’s.'],
    ['Invoke the Spirit Akkala for a Day', 'CrIg', 30, 'Arcane Connection', 'Sun', 'Individual', null, 'One fire spirit attends you for the day, to cast a Pilum when told.'],
    ['Invoke the Pact of (Daimon)', 'ReVi', 'General', 'Arcane Connection', 'Momentary', 'Individual', null, 'Calls an Aspect of one Daimon, who takes some of the vis as a gift.', { ritual: true }],
    ['Transformation of the Ascendant Hierarch', 'CrVi', 'General', 'Voice', 'Diameter', 'Individual', null, 'Makes a Daimon of a magus who has prepared himself.', { ritual: true }],
    ['Synthemata of (X)', 'MuVi', 'General', 'Personal', 'Momentary', 'Individual', null, 'Adds its level to your next Penetration against one being.'],
    ['The Lasting Synthemata of (X)', 'MuVi', 'General', 'Personal', 'Diameter', 'Individual', null, 'Adds level − 5 to Penetration against one being for two minutes.'],
    ['The Hedge Lord’s Synthemata of (X)', 'MuVi', 'General', 'Personal', 'Diameter', 'Individual', null, 'Adds level − 5 to casting against one being for two minutes.'],
  ]),
  'Chapter 11: Arithmetic Magic': spellItems([
    ['Numbering the Flock', 'InAn', 20, 'Personal', 'Momentary', 'Vision', 4, 'Counts the beasts in view, kind by kind.'],
    ['The Significance of the Group', 'InCo', 10, 'Voice', 'Momentary', 'Group', 2, 'Counts those in a crowd who fit a description.'],
    ['Numbering the Host', 'InCo', 15, 'Personal', 'Momentary', 'Vision', 3, 'Counts the people in view, sorted by their looks.'],
    ['Scribe the Perfect Circle', 'ReTe', 4, 'Touch', 'Momentary', 'Individual', 2, 'Marks a true circle on the ground, for you to trace.', { requisites: ['Creo'], complexity: 1 }],
    ['Perfection of the Well-Designed Chamber', 'ReTe', 20, 'Touch', 'Momentary', 'Structure', 2, 'Trues one room into a regular figure.', { requisites: ['Creo', 'Herbam'], forRequisites: 1, complexity: 1 }],
    ['The Perfected Structure', 'ReTe', 20, 'Touch', 'Momentary', 'Structure', 2, 'Trues a whole building, inside and out.', { requisites: ['Creo', 'Herbam'], forRequisites: 1, complexity: 1 }],
    ['Bind the Mystical Structure', 'ReVi', 'General', 'Arcane Connection', 'Special', 'Group', null, 'Joins several devices into one enchantment over a building or area.', { ritual: true }],
  ]),
  'Chapter 12: The Mysteries of Dreams': spellItems([
    ['The Lucid Dreamer', 'MuMe', 20, 'Personal', 'Dream', 'Dream', 15, 'You fall asleep, and go about your dream awake.', { requisites: ['Intellego'] }],
    ['The Path To Lemnos', 'MuMe', 30, 'Touch', 'Dream', 'Dream', 20, 'Your spirit enters the dream of a sleeper whom you touch.', { requisites: ['Intellego'] }],
    ['The Road To Lemnos', 'MuMe', 40, 'Touch', 'Dream', 'Dream', 30, 'A party’s spirits enter the dream of a sleeper whom you touch.', { requisites: ['Intellego'] }],
    ['Substance Over Form', 'CrTe', 20, 'Touch', 'Momentary', 'Individual', 15, 'A dreamt object stays real when it is carried out.', { requisites: ['Muto', 'Mentem'], ritual: true }],
    ['The Morphean Gate', 'ReCo', 40, 'Touch', 'Momentary', 'Dream', 35, 'You enter a dream by a portal, body and baggage.', { requisites: ['Muto', 'Mentem'] }],
    ['The Oneiropomp’s Treasure', 'CrIm', 30, 'Touch', 'Momentary', 'Individual', 25, 'A small thing from a dream turns up in the waking world.', { ritual: true }],
    ['Gift of the Oneiropomp', 'ReTe', 15, 'Touch', 'Momentary', 'Dream', null, 'Puts a thing of stone or metal into someone’s dream.', { requisites: ['Muto', 'Mentem'] }],
  ]),
  'Chapter 13: Mercurian Magic': spellItems([
    ['Hiding the Mystic Key', 'MuTe', 15, 'Touch', 'Concentration', 'Part', 3, 'Stone or wood goes soft, so that you can bury a token in it.', { requisites: ['Herbam'], forRequisites: 1, complexity: 1, worksOutAt: 20 }],
  ]),
})
