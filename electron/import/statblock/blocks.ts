import type { Facts } from '#shared/character'
import type { Remark } from '#shared/contract/imports'
import { pageLine, type PageLine } from '../markup'
import type { Line } from '../text'
import { withoutColumns } from './columns'
import { readArts, readCharacteristics, type Understood } from './figures'
import { nameAmong } from './names'
import { type PageHead, pageHeadsIn, type StatLine, withoutPageHeads } from './page-heads'
import { opensWithTrait } from './traits'
import { isDistinctive, type Label, labelNamed, type Section, splitAtLabels } from './labels'

/** Finds where each stat block of a text begins, and where each of its sections does. */

interface Piece extends StatLine {
  doubt?: string
}

export interface Block {
  line: number
  name: string
  sections: Section[]
  file?: string
  /** What is unsure about its name. */
  doubt?: string
  hidden?: boolean
  /** It stands amid a write-up, which may say more of the person elsewhere. */
  inWriteUp?: boolean
  facts?: Facts
  doubts?: Remark[]
  pageHeads?: PageHead[]
}

const labelled = (line: PageLine, afterGap: boolean): Piece => {
  const [, words = line.text, body = ''] = /^([^:]{1,30}):(.*)$/.exec(line.text) ?? []
  const [, lead = '', figures = ''] = /^(\p{L}[\p{L} ]{1,20}) ([+−–-]?\d.*|Int\b.*)$/u.exec(line.text) ?? []
  const label = labelNamed(words)
  // A lone "vis" or "age" is the end of a wrapped sentence.
  if (label && (words !== line.text || /^\p{Lu}/u.test(words))) return { ...line, label, body, afterGap }
  const colonless = /^\p{Lu}/u.test(lead) ? labelNamed(lead) : undefined
  return colonless && ['age', 'size', 'characteristics', 'decrepitude', 'warping'].includes(colonless)
    ? { ...line, label: colonless, body: figures, afterGap }
    : { ...line, body: line.text, afterGap }
}

const UNLABELLED = [
  { label: 'characteristics', read: readCharacteristics, least: 5 },
  { label: 'arts', read: readArts, least: 10 },
] as const

/** Lines that hold nothing but Characteristics, or nothing but Arts, need no label. */
const labelFigures = (pieces: Piece[]): Piece[] => {
  let under: Piece | undefined
  for (const [at, piece] of pieces.entries()) {
    if (piece.label) under = piece
    if (piece.label || piece.text.length > 400 || / \p{Ll}+ \p{Ll}+ /u.test(piece.text)) continue
    const found = UNLABELLED.find(({ label, read, least }) => {
      if (under?.label === label && (label === 'arts' || !under.body.trim() || !piece.afterGap)) return false
      const opens = (text: string): boolean =>
        !!read(text).items.length || !!read(`${text.replace(/[^\p{L}]+/gu, ' 0 ')} 0`).items[4]
      if (!opens(piece.text) || (label === 'arts' && under?.label === 'notes')) return false
      const next = pieces.slice(at, at + 15)
      const end = next.findIndex(({ label, text }) => label || (/\p{L}/u.test(text) && !opens(text)))
      const { items, rest } = read(
        next
          .slice(0, end < 0 ? undefined : end)
          .map(({ text }) => text)
          .join('\n'),
      )
      return items.length >= least && rest.length < 2
    })
    if (found) under = Object.assign(piece, { label: found.label })
  }
  return pieces
}

const piecesOf = (lines: Line[]): Piece[] =>
  withoutPageHeads(
    labelFigures(
      withoutColumns(lines)
        .map(pageLine)
        .flatMap((line, at, all) =>
          line.text
            ? splitAtLabels(line.text).map((text) => labelled({ ...line, text }, !all[at - 1]?.text))
            : [],
        ),
    ),
  )

