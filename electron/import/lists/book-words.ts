import type { Meaning } from '#shared/contract/imports'
import { isLanguage, subjectNamed } from '#rules/catalogue/abilities'
import { masteryOf } from '#shared/spell'
import { isTitleCase, SMALL_WORD } from '../parts'
import { countIn, isSubject, NUMBER, quoted } from '../tables/cells'
import { bare } from '../text'

/** The words about one book, in any order. Its figures have been replaced by GAP, and «» is around a title. */

export const GAP = '¦'

export interface BookWords {
  title: string
  /** The title was in italics or quotation marks. */
  marked: boolean
  kind: string
  subject: string
  author: string
  /** The words that stand by themselves just after a marked title. They are in the notes too. */
  afterTitle: string
  language: string
  /** "4 tractatus" are four books, and "4 copies" are one. */
  count: number
  copies: string
  /** The Build Points printed beside it. */
  cost?: number
  notes: string
  doubt?: string
  about?: Meaning[]
}

interface Field {
  text: string
  /** The punctuation before it. */
  joint: string
  taken?: boolean
}

const JOINT =
  /(«[^«»]*»|[,;()[\]¦]| [-–—] |(?<!lore|craft|profession|theology|language|mastery|author|copies|owner): |(?<!\b(?:vol|st|no|\p{L}))\.(?= |$))/iu

const fieldsOf = (text: string): Field[] => {
  const fields: Field[] = []
  let joint = ''
  for (const [at, piece] of text.split(JOINT).entries())
    if (piece.startsWith('«') || (at % 2 === 0 && bare(piece))) {
      fields.push({ text: bare(piece), joint: joint + (/^\s/.test(piece) ? ' ' : '') })
      joint = /\s$/.test(piece) ? ' ' : ''
    } else joint += piece
  return fields
}

const joined = (fields: Field[]): string => {
  const text = fields
    .map(({ text, joint }, at) => (at ? joint.replaceAll(GAP, '') || ' ' : '') + text)
    .join('')
  return text.replace(/[«»]/g, '') + (/\([^)]*$/.test(text) ? ')' : '')
}

const KIND = new RegExp(
  String.raw`^(.*?)(?:^| )(?:(${NUMBER}) ?[x×]? )?(summa[es]?|su|tractat(?:us|i|e|es|uses)|tracts?|tr|lab(?:oratory)? texts?|casting tablets?|liber quaestionum)(?: [x×] ?(\d\d?))?(?: (on |of |in |about )?(.+))?$`,
  'i',
)
export const COST = /\(?\b(?:(\d{1,3}) ?(?:BP|build points?)|BP:? ?(\d{1,3}))\b\)?/i

/** The Art or Ability that ends some words, and what stands before it. */
const subjectAtEnd = (text: string): [before: string, subject: string] => {
  const words = text.split(' ')
  const from = words.findIndex((_, at) => words.length - at <= 7 && isSubject(words.slice(at).join(' ')))
  if (from < 0) return [text, '']
  // "The Art of Creo" is the whole title, and names the subject as well.
  const whole = SMALL_WORD.test(words[from - 1] ?? '')
  return [whole ? text : words.slice(0, from).join(' '), words.slice(from).join(' ')]
}

/** Takes the kind, and the subject that stands beside it. What is left of the field may be the title. */
const takeKind = (fields: Field[], words: BookWords): void => {
  const found = fields.flatMap((field) => {
    const parts = field.text.startsWith('«') ? null : KIND.exec(field.text)
    return parts ? { field, parts } : []
  })
  // "Summa Theologiae" is a title, and so is "Tractatus on Sparks" where there is no other.
  const best =
    found.find(({ parts }) => !parts[6] || isSubject(parts[6])) ??
    found.find(({ field, parts }) => parts[5] && field !== fields[0])
  if (!best) return
  const [, before = '', count, kind = '', times, , after = ''] = best.parts
  const [left, subject] = after ? [before, after] : subjectAtEnd(before)
  const beside = !subject && best.field !== fields[0] && !/^(?:an?|the|)$/i.test(left)
  // After a comma, "Horn and Feather" may be the rest of a title as well as a subject of the saga's own.
  const unknown =
    beside && (!best.field.joint.includes(',') || fields.some(({ text }) => text.startsWith('«')))
  if (beside && !unknown && !left.split(' ').some((word) => SMALL_WORD.test(word)))
    Object.assign(words, {
      doubt: `“${left}” is taken for part of a title, and not for a subject.`,
      about: ['title', 'subject'],
    })
  Object.assign(words, { kind, subject: unknown ? left : subject, count: countIn(count ?? times ?? '') ?? 1 })
  best.field.text = unknown || /^(?:an?|the)$/i.test(left) ? '' : left
  best.field.taken = !best.field.text
}

