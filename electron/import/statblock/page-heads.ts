import { findSpell, findTrait } from '#rules/catalogue/index'
import { armsIn } from '../kit'
import type { PageLine } from '../markup'
import { isTitleCase, SMALL_WORD } from '../parts'
import { isSubject } from '../tables/cells'
import { bare, splitOutside } from '../text'
import { readAbilities, readArts, readCharacteristics, readPersonality } from './figures'
import type { Label } from './labels'
import { readSpells } from './spells'

/** Text copied from a book has each page's header, footer and number in it, wherever the page happened to end. */

export interface StatLine extends PageLine {
  label?: Label
  /** What follows the label. */
  body: string
  afterGap: boolean
  /** The headers and footers that were taken out above it. */
  pageHeads?: PageHead[]
}

export interface PageHead {
  line: number
  text: string
  /** Only the words around it say that it is no part of the list. */
  doubtful: boolean
}

const PAGE_NUMBER = /^(?:[-–—[] ?)?(?:page |p\. ?)?\d{1,3}(?: ?(?:of|\/) ?\d{1,3})?(?: ?[-–—\]])?$/i
const NUMBERED = /^\d{1,3} (?:[-–—|•·] )?| (?:[-–—|•·] )?(?:page )?\d{1,3}$/i
const CHAPTER = /^(?:chapter|appendix) \w+\b|^ars magica\b/i
const MOST_LINES = 4
/** How much of a line is looked at, on either side of a page's end. */
const NEAR = 200

const isNumber = ({ text, bullet }: StatLine): boolean =>
  PAGE_NUMBER.test(text) && !/^[-–—] ?\d+$/.test(text) && (!bullet || text.endsWith('-'))

const isTitle = ({ text }: StatLine): boolean => {
  const words = text.replace(NUMBERED, '')
  return (
    CHAPTER.test(text) ||
    (/^\p{Lu}[\p{L}'’&:–— -]+\p{L}$/u.test(words) &&
      isTitleCase(words) &&
      !SMALL_WORD.test(words.slice(words.lastIndexOf(' ') + 1)))
  )
}

const couldBeHead = (line?: StatLine): boolean =>
  !!line && !line.label && line.text.length <= 70 && (isNumber(line) || (!line.bullet && isTitle(line)))

const firstItem = (text: string): string => bare(splitOutside(text, ',;')[0] ?? '')
const isUnfinished = (text: string): boolean => /[,;]$|\([^)]*$|\p{Ll}-$/u.test(text)

interface List {
  /** Whether the text opens with an entry that the rules know. */
  opens(text: string): boolean
  /** Whether a line reads as more of the list, though the rules know nothing in it. */
  goesOn?(above: string, below: string): boolean
  /** The highest figure that may stand on a line of its own after these words. */
  awaits?(above: string): number
}

const scoreUpTo = (most: number) => (above: string) => (/(?:^|[\p{L}):])$/u.test(above) ? most : -1)

const TRAITS: List = {
  opens: (text) => !!findTrait(firstItem(text).replace(/ ?\(?[+−–-]\d\)?$/, '')),
  goesOn: (above, below) =>
    (isUnfinished(above) && isTitleCase(below.replace(/^[^(]*\)|\([^()]*\)?/g, ''))) ||
    splitOutside(below, ',;').filter((item) => findTrait(item)).length > 1,
}

const LISTS: Partial<Record<Label, List>> = {
  traits: TRAITS,
  virtues: TRAITS,
  flaws: TRAITS,
  abilities: {
    opens: (text) => readAbilities(firstItem(text)).items.some(({ name }) => isSubject(name)),
    goesOn: (above, below) => {
      const { items, rest } = readAbilities(below)
      return isUnfinished(above)
        ? items.length >= Math.max(1, rest.length - 1) || /^[^(]{0,40}\)/.test(below)
        : items.length > rest.length + 1
    },
    awaits: scoreUpTo(20),
  },
  arts: {
    opens: (text) => {
      const { items, rest } = readArts(text)
      return items.length > 0 && rest.length < 2
    },
    awaits: scoreUpTo(60),
  },
  characteristics: {
    opens: (text) => {
      const { items, rest } = readCharacteristics(text)
      return items.length > 0 && items.length < 8 && rest.length < 2
    },
    awaits: scoreUpTo(10),
  },
  personality: {
    opens: (text) => /[+−–-] ?\d$/.test(firstItem(text)) && /^\S+ [+−–-]/.test(text),
    goesOn: (above, below) => isUnfinished(above) && readPersonality(below).items.length > 0,
    awaits: scoreUpTo(10),
  },
  reputations: {
    opens: () => false,
    goesOn: (above, below) => isUnfinished(above) && readAbilities(below).items.length > 0,
    awaits: scoreUpTo(10),
  },
  spells: {
    opens: (text) => !!findSpell(readSpells(text).items[0]?.spell.name ?? ''),
    goesOn: (_, below) =>
      readSpells(below).items[0]?.total !== undefined || /^\(?Master(?:y|ed)\b/.test(below),
    awaits: (above) => (/(?:Mastery|Level|\p{Lu}\p{Ll}\)?\p{Lu}\p{Ll}\)?|\([^)]*)$/u.test(above) ? 200 : -1),
  },
  equipment: {
    opens: (text) => firstItem(text).split(' ').length < 5 && !!armsIn(firstItem(text)),
    goesOn: (above, below) =>
      /^\p{Ll}/u.test(below) || (isUnfinished(above) && firstItem(below).split(' ').length < 7),
  },
}

