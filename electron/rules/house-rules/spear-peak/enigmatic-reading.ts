import { type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { Procedures } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn, type State } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { read, spentFor } from '#rules/game/books/read'
import { BOOK_QUALITY, textOf } from '#rules/game/books/writing'
import { characteristic, score, scoreInUse } from '#rules/game/characters/scores'
import { rowFor } from '#rules/game/tables'
import { warp } from '#rules/game/warping/points'
import type { ActivityOf } from '#shared/activities'
import type { Book } from '#shared/book'
import type { Term } from '#shared/total'
import { counted, matches, plain, signed } from '#shared/words'
import { levelsIn, requireEnigmas, setLevels, WISDOM } from './befuddlement'

/** The three ways to read an Enigmatic book. Each is an ordinary reading, with a change to what the book offers. */

const INSIGHT: { from: number; bonus: number | 'lost' | 'misled' }[] = [
  { from: -Infinity, bonus: 'lost' },
  { from: 3, bonus: 'misled' },
  { from: 6, bonus: 0 },
  { from: 9, bonus: 1 },
  { from: 12, bonus: 2 },
  { from: 15, bonus: 3 },
  { from: 18, bonus: 5 },
  { from: 21, bonus: 8 },
]

const enigmasOf = ({ kind, enigmas = 0 }: Book): number => (kind === 'summa' ? enigmas : 0)

export const enigmaticIn = (state: State): [string, Book][] =>
  [...state.books].filter(([, book]) => enigmasOf(book))

const studiedBy = (context: Context, bookStudy: Procedures['bookStudy']): Context => ({
  ...context,
  rules: { ...context.rules, procedures: { ...context.rules.procedures, bookStudy } },
})

/** The lower Quality is what other rules see, and the breakdown shows it in two steps. */
export const readPastEnigmas = (input: ActivityOf<'read'>, context: Context, out: Outcome): void => {
  const ignoring: Procedures['bookStudy'] = (reader, book, rules) => {
    const { bookStudy } = context.rules.procedures
    const lost = Math.min(enigmasOf(book), book.quality ?? 0)
    if (!lost) return bookStudy(reader, book, rules)
    const study = bookStudy(reader, { ...book, quality: (book.quality ?? 0) - lost }, rules)
    const split = (one: Term): Term[] =>
      one.id === BOOK_QUALITY
        ? [{ ...one, value: one.value + lost }, term('Enigmas ignored', -lost, 'house rule')]
        : [one]
    return { ...study, quality: study.quality.flatMap(split) }
  }
  read.resolve(input, studiedBy(context, ignoring), out)
}

interface Insight {
  terms: Term[]
  /** Why the season gives nothing, if it does. */
  lost?: string
}

const seekInsight = (
  { way, twilight }: ActivityOf<'readEnigmas'>,
  context: Context,
  out: Outcome,
  who: Character,
  book: Book,
): Insight => {
  const { rules } = context
  const enigmas = enigmasOf(book)
  const line = out.line(who)
  const situation = { who, subjects: [book.subject], tags: ['enigmas'] }
  const risk = total('Botch dice', [term('Enigmatic Quality', enigmas, 'house rule')])
  const botchDice = reckon(rules, 'botchDice', risk, situation)
  const rolled = roll(context, {
    purpose: 'insight',
    label: 'Insight die',
    kind: 'stress',
    botchDice: botchDice.value,
    warn: (text) => out.warn(who, text),
    situation,
  })
  const base = total(rolled ? 'Insight roll' : 'Insight roll, before the die', [
    ...(rolled?.die.terms ?? []),
    ...characteristic(context, who, 'int').terms,
    ...scoreInUse(rules, who, WISDOM, [book.subject]).terms,
    term('Enigmatic Quality', -enigmas, 'house rule'),
  ])
  const sum = reckon(rules, 'insightRoll', base, situation)
  line.totals.push(...(way === 'insight' ? [sum] : []), botchDice)
  if (!rolled) {
    line.details.push('Insight die not yet thrown')
    return { terms: [] }
  }
  if (rolled.botches) {
    setLevels(out, who, book.subject, levelsIn(who, book.subject) + rolled.botches)
    out.news.push(`${book.title} left ${who.name} with ${counted(rolled.botches, 'level')} of befuddlement.`)
    warp(context, out, who, twilight ? 1 : 0, null)
    return { terms: [], lost: 'Botched the enigmas' }
  }
  if (way === 'wisdom') return { terms: [] }
  const { bonus } = rowFor(INSIGHT, sum.value)
  const label = `Insight roll of ${plain(sum.value)}`
  const value = bonus === 'lost' ? 0 : bonus === 'misled' ? -enigmas : bonus
  line.details.push(
    `${label}: ${bonus === 'lost' ? 'the season is lost' : value ? signed(value) : 'nothing extra'}`,
  )
  return bonus === 'lost' ? { terms: [], lost: label } : { terms: [term(label, value, 'house rule')] }
}

/** The library, with this book as the tractatus that its enigmas make. That is read once, in any copy. */
const asTractatus = (state: State, id: string, book: Book): State => ({
  ...state,
  books: new Map(state.books).set(id, {
    ...book,
    kind: 'tractatus',
    subject: WISDOM,
    quality: enigmasOf(book),
    copyOf: `${textOf(id, book)} enigmas`,
  }),
})

const offers = (query: CellQuery): Candidate[] => {
  const { state, rules, who, text } = query
  return (score(rules, who, WISDOM) ? enigmaticIn(state) : []).flatMap(([id, book]) => {
    const way = spentFor(query, who, id, book) ? 'wisdom' : 'insight'
    return matches(`${book.title} ${book.subject} ${way === 'wisdom' ? WISDOM : way}`, text)
      ? {
          activity: { kind: 'readEnigmas' as const, who: who.id, book: id, way },
          detail: `Enigmatic Quality ${enigmasOf(book)} · before the insight die, which may botch`,
        }
      : []
  })
}

export const readEnigmas: ActivityRule<ActivityOf<'readEnigmas'>> = {
  tone: 'books',
  free: true,
  verbs: { enigma: offers, read: offers },
  books: (input) => [input.book],
  resolve(input, context, out) {
    const { state, rules } = context
    requireEnigmas(state)
    const who = characterIn(state, input.who)
    const book = bookIn(state, input.book)
    const aim = input.way === 'insight' ? 'insight' : WISDOM
    out.line(who, `Seek ${aim} in ${book.title}`)
    if (!score(rules, who, WISDOM)) out.warn(who, `Enigmas mean nothing without ${WISDOM}.`)
    if (!enigmasOf(book)) out.warn(who, `${book.title} has no Enigmatic Quality.`)
    if (input.way === 'wisdom' && !spentFor(context, who, input.book, book))
      out.warn(who, `${book.title} still has ${book.subject} to teach, which comes first.`)
    const { terms, lost } = enigmasOf(book) ? seekInsight(input, context, out, who, book) : { terms: [] }
    const enlightened = studiedBy(context, (...reading) => {
      const { quality, adjustments = [], ...study } = rules.procedures.bookStudy(...reading)
      const loss = lost ? [{ label: lost, tag: 'house rule' as const, max: 0 }] : []
      return { ...study, quality: [...quality, ...terms], adjustments: [...adjustments, ...loss] }
    })
    const shelves = input.way === 'wisdom' ? asTractatus(state, input.book, book) : state
    read.resolve({ ...input, kind: 'read' }, { ...enlightened, state: shelves }, out)
    out.summary = `${who.name} seeks ${aim} in ${book.title}`
  },
}