/** The fields that hold the title, and perhaps the author: the first that stand together and are nothing else. */
const titleRun = (fields: Field[], words: BookWords): Field[] => {
  const runs: Field[][] = []
  for (const [at, field] of fields.entries()) {
    if (field.taken) continue
    if (!at || fields[at - 1]?.taken || field.joint.includes(GAP)) runs.push([])
    runs.at(-1)?.push(field)
  }
  const [first = [], last = []] = [runs[0], runs.at(-1)]
  // With the columns the other way round, a remark comes first, then the figures, the kind, and the title.
  const before = fields[fields.indexOf(last[0] as Field) - 1]
  const isMarked = (run: Field[]): boolean => run.some(({ text }) => text.startsWith('«'))
  const reversed =
    last !== first &&
    last.length > 1 &&
    before?.taken &&
    !last[0]?.joint.includes(GAP) &&
    isTitleCase(joined(last)) &&
    !first.some(({ text }) => isTitleCase(text))
  if (!reversed) return first
  if (!isMarked(last))
    Object.assign(words, {
      doubt: `${quoted(joined(first))} is taken for a remark, and not for a title.`,
      about: ['title', 'author'],
    })
  return last
}

export const bookWordsIn = (text: string, spell: boolean): BookWords => {
  const cost = COST.exec(text)
  const fields = fieldsOf(text.replace(COST, GAP))
  const words: BookWords = {
    title: '',
    marked: false,
    kind: '',
    subject: '',
    author: '',
    afterTitle: '',
    language: '',
    count: 1,
    copies: '',
    notes: '',
    cost: cost ? Number(cost[1] ?? cost[2]) : undefined,
  }
  const take = (read: (text: string) => string | false | undefined): string => {
    for (const field of fields.filter(({ taken, text }) => !taken && !text.startsWith('«'))) {
      const value = read(field.text)
      if (!value) continue
      field.taken = true
      return value
    }
    return ''
  }
  const language = (name = ''): string | false => !!name && isLanguage(subjectNamed(name)) && name
  takeKind(fields, words)
  words.subject ||= take((one) => {
    if (spell) return false
    const mastered = /^(.+?) spell mastery$/i.exec(one)?.[1]
    const about = one.replace(/^(?:on|about) /i, '')
    return mastered ? masteryOf(mastered) : isSubject(about) && about
  })
  words.language = take((one) => language(/^(?:(?:written )?in )?(\p{L}+(?: \p{L}+)?)$/iu.exec(one)?.[1]))
  words.author = take((one) => /^(?:author: ?|[Ww]ritten by (?=\p{Lu})|by )(.{1,100})$/iu.exec(one)?.[1])
  words.copies = take((one) =>
    /^(?:[x×] ?(\d\d?)|(\d\d?) copies|copies: ?(\d\d?))$/i.exec(one)?.slice(1).find(Boolean),
  )
  take((one) => /^type$/i.test(one) && one)

  const run = titleRun(fields, words)
  const first = fields.indexOf(run[0] as Field)
  const marked = fields.findIndex(({ text }, at) => at >= first && text.startsWith('«'))
  // A title in italics has its author before it. One further on is only mentioned.
  words.marked = run.includes(fields[marked] as Field)
  // The italics of a scan may stop short of the title's end.
  const spills =
    run.at(-1) === fields[marked + 1] &&
    !fields[marked + 1]?.joint.trim() &&
    isTitleCase(fields[marked + 1]?.text ?? '')
  const title = words.marked ? fields.slice(marked, marked + (spills ? 2 : 1)) : run
  const before = words.marked ? fields.slice(first, marked) : []
  if (before.length) [words.author, words.notes] = [joined(before), words.author && `By ${words.author}`]
  words.title = bare(joined(title))
  const rest = fields.filter((field) => !field.taken && !title.includes(field) && !before.includes(field))
  const after = words.marked ? run[run.indexOf(title.at(-1) as Field) + 1] : undefined
  if (after && /^[ ,;–—-]+$/.test(after.joint)) words.afterTitle = after.text
  words.notes = [words.notes, bare(joined(rest))].filter(Boolean).join('. ')
  return words
}