/** The entry that a page's end has broken, or else the first on the new page. */
const across = (above: string, below: string): string => {
  const begun = above.replace(/^\p{L}/u.test(below) ? /^.*[,;\d)]/ : /^.*[,;]/, '').trim()
  return /\p{Ll}-$/u.test(begun) ? begun.slice(0, -1) + below : `${begun} ${below}`.trim()
}

/** An entry of the list, or one of its own headings, such as "New Spells". */
const isEntry = (list: List, { text }: StatLine): boolean =>
  /\b(?:spells|virtue|flaw)$/i.test(text) ||
  list.opens(text) ||
  isSubject(text) ||
  !!findSpell(text) ||
  (/^\p{L}+$/u.test(text) && list.opens(`${text} 0`))

/** How sure it is that the lines between two lines of a list are no part of it. */
const verdictOn = (
  list: List,
  above: string,
  run: StatLine[],
  next: StatLine,
  known: ReadonlySet<string>,
): 'sure' | 'doubtful' | undefined => {
  const below = next.text.slice(0, NEAR)
  const [numbers, titles] = [run.filter(isNumber), run.filter((line) => !isNumber(line))]
  if (next.label || next.heading || titles.some((line) => isEntry(list, line))) return undefined
  if (titles.length && list !== LISTS.spells && /\p{Ll}\.$/u.test(above)) return undefined
  const fits = list.opens(below) || list.opens(across(above, below))
  if (!fits && !list.goesOn?.(above, below)) return undefined
  const isScore = ({ text }: StatLine): boolean =>
    !/^\d/.test(below) && Number(text) <= (list.awaits?.(above) ?? -1)
  if (run[0] && isScore(run[0])) return undefined
  const unmarked = titles.filter(
    ({ heading, text }) => !heading && !CHAPTER.test(text) && !known.has(text.replace(NUMBERED, '')),
  )
  if (!unmarked.length) return 'sure'
  // "Dream Interpretation 4" is an Ability of the saga's own, and "Dream Interpretation" may have its 4 below.
  const most = list.awaits?.('') ?? -1
  const scored = ({ text }: StatLine, at: number): boolean =>
    Number(/\d+/.exec(text)?.[0] ?? run[at + 1]?.text) <= most
  if (run.some((line, at) => unmarked.includes(line) && scored(line, at))) return undefined
  const wraps = list.opens(across(above, `${titles.map(({ text }) => text).join(' ')} ${below}`))
  if (wraps && !fits) return undefined
  const runsOn = /[,;]/.test(above) && /[,;]/.test(above.slice(-1) + below)
  const apart = !!run[0]?.afterGap && next.afterGap
  const numbered = numbers.length > 0 || titles.some(({ text }) => NUMBERED.test(text))
  if (runsOn && (numbered || apart)) return fits && (numbered || isUnfinished(above)) ? 'sure' : 'doubtful'
  return fits && !wraps && (runsOn || numbered || (list === LISTS.spells && !apart)) ? 'doubtful' : undefined
}

const takenOut = (lines: StatLine[], known: ReadonlySet<string>): StatLine[] => {
  const kept: StatLine[] = []
  let list: List | undefined
  for (let at = 0; at < lines.length; at++) {
    let line = lines[at] as StatLine
    const above = kept.at(-1)?.body.slice(-NEAR).trim() ?? ''
    let end = at
    while (list && end < at + MOST_LINES && couldBeHead(lines[end])) end++
    for (; list && end > at; end--) {
      const [run, next] = [lines.slice(at, end), lines[end]]
      const verdict = next && verdictOn(list, above, run, next, known)
      if (!verdict) continue
      const pageHeads = run.map((one) => ({
        line: one.line,
        text: one.text,
        doubtful: verdict === 'doubtful' && !isNumber(one),
      }))
      line = { ...next, afterGap: false, pageHeads }
      at = end
      break
    }
    if (line.label) list = LISTS[line.label]
    else if (line.heading && list !== LISTS.spells) list = undefined
    else if (line.afterGap && /\p{Ll}\.$/u.test(line.text) && !/\d/.test(line.text)) list = undefined
    kept.push(line)
  }
  return kept
}

export const pageHeadsIn = (lines: StatLine[]): PageHead[] => lines.flatMap(({ pageHeads = [] }) => pageHeads)

/** Joins each list that a page's end has cut. A header that is sure in one place is then known in all. */
export const withoutPageHeads = (lines: StatLine[]): StatLine[] => {
  const first = takenOut(lines, new Set())
  const sure = pageHeadsIn(first).filter(({ doubtful }) => !doubtful)
  return sure.length ? takenOut(lines, new Set(sure.map(({ text }) => text.replace(NUMBERED, '')))) : first
}
