import { subjectNamed } from '#rules/catalogue/abilities'
import { findSpell } from '#rules/catalogue/index'
import { parseArts } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import { Refusal } from '#shared/refusal'
import { masteryOf } from '#shared/spell'
import { isTitle } from '../parts'
import { bookKindNamed, bookKindWithin, isShelf, statsIn } from './books'
import { isSubject, quoted, wholeIn } from './cells'
import { HEADING, NOTE, type RowReader, TOTALS } from './records'
import type { Table } from './table'

export const UNTITLED = 'Untitled'

/** In the name of a Lore, a word without a capital after one with it: "Area Lore: Langue doc". */
const STRAY_SPACE =
  /^(?=.*\bLore\b).*\b(?!Lore\b)\p{Lu}\p{L}* (?!(?:of|the|and|in|on|de|du|la|le|von|lore)\b)\p{Ll}+(?: Lore)?$/u

const subjectOf = (kind: Book['kind'], typed: string): string => {
  const arts = holdsSpell({ kind }) ? parseArts(typed) : undefined
  if (arts) return `${arts.technique} ${arts.form}`
  const [, mastered] = /^(?:spell )?mastery: ?(.+)$/i.exec(typed) ?? []
  return mastered ? masteryOf(findSpell(mastered)?.name ?? mastered) : subjectNamed(typed)
}

/** A book's owner is a name as typed, until it is entered. */
export const libraryReader = ({ above, columns, list }: Table): RowReader<Book> => {
  const titleHeading = columns.find(({ meaning }) => meaning === 'title')?.heading ?? ''
  const subjects = columns.findIndex(({ meaning }) => meaning === 'subject')
  const headed = list || subjects < 0
  let shelf = bookKindNamed(titleHeading) ?? above.map(bookKindWithin).findLast(Boolean)
  let subjectAbove = (list ? undefined : above.findLast(isSubject)) ?? ''
  return ({ alone, totals, get, all, notes }) => {
    if (totals && !isSubject(get('subject'))) return TOTALS
    if (alone) {
      if (isSubject(alone)) subjectAbove = alone
      else if (bookKindWithin(alone)) shelf = bookKindWithin(alone)
      else if (isShelf(alone) || /\b(?:books|library|shelf)\b/i.test(alone)) subjectAbove = ''
      else if (headed && isTitle(alone)) subjectAbove = alone
      else return list ? HEADING : NOTE
      return HEADING
    }
    const stats = statsIn([...all('stats'), get('kind')].join(' ').trim())
    const both = statsIn(get('level'))
    const [, typed = '', spellLevel = ''] =
      /^(.*?) ?(\d*)$/.exec(all('subject').join(' ').slice(0, 200)) ?? []
    const level = wholeIn(both.level || get('level') || stats.level || spellLevel, 'Level', 0, 500)
    const quality = wholeIn(get('quality') || both.quality || stats.quality, 'Quality', 0, 100)
    if (get('stats') && level === undefined && quality === undefined)
      throw new Refusal(`${quoted(get('stats'))} gives no level or quality. Write it as “L15 Q12”.`)
    const subject = typed || subjectAbove
    if (!subject && !get('kind') && level === undefined && quality === undefined) return NOTE
    if (!subject)
      return {
        problem: `${quoted(get('title') || UNTITLED)} has no subject. Give its Art or Ability.`,
        about: ['subject'],
      }
    if (!list) subjectAbove = subject
    const named = bookKindNamed(get('kind')) ?? bookKindWithin(get('kind'))
    const byFigures = parseArts(subject) && !quality ? 'labText' : level ? 'summa' : 'tractatus'
    // Figures outrank a heading, which may belong to books further up.
    const kind =
      named ??
      (shelf && (shelf === 'liber' || !quality) && (byFigures !== 'labText' || shelf === 'tablet')
        ? shelf
        : byFigures)
    const remarks = [!named && get('kind'), notes].filter(Boolean).join('; ')
    const title = get('title') || `${UNTITLED} (${subjectOf(kind, subject)})`
    if (title.length > 200) throw new Refusal(`The title ${quoted(title)} is over 200 characters long.`)
    const arts = holdsSpell({ kind }) ? parseArts(subject) : undefined
    const lacking = holdsSpell({ kind })
      ? !level && 'level'
      : quality === undefined
        ? 'Quality'
        : kind === 'summa' && !level && 'level'
    const isBroken = !arts && STRAY_SPACE.test(subjectOf(kind, subject))
    const doubts = [
      isBroken && `The subject of ${title}, ${quoted(subject)}, may have a word that is broken in two.`,
      !typed &&
        headed &&
        !isSubject(subject) &&
        `${title} is taken to be on ${quoted(subject)}, the heading above it.`,
      // An empty cell in the first column is the usual way to group rows. Further along it may be a gap.
      !typed && !headed && subjects > 0 && `${title} has no subject, and is given ${subject} from above.`,
      lacking && `${title} has no ${lacking}.`,
    ]
    return {
      doubt: doubts.filter(Boolean).join(' '),
      about: [
        ...(typed && !isBroken ? [] : (['subject'] as const)),
        ...(lacking ? (['stats', lacking === 'level' ? 'level' : 'quality'] as const) : []),
      ],
      item: {
        title,
        kind,
        subject: subjectOf(kind, subject),
        ...(level ? { level } : {}),
        ...(quality === undefined || (holdsSpell({ kind }) && !quality) ? {} : { quality }),
        ...(get('author') ? { author: get('author').slice(0, 200) } : {}),
        language: subjectNamed(get('language').slice(0, 200) || 'Latin'),
        copies: wholeIn(get('copies'), 'Copies', 0, 99) ?? 1,
        ...(get('shelf') ? { shelf: get('shelf').slice(0, 200) } : {}),
        ...(get('store') ? { owner: get('store').slice(0, 200) } : {}),
        ...(remarks ? { notes: remarks } : {}),
        ...(arts?.requisites.length && level ? { spell: { name: title, ...arts, level } } : {}),
      },
    }
  }
}
