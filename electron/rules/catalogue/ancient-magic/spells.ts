// Names and figures from Ancient Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const ancientMagicSpells = (): Chapters<SpellItem> => ({
  'Chapter 2: Canaanite Necromancy': spellItems([
    ['Anat’s Search in the Miry Abyss', 'InMe', 20, 'Veil of Death', 'Diameter', 'Individual', 4, 'Finds one dead person in the underworld, so that spells can reach them.'],
    ['The Ob of Mot', 'ReMe', 25, 'Veil of Death', 'Concentration', 'Individual', 5, 'A dead person talks through your mouth.'],
    ['The Visage of Mot', 'ReMe', 35, 'Veil of Death', 'Concentration', 'Individual', 15, 'Calls up one ghost from the underworld.', { ritual: true }],
    ['Links of Stone', 'InTe', 20, 'Arcane Connection', 'Momentary', 'Individual', 4, 'A chip of stone shows you where it was broken from.'],
  ]),
  'Chapter 3: Defixio Magic': spellItems([
    ['Call to Arms', 'ReMe', 35, 'Arcane Connection', 'Event, then Momentary', 'Room', 4, 'Rouses a roomful of grogs when a stated thing happens.', { requisites: ['Intellego', 'Corpus'], ritual: true }],
    ['Trap for the Thief in the Night', 'PeCo', 25, 'Voice', 'Event, then Momentary', 'Individual', 10, 'The first stated intruder to come near takes a Medium Wound.', { requisites: ['Intellego'], ritual: true }],
    ['Draw on Diana’s Hounds', 'InCo', 30, 'Unlimited', 'Concentration', 'Individual', 3, 'A figurine crawls over a map to where its likeness is.', { ritual: true }],
    ['Passage to the Place Pictured', 'ReCo', 45, 'Personal', 'Momentary', 'Individual', 35, 'You travel to any place that you can paint.', { ritual: true, complexity: 2 }],
    ['See the Spirits of the Night', 'InMe', 30, 'Personal', 'Concentration', 'Vision', 5, 'You can see the spirits of the dead.'],
  ]),
  'Chapter 4: Fertility Magic': spellItems([
    ['Midwife’s Eye', 'InCo', 5, 'Touch', 'Momentary', 'Unborn Child', 4, 'Tells whether a child in the womb is well, and its sex.'],
    ['The Frozen Womb', 'MuCo', 35, 'Touch', 'Year', 'Unborn Child', 10, 'A child in the womb stops growing for a year.', { ritual: true }],
    ['Black Anne’s Kiss', 'PeCo', 10, 'Touch', 'Momentary', 'Unborn Child', 5, 'Ends a pregnancy, at some risk to the mother.'],
    ['The Promenade of Caesar', 'ReCo', 15, 'Touch', 'Momentary', 'Unborn Child', 10, 'Takes a child from the womb at once, sparing the mother.'],
    ['Hand of the Antiquarian', 'ReTe', 15, 'Touch', 'Sun', 'Individual', 3, 'Peels a thin slab, like an inscription, off a wall.', { complexity: 1 }],
  ]),
  'Chapter 5: Grigori Magic': spellItems([
    ['Harnessing The Essential Power (Form)', 'MuVi', 'General', 'Touch', 'Momentary', 'Individual', null, 'A spell below its level can use one Form’s vis in place of its own.'],
  ]),
  'Chapter 7: The Hesperides': spellItems([
    ['A Comparison of the Positions of the Fixed Stars', 'InVi', 15, 'Touch', 'Momentary', 'Individual', 10, 'Gives the coordinates of where you stand.'],
  ]),
})
