// Names and figures from Art & Academe (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const artAndAcademeSpells = (): Chapters<SpellItem> => ({
  'Chapter 2: Artes Liberales': spellItems([
    ['Hearing the Silent Chorus', 'InIm', 15, 'Personal', 'Concentration', 'Hearing', 3, 'Someone hears the music of the spheres, and may gain +3 in astrology.'],
  ]),
  'Chapter 3: Philosophiae': spellItems([
    ['Plague of Frogs', 'ReAn', 20, 'Touch', 'Momentary', 'Group', 5, 'A pond breeds frogs by the thousand.'],
    ['The Verminous Infestation', 'ReAn', 20, 'Eye', 'Momentary', 'Individual', 5, 'Someone has worms at once.', { requisites: ['Perdo', 'Corpus'], forRequisites: 2 }],
    ['Look at Me', 'CrMe', 15, 'Sight', 'Momentary', 'Individual', 4, 'Someone glances at you, long enough to catch their eye.'],
    ['Human Figment of the Waking Mind', 'CrMe', 25, 'Eye', 'Concentration', 'Individual', 3, 'One person alone sees and hears a figure that you direct.', { complexity: 4 }],
    ['Borrow the Eyes of Another', 'InMe', 30, 'Arcane Connection', 'Concentration', 'Individual', 5, 'You see what a connected person sees.'],
    ['Distraction of the Magpie', 'MuMe', 10, 'Eye', 'Sun', 'Individual', 3, 'Someone covets and pockets whatever glitters.'],
    ['Lost in the Memory', 'MuMe', 35, 'Eye', 'Moon', 'Individual', 15, 'Someone lives in their past, and heeds little else.'],
    ['Rewriting the Mind', 'MuMe', 45, 'Voice', 'Year', 'Individual', 15, 'For a year, someone wants only what you tell them to want.', { ritual: true }],
    ['The Stultified Peasant', 'PeMe', 30, 'Eye', 'Sun', 'Individual', 15, 'Someone stands gaping, with only instinct left.'],
    ['The Ever-Watchful Turb', 'PeMe', 35, 'Touch', 'Moon', 'Group', 5, 'A band cannot fall asleep, though it still tires.'],
    ['The Clean Slate', 'PeMe', 50, 'Touch', 'Year', 'Individual', 25, 'Someone forgets who they are, and all but everyday skills.'],
    ['Call the Dream', 'ReMe', 20, 'Touch', 'Sun', 'Individual', 5, 'You set the subject of a sleeper’s dreams.'],
    ['Searching the Haystack for a Needle', 'ReMe', 20, 'Eye', 'Sun', 'Individual', 5, 'Someone looks for one chosen thing at +3.'],
    ['Singlemindedness of the Concentrating Wizard', 'ReMe', 25, 'Personal', 'Sun', 'Individual', 15, 'You concentrate at +3, and can reason about nothing else.'],
    ['A Moment’s Reflection', 'CrMe', 20, 'Voice', 'Momentary', 'Individual', 10, 'Frees someone from an obsession that a demon gave.'],
  ]),
  'Chapter 4: Medicine': spellItems([
    ['Gift of the Tortured Bowels', 'ReCo', 10, 'Eye', 'Momentary', 'Individual', 5, 'Someone’s bowels empty at once.'],
    ['Blessed Relief of the Benighted Reins', 'ReCo', 25, 'Touch', 'Momentary', 'Part', 15, 'A kidney stone appears in your palm, if Finesse makes 12.'],
    ['Sever the Unwanted Limb', 'ReCo', 25, 'Touch', 'Momentary', 'Individual', 20, 'Takes off a limb without blood or pain, if Finesse makes 12.'],
    ['Conjuration of Wild Thyme', 'CrHe', 20, 'Touch', 'Momentary', 'Group', 2, 'Makes dried thyme enough for ten thousand doses.', { ritual: true, size: 3 }],
  ]),
  'Chapter 5: Experimental Philosophy': spellItems([
    ['Brew the Healing Tonic', 'ReHe', 10, 'Touch', 'Momentary', 'Group', 3, 'Mixes a medicine from its formula, given a Finesse roll.', { requisites: ['Animal', 'Terram'] }],
    ['The Genethlialogical Investigation', 'InCo', 15, 'Voice', 'Momentary', 'Individual', 5, 'Tells when and where someone was born.'],
  ]),
  'Chapter 8: Artists': spellItems([
    ['The Poet’s Bust', 'ReTe', 5, 'Touch', 'Momentary', 'Individual', 3, 'Carves a stone into the likeness of someone whom you touch.', { complexity: 1 }],
    ['The Miniature of Immortality', 'CrHe', 20, 'Voice', 'Momentary', 'Individual', 2, 'Makes a little painted panel of what is before you.', { requisites: ['Animal', 'Terram'], ritual: true, forRequisites: 2, complexity: 1 }],
    ['Conjuring the House of God', 'CrTe', 45, 'Touch', 'Momentary', 'Individual', 3, 'Raises a great church, with towers and coloured glass.', { ritual: true, size: 6, complexity: 3 }],
  ]),
})
