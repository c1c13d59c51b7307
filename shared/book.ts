import { z } from 'zod'
import { choice, flag, Id, listedIn, many, name, pick, prose, text, whole } from './fields'
import { Season } from './season'
import { Spell } from './spell'

export const BOOK_KINDS = {
  summa: 'Summa',
  tractatus: 'Tractatus',
  labText: 'Lab Text',
  tablet: 'Casting tablet',
  liber: 'Liber quaestionum',
} as const

export const CRAFT_NAMES = { scribe: 'Scribe', illuminator: 'Illuminator', binder: 'Binder' } as const
export const Craft = choice('Craft', CRAFT_NAMES)
export type Craft = z.infer<typeof Craft>

const counted = { hint: 'Its Quality above includes this', rare: true }

/** What the rules of Covenants keep of a book. Its `quality` is always the whole of it. */
const MAKE = {
  unskilled: many(Craft, 'Made without a skilled', { ...counted, rule: 'craftsmanship' }).optional(),
  resonance: whole('Quality from resonance', 0, 3, { ...counted, rule: 'resonances' }).optional(),
  glossed: flag('Glossed', { ...counted, rule: 'glosses' }).optional(),
  florilegium: whole('Quality from its florilegium', 0, 2, { ...counted, rule: 'florilegia' }).optional(),
  commentOn: pick('book', 'Commentary on', {
    hint: 'The summa that must be read first',
    rule: 'commentaries',
  }).optional(),
  specimens: whole('Specimens', 1, 10_000, {
    hint: 'For a collection of realia, whose Quality follows from this',
    rule: 'realia',
  }).optional(),
  oath: flag('Under the Cow and Calf Oath', { rule: 'book-prices', rare: true }).optional(),
  /** The season at whose end its clarification is complete. */
  clarifiedIn: Season.optional(),
}

export const Book = z.object({
  title: name('Title'),
  kind: choice('Kind', BOOK_KINDS).default('summa'),
  subject: pick('subject', 'Subject', { hint: 'An Art or Ability; for a spell, its Arts, such as CrIg' }),
  level: whole('Level', 0, 500).optional(),
  quality: whole('Quality', 0, 100).optional(),
  author: text('Author').optional(),
  language: text('Language').default('Latin'),
  copies: whole('Copies', 0, 99).default(1),
  shelf: listedIn('shelves', 'Library or shelf', { free: true }).optional(),
  owner: pick('store', 'Owner', { hint: 'Blank for the covenant' }).optional(),
  volume: listedIn('volumes', 'Bound in the volume', {
    hint: 'Texts of one volume are lent and lost together',
    free: true,
    rare: true,
  }).optional(),
  lender: text('Borrowed from', { hint: 'For a book that is here on loan', rare: true }).optional(),
  enigmas: whole('Enigmatic Quality', 0, 100, {
    hint: 'Of a summa, under Spear Peak’s Enigmatic books',
    rare: true,
  }).optional(),
  ...MAKE,
  notes: prose('Notes', { rare: true }).optional(),
  /** The author, if one of the saga's people. */
  authorId: Id.optional(),
  /** The first book of this text. A tractatus is read once, whichever copy is used. */
  copyOf: Id.optional(),
  /** What a Lab Text teaches, where more is known than its title, Arts and level. */
  spell: Spell.optional(),
})
export type Book = z.infer<typeof Book>

/** Whether it records a spell, and so is used rather than studied. */
export const holdsSpell = ({ kind }: Pick<Book, 'kind'>): boolean => kind === 'labText' || kind === 'tablet'

export const bookKindName = ({
  kind,
  specimens,
  commentOn,
}: Pick<Book, 'kind' | 'specimens' | 'commentOn'>): string =>
  specimens ? 'Realia' : commentOn && kind === 'tractatus' ? 'Commentary' : BOOK_KINDS[kind]

/** "Summa, level 16, quality 12". */
export const describeBook = ({ level, quality, enigmas, ...book }: Book): string =>
  [
    bookKindName(book),
    level !== undefined && `level ${level}`,
    quality !== undefined && `quality ${quality}`,
    enigmas && `Enigmatic Quality ${enigmas}`,
  ]
    .filter(Boolean)
    .join(', ')
