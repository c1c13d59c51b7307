import { folded } from '#shared/words'

/** The headings of a stat block in the three editions. Those under `notes` have no place on our sheet. */
const LABELS = {
  name: ['Name'],
  house: ['House'],
  player: ['Player'],
  kind: ['Kind', 'Character Type'],
  role: ['Role'],
  born: ['Born', 'Year of Birth', 'Birth Year'],
  might: ['Might', 'Magic Might', 'Faerie Might', 'Divine Might', 'Infernal Might'],
  characteristics: ['Characteristics', 'Attributes', 'Stats'],
  size: ['Size'],
  age: ['Age'],
  apparentAge: ['Apparent Age'],
  decrepitude: ['Decrepitude', 'Decrepitude Score'],
  warping: ['Warping Score', 'Warping'],
  confidence: ['Confidence Score', 'Confidence'],
  traits: ['Virtues and Flaws', 'Virtues/Flaws', 'V&F'],
  virtues: ['Virtues', 'Major Virtues', 'Minor Virtues', 'Free Virtues'],
  flaws: ['Flaws', 'Major Flaws', 'Minor Flaws'],
  personality: ['Personality Traits', 'Personality'],
  abilities: ['Abilities', 'Skills', 'Talents', 'Knowledges'],
  arts: ['Arts', 'Techniques and Forms', 'Hermetic Arts', 'Magical Arts', 'Techniques', 'Forms'],
  spells: ['Spells Known', 'Spells', 'Formulaic Spells'],
  reputations: ['Reputations', 'Reputation'],
  combat: ['Combat'],
  soak: ['Soak'],
  encumbrance: ['Encumbrance'],
  equipment: ['Equipment', 'Weapons and Armor', 'Weapons and Armour'],
  longevity: ['Longevity Ritual'],
  twilight: ['Twilight Points'],
  scars: ['Twilight Scars'],
  powers: ['Powers'],
  sigil: ['Wizard’s Sigil', 'Casting Sigil', 'Sigil'],
  notes: [
    'Fatigue Levels',
    'Wound Penalties',
    'Body Levels',
    'Vis',
    'Appearance',
    'Notes',
    'Background',
    'Description',
  ],
}
export type Label = keyof typeof LABELS

const ASIDES: Label[] = [
  'twilight',
  'reputations',
  'combat',
  'soak',
  'encumbrance',
  'equipment',
  'longevity',
  'scars',
  'powers',
  'sigil',
  'notes',
]

/** Whether a heading shows that a stat block is under way. The others also occur in prose. */
export const isDistinctive = (label?: Label): label is Label => !!label && !ASIDES.includes(label)

const keyOf = (words: string): string => folded(words.replace('&', 'and'))
const BY_KEY = new Map(
  Object.entries(LABELS).flatMap(([label, names]) => names.map((name) => [keyOf(name), label as Label])),
)

/** Scanned books get a letter wrong here and there: "Virtues & Plaws". */
const oneLetterOff = (a: string, b: string): boolean =>
  a.length > 8 && a.length === b.length && [...a].filter((letter, at) => letter !== b[at]).length === 1

export const labelNamed = (words: string): Label | undefined => {
  if (words.length > 30) return undefined
  // "Virtues (+10)" gives their cost.
  const key = keyOf(words.replace(/\([^()]*\d[^()]*\)\s*$/, ''))
  return BY_KEY.get(key) ?? [...BY_KEY].find(([known]) => oneLetterOff(known, key))?.[1]
}

const RUN_IN = Object.entries(LABELS)
  .flatMap(([label, names]) =>
    ['name', 'house', 'kind', 'role', 'born', 'apparentAge', 'longevity'].includes(label) ? [] : names,
  )
  .filter((name) => !['Might', 'Sigil', 'Vis', 'Powers', 'Notes', 'Spells'].includes(name))
  .sort((a, b) => b.length - a.length)
const RUN_IN_LABEL = new RegExp(`(?<=^| )(?:${RUN_IN.join('|')}) ?:`, 'g')

/** Text from a PDF runs several headings into one line. */
export const splitAtLabels = (text: string): string[] => {
  const starts = [...text.matchAll(RUN_IN_LABEL)]
    .map(({ index }) => index)
    // "Other Combat:" and "Magic Affinity Abilities:" are headings of their own.
    .filter((index) => index > 0 && (index > 40 || /[\d:)]/.test(text.slice(0, index))))
  return [0, ...starts].map((start, at) => text.slice(start, starts[at]).trim())
}

/** A label with all that follows it in a stat block. */
export interface Section {
  label: Label
  line: number
  /** As printed, label and all. */
  printed: string
  body: string
}

/** The text under a label, or nothing if the stat block lacks it. */
export const bodyOf = ({ sections }: { sections: readonly Section[] }, wanted: Label): string =>
  sections.find(({ label }) => label === wanted)?.body ?? ''
