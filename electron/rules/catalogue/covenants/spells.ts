// Names and figures from Covenants (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SpellItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { spellItems } from '../spell-rows'

// prettier-ignore
export const covenantsSpells = (): Chapters<SpellItem> => ({
  'Chapter 3: Governance': spellItems([
    ['Instant Loyalty of the Rebellious Turb', 'CrMe', 50, 'Voice', 'Year', 'Group', 4, 'As many as a hundred covenfolk feel Loyal +4 toward the covenant.', { ritual: true, size: 2 }],
  ]),
  'Chapter 4: Covenfolk': spellItems([
    ['A Spell to Milk Cattle', 'ReAn', 15, 'Touch', 'Concentration', 'Group', 3, 'A herd’s milk goes into the pails by itself, given a Finesse roll.'],
    ['The Gentle Herd', 'ReAn', 20, 'Touch', 'Concentration', 'Group', 4, 'A herd stays quiet, whatever goes on about it.'],
    ['The Carpenter’s Keen Eye', 'InHe', 15, 'Voice', 'Momentary', 'Group', 3, 'Tells whether timber is fit to work, and what it still needs.'],
    ['A Spell to Kill Weeds', 'PeHe', 20, 'Touch', 'Momentary', 'Group', 5, 'Clears one kind of weed for 15 paces around.'],
    ['The Mystical Carpenter', 'ReHe', 25, 'Touch', 'Momentary', 'Group', 5, 'Timber becomes finished joinery, given a Finesse roll.', { complexity: 1 }],
    ['The Invisible Glass-worker', 'ReTe', 4, 'Touch', 'Momentary', 'Individual', 2, 'Glass takes a finished shape, given a Finesse roll.', { complexity: 1 }],
    ['The Spell of Wrought Iron', 'ReTe', 15, 'Touch', 'Momentary', 'Group', 2, 'Pig iron becomes bar iron, given a Finesse roll.', { complexity: 2 }],
    ['The Phantom Blacksmith', 'ReTe', 20, 'Touch', 'Momentary', 'Group', 2, 'Bar iron becomes finished ironwork, given a Finesse roll.', { complexity: 3 }],
  ]),
  'Chapter 5: Wealth & Poverty': spellItems([
    ['The Riches That are Rightfully Mine(d)', 'CrTe', 35, 'Touch', 'Momentary', 'Group', 15, 'Makes some 650 pounds in silver pennies, which bear your sigil.', { ritual: true, complexity: 1 }],
    ['The Twice-Gifted Coin', 'PeMe', 15, 'Touch', 'Momentary', 'Individual', 10, 'Someone forgets having just paid you.'],
  ]),
  'Chapter 6: Vis Sources': spellItems([
    ['Distillation of the Purest Stream', 'ReVi', 15, 'Touch', 'Momentary', 'Individual', 10, 'Draws one pawn of Aquam from a very clean brook.'],
    ['Sprouting Out of Season', 'CrHe', 20, 'Touch', 'Sun', 'Individual', 5, 'Any seed comes up between one sunrise or sunset and the next.'],
  ]),
  'Chapter 7: Library': spellItems([
    ['Hide to Parchment', 'ReAn', 10, 'Touch', 'Momentary', 'Group', 3, 'A pile of skins becomes parchment, given a Finesse roll.'],
    ['Test of Fastness and Fading', 'InAq', 5, 'Touch', 'Momentary', 'Part', 3, 'Tells whether an ink or paint will last, and spare the page.'],
    ['The Plunder of Twenty Geese', 'MuAn', 15, 'Touch', 'Sun', 'Group', 1, 'A hundred common feathers become goose quills.', { size: 1 }],
    ['The Apple That Etches', 'CrHe', 20, 'Touch', 'Momentary', 'Group', 1, 'Makes a hundred thousand galls, for ink.', { ritual: true, size: 4 }],
    ['Swift Knives, Invisible', 'PeAn', 40, 'Eye', 'Momentary', 'Individual', 30, 'Butchers a carcass into sorted heaps.', { requisites: ['Rego'], complexity: 1 }],
    ['The Welcome Addition of False Sunlight', 'CrIg', 15, 'Touch', 'Ring', 'Individual', 4, 'An even, heatless glow to read by.'],
    ['The Scribe’s Touch', 'ReAn', 3, 'Touch', 'Momentary', 'Individual', 2, 'Sharpens a pen.'],
    ['Autodictation', 'ReTe', 15, 'Voice', 'Ring', 'Individual', 1, 'A stylus takes down your speech on wax.', { complexity: 2 }],
    ['Thoughts Distinctly Burned', 'ReAq', 15, 'Voice', 'Ring', 'Group', 1, 'Ink runs into the words that you say.'],
    ['The First Furrow Guides the Second', 'CrIm', 25, 'Voice', 'Sun', 'Group', 1, 'Shows one page faintly on a blank leaf, for a scribe to trace.', { requisites: ['Intellego'], forRequisites: 1, complexity: 1 }],
    ['Ink of Noblest Metals', 'MuTe', 20, 'Voice', 'Diameter', 'Individual', 3, 'Gold runs like ink, and hardens again on the page.', { requisites: ['Aquam'], complexity: 2 }],
    ['Creating an Empty Book From a Filled One', 'PeAn', 3, 'Touch', 'Momentary', 'Individual', 2, 'Scrapes every page of a book clean for new writing.'],
    ['Binding the Mundane Codex', 'ReAn', 4, 'Touch', 'Momentary', 'Group', 1, 'Sews as many as a thousand sheets into books.'],
    ['Binding the Hermetic Codex', 'ReAn', 15, 'Touch', 'Momentary', 'Group', 1, 'Binds a book with resonant materials, given a hard Finesse roll.', { complexity: 3 }],
    ['Repair Cracks and Tears', 'CrAn', 20, 'Touch', 'Momentary', 'Individual', 5, 'Mends a book’s torn leaves and split cover for good.', { ritual: true, complexity: 2 }],
    ['A Useful Inculcator of Comments', 'ReHe', 4, 'Touch', 'Momentary', 'Individual', 3, 'Shifts writing along a page to leave room for more.'],
    ['A Simple Test for the Completeness of Books', 'InAn', 15, 'Touch', 'Momentary', 'Individual', 5, 'Tells the state and past of one book and its inks.', { requisites: ['Herbam'], forRequisites: 1 }],
    ['Books that Scream in Pain', 'InAn', 25, 'Touch', 'Momentary', 'Room', 5, 'Picks out every book in a room that is damaged, or otherwise as you ask.', { requisites: ['Herbam'], forRequisites: 1 }],
    ['Fatal Register', 'MuAn', 20, 'Personal', 'Diameter', 'Individual', 5, 'A bookmark becomes a deadly snake.', { requisites: ['Rego', 'Intellego'], forRequisites: 2 }],
    ['The Avariciousness of the Ptolemies', 'ReAn', 4, 'Touch', 'Ring', 'Circle', 1, 'No book can be carried over a ring on the floor.'],
    ['Reorder the Contents of the Armarius', 'ReAn', 10, 'Touch', 'Momentary', 'Room', 1, 'Sorts the books in a press into any order.', { requisites: ['Intellego'], forRequisites: 1, complexity: 1 }],
    ['A Simple Charm for the Recovery of Misfiled Books', 'ReAn', 10, 'Arcane Connection', 'Concentration', 'Individual', 1, 'A stray book flies home, given an Arcane Connection.'],
    ['The Demand of the Frustrated Scholar Soothed', 'ReAn', 40, 'Arcane Connection', 'Momentary', 'Individual', 20, 'A book as far as 500 paces off appears beside you.'],
    ['Determine the Location of the Absent Volume', 'InAn', 25, 'Arcane Connection', 'Concentration', 'Individual', 3, 'Marks on a plan where a lost book lies.', { requisites: ['Imaginem'], forRequisites: 1 }],
    ['The Weightless Transportation of Books', 'PeAn', 30, 'Touch', 'Sun', 'Group', 5, 'A chestful of books weighs next to nothing.'],
    ['Chamber of Summer Breezes', 'CrAu', 10, 'Touch', 'Sun', 'Individual', 1, 'Keeps a room’s air mild, dry and moving.', { requisites: ['Ignem'], forRequisites: 1, complexity: 1 }],
    ['Drawing Up the Siege Ladder', 'ReHe', 15, 'Voice', 'Momentary', 'Group', 3, 'Lifts and shifts wooden things, like ladders or furniture.'],
    ['Eternal Repetition in a Bottomless Pool', 'CrIm', 35, 'Arcane Connection', 'Sun', 'Individual', 1, 'A mirror shows the pages of a distant book, and turns them when told.', { complexity: 4 }],
  ]),
  'Chapter 8: Sanctum': spellItems([
    ['Ward Against the Curious Scullion', 'ReCo', 30, 'Touch', 'Ring', 'Circle', 15, 'A ring that people cannot step over.'],
    ['Ward Against Flame', 'ReIg', 15, 'Touch', 'Ring', 'Circle', 4, 'A ring that ordinary fire cannot pass.'],
    ['Ward Against Mundane Intrusions', 'ReIg', 50, 'Touch', 'Ring', 'Circle', null, 'One ring against fire, glare, damp, mould, vermin and burglars.', { requisites: ['Corpus', 'Animal', 'Aquam', 'Herbam'] }],
  ]),
  'Chapter 9: Laboratories': spellItems([
    ['The Resolute Mind of the Tireless Researcher', 'ReMe', 20, 'Personal', 'Sun', 'Individual', 10, 'Keeps your mind from wandering through a day’s lab work.'],
    ['The Laboratory of Bonisagus', 'CrTe', 45, 'Touch', 'Momentary', 'Group', 5, 'Stocks a bare room as a standard laboratory.', { requisites: ['Vim'], ritual: true, complexity: 5 }],
    ['Gleam of the Freshly-Polished Glass', 'PeTe', 25, 'Touch', 'Moon', 'Room', 3, 'Keeps a laboratory Spotless while it lasts.'],
    ['The Ambulatory Laboratory', 'ReTe', 50, 'Touch', 'Momentary', 'Room', 25, 'Moves everything in a room to a connected one, each thing in its place.', { complexity: 2 }],
  ]),
})