/** The numbers of the lines that are a page's header or footer amid a stat block's list. */
export const pageHeadLines = (lines: Line[]): Set<number> =>
  new Set(pageHeadsIn(piecesOf(lines)).map(({ line }) => line))

const ONCE: (Label | undefined)[] = ['name', 'characteristics', 'age', 'might', 'traits']
const OPENING: (Label | undefined)[] = [
  'name',
  'house',
  'player',
  'kind',
  'role',
  'born',
  'might',
  'age',
  'size',
]

const couldBeName = ({ text, label }: Piece): boolean =>
  !label && text.length <= 100 && /^[\p{L}"“']/u.test(text) && !/[.,:;]$|[+−–-] ?\d|\d\)/.test(text)

/** The place of the name that stands before a block's first label, looking no further back than `floor`. */
const nameBefore = (pieces: Piece[], first: number, floor: number): number => {
  if (pieces[first]?.label === 'name') return first
  const before = pieces.slice(floor, first)
  const since = before.findLastIndex(({ label }) => isDistinctive(label)) + 1
  const heading = before.findLastIndex((piece, at) => at >= since && piece.heading && !piece.label)
  const plain = before.findLastIndex((piece, at) => at >= since && couldBeName(piece))
  const last = heading >= 0 ? heading : plain
  if (last < 0) return first
  const together = (piece?: Piece): boolean =>
    !!piece && (heading >= 0 ? piece.heading && !piece.label : couldBeName(piece))
  // What follows an earlier block's list without a gap belongs to that list.
  const free = (at: number): boolean =>
    !floor || before.slice(Math.max(since, at - 1), at + 1).some(({ afterGap }) => afterGap)
  let top = last
  while (top > since && last - top < 2 && together(before[top - 1]) && free(top - 1)) top--
  const { name, doubt } = nameAmong(before.slice(top, last + 1))
  if (name) name.doubt = doubt
  return name ? floor + before.indexOf(name) : first
}

const startsOf = (pieces: Piece[]): number[] => {
  const starts: number[] = []
  let seen = new Set<Label>()
  let floor = 0
  for (const [at, { label }] of pieces.entries()) {
    if (!isDistinctive(label)) continue
    // A creature's Might stands before its Characteristics, and is not that of whoever came before.
    const next =
      label === 'might' &&
      seen.has('characteristics') &&
      pieces.slice(at, at + 5).some((one) => one.label === 'characteristics')
    if (!starts.length || next || (ONCE.includes(label) && seen.has(label))) {
      let first = at
      while (first > floor + 1 && OPENING.includes(pieces[first - 1]?.label)) first--
      starts.push(nameBefore(pieces, first, floor))
      seen = new Set(pieces.slice(first, at).flatMap((piece) => piece.label ?? []))
      floor = at + 1
    }
    seen.add(label)
  }
  return starts
}

const LISTS: Label[] = [
  'characteristics',
  'traits',
  'virtues',
  'flaws',
  'personality',
  'abilities',
  'arts',
  'reputations',
  'equipment',
]
const TRAITS: Label[] = ['traits', 'virtues', 'flaws']
const OWN_HEADING = /^\p{Lu}[\p{L}'’ ]{2,40}:(?: |$)/u

/** Whether the end of a page has come between the words of one Ability, or before its score. */
const breaksAbility = ({ label }: Section, tail: string, { text }: Piece): boolean =>
  label === 'abilities' &&
  /[,;] [^,;\d]*[\p{L}:-]$/u.test(tail) &&
  /^[\p{L}:'’ ]{0,40}\d{1,2}(?: ?[(+,;]|$)/u.test(text)

/** Whether a line without a label goes on with the section before it, which ends in `tail`. */
const continues = (section: Section, tail: string, piece: Piece): boolean => {
  if (piece.heading) return section.label === 'spells'
  if (!tail || section.label === 'notes' || section.label === 'powers') return true
  if (section.label === 'combat')
    return /\b(?:Init|At[tk]|Def|Dfn|Dam)\w*:? ?[+−–\dn-]|^[+−–\d-]/.test(piece.text)
  if (section.label === 'sigil' || section.label === 'scars') return /^[(\p{Ll}]/u.test(piece.text)
  if (section.label === 'spells') return !OWN_HEADING.test(piece.text) || /\([A-Z]\w[A-Z(]/.test(piece.text)
  if (!LISTS.includes(section.label)) return /^\(/.test(piece.text)
  if (TRAITS.includes(section.label) && (piece.indented || opensWithTrait(piece.text))) return true
  const unfinished = /[,;]$|\([^)]*$/.test(tail) || /^[(+\d|]/.test(piece.text)
  const listedAbility =
    section.label === 'abilities' && /^(?:Craft|Profession|.* (?:Lore|Language)):/.test(piece.text)
  if (OWN_HEADING.test(piece.text) && !listedAbility && !piece.bullet && section.label !== 'characteristics')
    return /[,;]$/.test(tail) && !/ \p{Ll}+ \p{Ll}+ /u.test(piece.text)
  return unfinished || piece.bullet || !piece.afterGap
}

const TAIL = 200

const blockOf = (pieces: Piece[]): Block => {
  const [first] = pieces
  const sections: Section[] = []
  // Kept apart, since slicing a body that is still growing would copy all of it for every line.
  let tail = ''
  let paragraph: Section | undefined
  for (const piece of first?.label ? pieces : pieces.slice(1)) {
    const [list, prose] = [sections.at(-2), sections.at(-1)]
    // A paragraph under a Virtue does not end the list.
    const resumes = list && TRAITS.includes(list.label) && prose === paragraph && opensWithTrait(piece.text)
    const last = resumes ? list : prose
    const isBroken = last && !piece.heading && breaksAbility(last, tail.trim(), piece)
    if (last && !piece.label && (isBroken || continues(last, tail.trim(), piece))) {
      const more = `\n${piece.bullet || (piece.afterGap && !isBroken) ? '\n' : ''}${piece.text}`
      tail = (tail + more).slice(-TAIL)
      last.body += more
      last.printed += `\n${piece.text}`
    } else {
      tail = piece.body.slice(-TAIL)
      sections.push({
        label: piece.label ?? 'notes',
        line: piece.line,
        printed: piece.text,
        body: piece.body,
      })
      paragraph = piece.label ? undefined : sections.at(-1)
    }
  }
  const name = first?.label ? sections.find(({ label }) => label === 'name')?.body : first?.text
  return {
    line: first?.line ?? 1,
    name: (name ?? '').replace(/^example ?:/i, '').trim(),
    sections,
    doubt: first?.doubt,
    pageHeads: pageHeadsIn(pieces),
  }
}

const areFigures = ({ items, rest }: Understood<unknown>): boolean =>
  items.length > 4 || items.length * 2 > rest.length

export const isSheet = ({ sections }: Block): boolean => {
  const has = (...labels: Label[]): boolean =>
    sections.some(({ label, body }) => labels.includes(label) && /\d/.test(body))
  return (
    sections.some(
      ({ label, body }) => label === 'characteristics' && areFigures(readCharacteristics(body)),
    ) ||
    (has('abilities', 'arts') && has('age', 'size', 'confidence', 'personality'))
  )
}

/** Lines that are known to be one person's. */
export const blockIn = (lines: Line[]): Block => blockOf(piecesOf(lines))

/** The stat blocks of a text, and the lines before the first. Undefined if it is not a text of stat blocks. */
export const findBlocks = (lines: Line[]): { blocks: Block[]; before: Line[] } | undefined => {
  const pieces = piecesOf(lines)
  const starts = startsOf(pieces)
  const blocks = starts.map((start, at) => blockOf(pieces.slice(start, starts[at + 1])))
  const before = pieces.slice(0, starts[0]).map(({ line, text }) => ({ line, text }))
  return blocks.some(isSheet) ? { blocks, before } : undefined
}
