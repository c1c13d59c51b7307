import { subjectNamed } from '#rules/catalogue/abilities'
import type { World } from '#rules/engine/ruleset'
import type { Character, State } from '#rules/engine/state'
import { offersFor } from '#rules/game/seasons/offers'
import { Activity } from '#shared/activities'
import { parseArt } from '#shared/arts'
import type { Book } from '#shared/book'
import { Refusal } from '#shared/refusal'
import type { Offer } from '#shared/views/seasons'
import { capitalised, folded } from '#shared/words'
import { isSubject, quoted } from './tables/cells'
import type { LogRow } from './tables/log'

/** From the words of a season log to an activity. */

const VERBS = {
  extract: /^(?:vis )?(?:extract|distil)\w*/,
  vis: /^(?:stud\w+ (?:from |of )?(?:raw )?(?:\w+ )?vis|vis(?: study)?)\b/,
  read: /^(?:read(?:s|ing)?|stud(?:y|ies|ied|ying)|book|summa|tractatus)\b(?: (?:from|a book|book|summa|tractatus)\b)?/,
  practice: /^practi[cs]\w+/,
  work: /^(?:work\w*|exposure)\b/,
  worship: /^worship\w*/,
  taught: /^(?:is |was )?taught(?: by)?\b/,
  trained: /^(?:is |was )?trained(?: by)?\b/,
  teach: /^teach\w*/,
  train: /^train\w*/,
  write: /^(?:writ(?:es?|ing)|wrote)\b/,
  copy: /^cop(?:y|ies|ied|ying)\b/,
  invent: /^(?:lab )?invent\w*/,
}
type Verb = keyof typeof VERBS

const verbIn = (activity: string): { verb?: Verb; rest: string } => {
  const words = folded(activity)
  const verb = (Object.keys(VERBS) as Verb[]).find((one) => VERBS[one].test(words))
  return { verb, rest: verb ? words.replace(VERBS[verb], '').trim() : words }
}

/** Whether the words open with something that people do in a season. */
export const namesActivity = (words: string): boolean =>
  !!verbIn(words).verb || /^(?:adventur|enchant|learn|lab(?:oratory)? work)/i.test(words)

/** The book that a row names, in its subject or after its verb. */
const bookFor = ({ books }: State, row: LogRow): [string, Book] | undefined => {
  const { verb, rest } = verbIn(row.activity)
  if (verb && verb !== 'read') return undefined
  const readable = [...books].filter(([, book]) => book.kind !== 'labText')
  const titled = (title: string): [string, Book] | undefined =>
    readable.find(([, book]) => title && folded(book.title) === title)
  return titled(rest) ?? (verb || !isSubject(row.subject) ? titled(folded(row.subject)) : undefined)
}

const noBook = (title: string): Refusal =>
  new Refusal(
    `The library has no book called ${quoted(title)} in that season. Import it first, or give the Art or Ability with its xp.`,
  )

export const titleOf = ({ activity, subject, xp }: LogRow): string => {
  const named =
    activity &&
    subject &&
    (xp === undefined || !isSubject(subject)) &&
    !folded(activity).includes(folded(subject))
  return capitalised(named ? `${activity} ${subject}` : activity || subject || 'A season')
    .slice(0, 200)
    .trim()
}

/** A row with experience is taken as played: no rule changes its figure. */
export const asPlayed = ({ state }: World, who: Character, rows: [LogRow, ...LogRow[]]): Activity => {
  const [first] = rows
  const shares = rows.flatMap((row) => {
    const [, book] = bookFor(state, row) ?? []
    const { verb, rest } = verbIn(row.activity)
    const named =
      book && (!row.subject || folded(row.subject) === folded(book.title)) ? book.subject : row.subject
    const subject = subjectNamed(named || (isSubject(rest) ? rest : ''), who.xp.keys())
    if (!subject && row.xp) throw new Refusal(`The row gives ${row.xp} xp, but no Art or Ability for it.`)
    if (verb === 'read' && !rest && !book && row.xp && !isSubject(subject) && !who.xp.has(subject))
      throw noBook(subject)
    return row.xp ? [{ subject, points: row.xp }] : []
  })
  const note =
    rows
      .map((row) => row.note)
      .filter(Boolean)
      .join('; ') || undefined
  const [id, book] = bookFor(state, first) ?? []
  const [share, more] = shares
  // As a reading, it is remembered who has had the book.
  if (id && share && !more && share.subject === book?.subject)
    return { kind: 'read', who: who.id, book: id, xp: share.points, note }
  return { kind: 'other', who: who.id, title: titleOf(first), shares, note }
}

/** The offers for some typed words that need no form, and are more than free text. */
export const readyOffers = (query: Parameters<typeof offersFor>[0]): Offer[] =>
  offersFor(query).offers.filter(({ incomplete, activity }) => !incomplete && activity.kind !== 'other')

/** A row without experience is worked out by the rules. Undefined if its words name no one activity. */
export const byTheRules = (
  world: World,
  who: Character,
  row: LogRow,
  others: { id: number; activity: Activity }[],
): { activity: Activity; joins: number | null } | undefined => {
  const { verb, rest } = verbIn(row.activity)
  const subject = subjectNamed(row.subject || rest, who.xp.keys())
  const art = folded(`${row.subject} ${row.activity}`)
    .split(' ')
    .filter((word, at) => word.length > 2 || !at)
    .map(parseArt)
    .find(Boolean)
  const plain = (fields: object): { activity: Activity; joins: null } => ({
    activity: Activity.parse({ who: who.id, note: row.note || undefined, ...fields }),
    joins: null,
  })
  const [book] = bookFor(world.state, row) ?? []
  if (book) return plain({ kind: 'read', book })
  if (verb === 'vis' && art) return plain({ kind: 'studyVis', art })
  if (verb === 'extract') return plain({ kind: 'extract' })
  if ((verb === 'practice' || verb === 'work' || verb === 'worship') && (row.subject || isSubject(subject)))
    return plain({ kind: verb, shares: [{ subject }] })
  if (!verb) return undefined
  // A new spell or book is named as it was typed.
  const words = verb === 'invent' || verb === 'write' ? row.activity.replace(/^(?:lab )?\S+/i, '') : rest
  const text = `${verb} ${words} ${row.subject && subject}`
  const offers = readyOffers({ ...world, who, text, others })
  const sure = offers.length === 1 ? offers[0] : offers.find(({ joins }) => joins !== null)
  if (verb !== 'read' || sure) return sure
  if (offers.length)
    throw new Refusal(
      `Several books could be meant by ${quoted(row.subject || row.activity)}. Give the title, or the xp.`,
    )
  throw noBook(row.subject || rest)
}
