import { parseArt, parseArts } from '#shared/arts'
import type { TableKind } from '#shared/contract/imports'
import type { PageLine } from '../markup'
import { bare, runOn, splitOutside } from '../text'
import { bookKindWithin, isShelf, STATS, statsIn } from './books'
import { isBlank, isSubject, seasonWithin } from './cells'
import { isGroup } from './roster'
import { columnsFor, type Table } from './table'

/** Plain lists under headings. Each line is cut into the cells that a table of its kind would have. */

interface ListKind {
  kind: TableKind
  headings: string[]
  isHeading(text: string): boolean

  rows(text: string): string[][]
  /** Whether a row could hardly be prose. */
  telling(row: string[]): boolean
}

const KIND_WORD =
  /[ ,;:(]+(summa|su|tractatus|tract|tr|lab(?:oratory)? text)\b\.?(?: (?:on|of|in) ([^,;:()]{2,40}))?[ ,;:(]*$/i
const FIGURES = new RegExp(`^(?:(?:${STATS.source})[ ,;/]{0,3}){1,2}\\)?`, 'iu')

const bookRows = (text: string): string[][] => {
  const spell =
    /^(.{2,200}?)[ ,:;(–-]+((?:[A-Z][a-z]+ ?(?:\([A-Za-z, ]{2,12}\))?){2,3}) ?(?:[Ll]evel |L)?(\d{1,3})\)?(.*)$/.exec(
      text,
    )
  if (spell && parseArts(spell[2] ?? ''))
    return [
      [
        bare(spell[1] ?? ''),
        'Lab Text',
        spell[2]?.trim() ?? '',
        spell[3] ?? '',
        '',
        '',
        bare(spell[4] ?? ''),
      ],
    ]
  const at = text.search(STATS)
  if (at < 0) return []
  const figures = FIGURES.exec(text.slice(at))?.[0] ?? ''
  let title = ` ${text.slice(0, at)}`
  let [kind, subject] = ['', '']
  // The kind and the subject stand between the title and the figures, in either order.
  for (let turn = 0; turn < 2; turn++) {
    const word = kind ? null : KIND_WORD.exec(title)
    if (word) [title, kind, subject] = [title.slice(0, word.index), word[1] ?? '', word[2] ?? subject]
    const [, before = '', last = ''] = /^(.*(?:[,;:(]| [-–—] )|)([^,;:()]{2,40})[ ,;:()]*$/.exec(title) ?? []
    if (!subject && isSubject(bare(last))) [title, subject] = [before, bare(last)]
  }
  const after = text.slice(at + figures.length)
  const by = /\b(?:author:|written by|by) ([^.;()]{1,100})/i.exec(after)
  const { level, quality } = statsIn(figures)
  return [
    [
      bare(title.replace(/\( ?$/, '')),
      kind,
      subject.trim(),
      level,
      quality,
      by?.[1]?.trim() ?? '',
      bare(after.replace(by?.[0] ?? '', '')),
    ],
  ]
}

const AGE = /^(?:aged?:? (\d{1,3})|(\d{1,3}) ?(?:y|yo|yrs?|years?)?(?: old)?)$/i
const BORN = /^(?:born|b\.?)(?: in|:)? ?((?:c\. ?)?\d{3,4}\??)$/i

const personRows = (text: string): string[][] => {
  const [, name = '', about = ''] = /^(\p{Lu}[^(,:]{0,60}?)(?: ?\(| [-–—] |[,:] )(.+)$/u.exec(text) ?? []
  if (!name || name.split(' ').length > 5) return []
  const parts = about
    .split(/ \/ |[,;()] ?|(?<!\b[bcd])\.(?: |$)| [-–—] /)
    .map(bare)
    .filter(Boolean)
  const age = parts.find((part) => AGE.test(part))
  const born = parts.find((part) => BORN.test(part))
  const [role = '', ...notes] = parts.filter((part) => part !== age && part !== born)
  return [
    [
      name.trim(),
      role,
      AGE.exec(age ?? '')
        ?.slice(1)
        .find(Boolean) ?? '',
      BORN.exec(born ?? '')?.[1] ?? '',
      notes.join('; '),
    ],
  ]
}

const stockRows = (text: string): string[][] => {
  const rows = splitOutside(text.replace(/^[^:\d]{1,30}:(?=.*\p{L}.*\d)/u, ''), ',;').map((item) => {
    const [, art = '', pawns = ''] = /^(\p{L}+)[ :=–-]*(\d+|-)(?: ?p| pawns?)?\.?$/iu.exec(item) ?? []
    const [, count = '', of = ''] = /^(\d+)(?: ?p| pawns?)? (?:of )?(\p{L}+)(?: vis)?\.?$/iu.exec(item) ?? []
    return art ? [art, pawns] : [of, count]
  })
  return rows.every(([art = '']) => parseArt(art)) ? rows : []
}

const logRows = (text: string): string[][] => {
  const [, when = '', what = ''] = /^([^:–]{2,20}?)(?::| [-–—]) (.+)$/.exec(text) ?? []
  if (!seasonWithin(`${when} 1220`, 'spring') && !seasonWithin(when, 'spring')) return []
  const gain =
    /[,;(.] ?(?:\+?(\d{1,3}) ?xp (?:in |to )?([^,;()]{2,40})|([^,;().]{2,40}?) \+?(\d{1,3})(?: ?xp)?)\)?\.?$/i.exec(
      what,
    )
  return [
    [
      when,
      bare(what.slice(0, gain?.index)),
      (gain?.[2] ?? gain?.[3] ?? '').trim(),
      gain?.[1] ?? gain?.[4] ?? '',
    ],
  ]
}

const isName = (text: string): boolean => text.length < 40 && !/[.,:]/.test(text)

const LISTS: ListKind[] = [
  {
    kind: 'library',
    headings: ['Title', 'Kind', 'Subject', 'Level', 'Quality', 'Author', 'Notes'],
    isHeading: (text) => isSubject(text) || isShelf(text) || (text.length < 30 && !!bookKindWithin(text)),
    rows: bookRows,
    telling: () => true,
  },
  { kind: 'stock', headings: ['Art', 'Pawns'], isHeading: isShelf, rows: stockRows, telling: () => true },
  {
    kind: 'log',
    headings: ['Season', 'Activity', 'Subject', 'XP'],
    isHeading: isName,
    rows: logRows,
    telling: (row) => !!row[3],
  },
  {
    kind: 'roster',
    headings: ['Name', 'Role', 'Age', 'Born', 'Notes'],
    isHeading: isGroup,
    rows: personRows,
    telling: ([, , age, born]) => !!(age || born),
  },
]

/** The list that loose lines make, if they make one, and the lines that are no part of it. */
export const listIn = (all: PageLine[], least: number): { table?: Table; rest: PageLine[] } => {
  const lines = all.filter(({ text }) => text)
  const rowsOf = (list: ListKind, { text, heading }: PageLine): string[][] =>
    heading || text.length > 500 ? [] : list.rows(text)
  const [best] = LISTS.map((list) => ({
    list,
    count: lines.flatMap((line) => rowsOf(list, line)).filter(list.telling).length,
  })).sort((a, b) => b.count - a.count)
  if (!best || best.count < least) return { rest: lines }
  const { list } = best
  const table: Table = {
    line: 0,
    kind: list.kind,
    above: [],
    columns: columnsFor(list.kind, list.headings),
    rows: [],
  }
  const rest: PageLine[] = []
  for (const one of lines) {
    const { line, text } = one
    const rows = rowsOf(list, one)
    const last = table.rows.at(-1)
    const isTitle = !last && !rows.some(list.telling) && (one === lines[0] || seasonWithin(text, 'spring'))
    const words = text.replace(/:$/, '')
    if (rows.length && !isTitle) table.rows.push(...rows.map((cells) => ({ line, cells })))
    else if (!rows.length && list.isHeading(words)) table.rows.push({ line, cells: [words] })
    else if (one.bullet && list.kind === 'roster') table.rows.push({ line, cells: [text] })
    else if (one.indented && !one.bullet && last && last.line === line - 1 && last.cells.length > 4)
      last.cells.push(runOn(last.cells.pop(), '. ', text))
    else if (!isBlank(words)) {
      if (!last) table.above.push(text)
      rest.push(one)
    }
  }
  return { table: { ...table, line: table.rows[0]?.line ?? 1 }, rest }
}
