import { folded, matches } from './words'

/** The open books of the 5th edition. Where two print the same item, the earlier one here stands. */
export const RULEBOOKS = {
  core: 'Ars Magica Definitive Edition',
  covenants: 'Covenants',
  apprentices: 'Apprentices',
  'houses-of-hermes-true-lineages': 'Houses of Hermes: True Lineages',
  'houses-of-hermes-mystery-cults': 'Houses of Hermes: Mystery Cults',
  'houses-of-hermes-societates': 'Houses of Hermes: Societates',
  mysteries: 'The Mysteries',
  'realms-of-power-magic': 'Realms of Power: Magic',
  'realms-of-power-faerie': 'Realms of Power: Faerie',
  'realms-of-power-divine': 'Realms of Power: The Divine',
  'realms-of-power-infernal': 'Realms of Power: The Infernal',
  'ancient-magic': 'Ancient Magic',
  'hedge-magic': 'Hedge Magic',
  'art-and-academe': 'Art & Academe',
  'city-and-guild': 'City & Guild',
  church: 'The Church',
  'lords-of-men': 'Lords of Men',
  grogs: 'Grogs',
  'magi-of-hermes': 'Magi of Hermes',
  'legends-of-hermes': 'Legends of Hermes',
  'hermetic-projects': 'Hermetic Projects',
  'transforming-mythic-europe': 'Transforming Mythic Europe',
  'mythic-locations': 'Mythic Locations',
  'dies-irae': 'Dies Irae',
  'guardians-of-the-forests': 'Guardians of the Forests',
  'lion-and-the-lily': 'The Lion and the Lily',
  'sundered-eagle': 'The Sundered Eagle',
  'against-the-dark': 'Against the Dark',
  'lands-of-the-nile': 'Lands of the Nile',
} as const
export type RulebookId = keyof typeof RULEBOOKS
export const RULEBOOK_IDS = Object.keys(RULEBOOKS) as RulebookId[]

/** What a saga uses until it chooses: the books whose rules the app keeps for every saga. */
export const USUAL_RULEBOOKS: readonly RulebookId[] = ['core', 'covenants', 'apprentices']

/** Where a catalogue item is printed. One that a house rule or the GM added has no book. */
export interface Printed {
  book?: RulebookId
  /** As the book heads it: "Chapter 9: Spells". */
  chapter?: string
  /** The later books that print it too. */
  alsoIn?: readonly RulebookId[]
  /** What else the books call it. */
  otherNames?: readonly string[]
}

export const isPrintedIn = ({ book, alsoIn = [] }: Printed, books: readonly RulebookId[]): boolean =>
  book !== undefined && (books.includes(book) || alsoIn.some((other) => books.includes(other)))

/** Where an item is printed, in words. */
export const citation = ({ book, chapter }: Printed): string =>
  book ? [RULEBOOKS[book], chapter].filter(Boolean).join(', ') : ''

/** A book's name where there is little room. */
export const shortTitle = (book: RulebookId): string =>
  book === 'core' ? 'Core book' : RULEBOOKS[book].replace('Houses of Hermes: ', '')

/** The books that some words may mean: an id, a title, or words of a title. */
export const rulebooksNamed = (typed: string): RulebookId[] => {
  const key = (text: string): string => folded(text.replace(/\.md$/, '')).replace(/\b(?:the|and) /g, '')
  const names = (book: RulebookId): string[] => [book, RULEBOOKS[book], shortTitle(book)].map(key)
  const exact = RULEBOOK_IDS.filter((book) => names(book).includes(key(typed)))
  return exact.length ? exact : RULEBOOK_IDS.filter((book) => matches(names(book).join(' '), key(typed)))
}
