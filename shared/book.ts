import { z } from 'zod'
import { choice, Id, listedIn, name, pick, prose, text, whole } from './fields'
import { Spell } from './spell'

export const BOOK_KINDS = {
  summa: 'Summa',
  tractatus: 'Tractatus',
  labText: 'Lab Text',
  tablet: 'Casting tablet',
  liber: 'Liber quaestionum',
} as const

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

/** "Summa, level 16, quality 12". */
export const describeBook = ({ kind, level, quality, enigmas }: Book): string =>
  [
    BOOK_KINDS[kind],
    level !== undefined && `level ${level}`,
    quality !== undefined && `quality ${quality}`,
    enigmas && `Enigmatic Quality ${enigmas}`,
  ]
    .filter(Boolean)
    .join(', ')
