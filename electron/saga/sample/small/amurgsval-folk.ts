import type { z } from 'zod'
import type { Book } from '#shared/book'
import type { Trait } from '#shared/character'
import type { SheetDraft } from '#shared/sheet-draft'

export interface Folk extends Omit<z.input<typeof SheetDraft>, 'characteristics'> {
  name: string
  notes: string
  /** Int, Per, Str, Sta, Pre, Com, Dex, Qik. */
  characteristics: number[]
  /** Creo to Vim. */
  arts?: number[]
  abilities: Record<string, number>
}

const traits = (priced: Record<string, number>): Trait[] =>
  Object.entries(priced).map(([name, points]) => ({
    name,
    kind: points < 0 ? 'flaw' : 'virtue',
    points: Math.abs(points),
  }))

const SCHOOLED = {
  'Speak German': 4,
  'Speak Latin': 5,
  'Scribe Latin': 3,
  'Hermes Lore': 2,
  'Hermes History': 2,
}

// prettier-ignore
export const FOLK = {
  ysentrud: {
    name: 'Ysentrud', age: 31, notes: 'Found the regio by following a goat that cast no shadow.',
    facts: { kind: 'magus', house: 'Merinita', confidence: 3 },
    characteristics: [3, 1, -2, 0, 1, 2, 0, 0],
    arts: [7, 6, 15, 5, 5, 5, 5, 5, 5, 15, 5, 8, 5, 5, 6],
    abilities: { ...SCHOOLED, 'Magic Theory': 6, 'Faerie Magic': 4, 'Faerie Lore': 3, 'Parma Magica': 3, Teaching: 2, Finesse: 2, 'Folk Ken': 2 },
    traits: traits({ 'Faerie Blood': 2, 'Faerie Eyes': 1, 'Strong Faerie Nature': -1, 'Minor Discomfort from Iron': -2 }),
    spells: [{ name: 'Thicket of the Second Thought', technique: 'Muto', form: 'Herbam', level: 15 }],
    choices: [{ rule: 'amurgsval.faerie-vis', value: 'Her mater' }],
  },
  corvin: {
    name: 'Corvin', age: 27, notes: 'Drills the turb at dawn, whether or not there is a dawn.',
    facts: { kind: 'magus', house: 'Flambeau', confidence: 4 },
    characteristics: [2, 0, 1, 2, 2, -1, 0, 0],
    arts: [9, 1, 2, 5, 3, 0, 0, 3, 2, 0, 10, 0, 0, 2, 3],
    abilities: { ...SCHOOLED, 'Magic Theory': 5, 'Parma Magica': 3, Penetration: 3, Finesse: 2, Tactics: 3, Intimidation: 2, Leadership: 2 },
    traits: traits({ 'Aptitude with Elements': 3, 'Knack with Parma Magica': 2, 'Weak Magic (Mentem)': -1, 'Curse of Certain Wounds': -4 }),
    spells: [{ name: 'Pilum of Fire', technique: 'Creo', form: 'Ignem', level: 20 }],
  },
  hadwig: {
    name: 'Hadwig', age: 30, notes: 'Holds that a mountain is only a very slow argument.',
    facts: { kind: 'magus', house: 'Bonisagus', confidence: 3 },
    characteristics: [4, 0, -1, 1, -1, 1, 0, -1],
    arts: [6, 5, 4, 2, 10, 0, 2, 1, 3, 1, 5, 0, 2, 16, 4],
    abilities: { ...SCHOOLED, 'Magic Theory': 7, 'Parma Magica': 2, Leadership: 2, Debate: 3, 'Folk Ken': 2, Penetration: 1 },
    traits: traits({ 'Inventive Genius': 1, 'Strong Writer': 1, 'Peculiar Aesthetics': -1, 'Social Handicap': -1 }),
    spells: [{ name: 'Crystal Dart', technique: 'Muto', form: 'Terram', level: 10 }],
  },
  notker: {
    name: 'Notker', age: 29, notes: 'A monk who came to borrow a psalter.',
    facts: { kind: 'companion', role: 'Copyist', confidence: 2 },
    characteristics: [2, 1, -1, 0, 0, 1, 2, -1],
    abilities: { 'Speak German': 4, 'Speak Latin': 5, 'Scribe Latin': 4, 'Magic Theory': 3, 'Church Lore': 3, Meditation: 2 },
    traits: traits({ 'Withstand Magic': 2, Haunted: -2 }),
  },
  pia: {
    name: 'Pia', age: 13, notes: 'Born in the valley, and afraid of nothing in it.',
    facts: { kind: 'apprentice', confidence: 2 },
    characteristics: [3, 1, -1, 0, 0, 0, 1, 1],
    arts: [1, 1, 2, 0, 0, 0, 0, 0, 0, 2, 0, 1, 0, 0, 0],
    abilities: { 'Speak German': 4, 'Speak Latin': 5, 'Scribe Latin': 2, 'Magic Theory': 2, Climb: 2 },
    traits: traits({ 'The Gift': 0, 'Raised in an Aura of 7': 0, Lithe: 1, 'Peculiar Aesthetics': -1 }),
  },
} satisfies Record<string, Folk>

export const SHELF: z.input<typeof Book>[] = [
  { title: 'De Formis Fugacibus', subject: 'Muto', level: 10 },
  { title: 'Herbarium Alpinum', subject: 'Herbam', level: 8 },
  { title: 'Ignis sub Nive', subject: 'Ignem', level: 13 },
  { title: 'Liber Saxorum', subject: 'Terram', level: 9 },
  { title: 'De Nebula', subject: 'Vim', level: 11 },
  { title: 'Neighbours Above the Tree Line', subject: 'Faerie Lore', level: 5 },
]
