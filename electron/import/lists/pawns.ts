import { type Art, parseArt } from '#shared/arts'
import type { PageLine } from '../markup'
import { isTitleCase, opensPart, partsOf } from '../parts'
import { isShelf } from '../tables/books'
import { countIn, NUMBER, seasonWithin } from '../tables/cells'
import type { Row } from '../tables/grids'
import { bare, clipped } from '../text'

/** Vis in lines of words: what is in store, and what a source yields. */

const AMOUNT = new RegExp(
  String.raw`(?:(${NUMBER}(?: ?[-–] ?\d{1,3})?)(?: ?p\b\.?| pawns?| ?[x×])? (?:of )?(?:(?:raw|dedicated|divine|faerie|infernal|magical|lesser enchantment|spell-like) )?(\p{L}+)(?: vis| pawns?)?|(\p{L}+)(?: vis)?(?:[ :=–-]+|(?=\d))(\d{1,6}|[-–](?= ?(?:[,;]|$)))(?: ?p\b| pawns?)?)(?![\p{L}\d])(?: ?\(([^()]{0,200})\))?(?:[,;.]? ?(?:and |& )?)`,
  'iuy',
)

interface Amounts {
  /** What stands before them: an owner, or the name of a source. */
  label: string
  amounts: { art: Art; pawns: string; remark: string }[]
  rest: string
}

const amountsAt = (text: string, from: number): Omit<Amounts, 'label'> => {
  const amounts: Amounts['amounts'] = []
  let at = from
  for (;;) {
    AMOUNT.lastIndex = at
    const [all = '', count, of, name, figure, remark = ''] = AMOUNT.exec(text) ?? []
    const art = parseArt(of ?? name ?? '')
    // "in 1221" and "me 4" are English.
    if (!art || /^\p{Ll}{2}$/u.test(of ?? name ?? '')) return { amounts, rest: text.slice(at) }
    amounts.push({ art, pawns: figure ?? `${countIn(count ?? '') ?? count}`, remark })
    at += all.length
  }
}

const LABEL = /^([^:(,\d]{2,60}?)(?::| [-–—]|,| (?:yields|gives|provides|produces|has|keeps|holds)\b| ?\() ?/

/** The amounts that open a line, or follow its label. Those in the middle of a sentence are prose. */
export const amountsIn = (text: string): Amounts | undefined => {
  const [lead = '', label = ''] = LABEL.exec(text) ?? []
  return [
    { label: '', ...amountsAt(text, 0) },
    { label, ...amountsAt(text, lead.length) },
  ].find(
    ({ amounts, label }) =>
      amounts.length && !(/ (?:has|keeps|holds)/.test(lead) && label && !isTitleCase(label)),
  )
}

const YEARLY =
  /(?:\b(?:per|an?|each|every) |\/ ?)(?:year|yr|annum|spring|summer|autumn|fall|winter)\b|\b(?:yearly|annual(?:ly)?|yield|yields)\b/i
const SEASON = /\b(?:spring|summer|autumn|winter)\b/gi
const SOURCES = /\b(?:sources|income|harvests?)\b/i
const STOCKS = /\b(?:stocks?|stores?|reserves?|treasury|hoard|vault)\b/i

const isYearly = (text: string, { label, amounts, rest }: Amounts): boolean =>
  YEARLY.test([label, ...amounts.map(({ remark }) => remark), rest.slice(0, 30)].join(' ')) ||
  text.startsWith(`${label} yields`)

/** Each line that opens with amounts, and whether it is a yield by its own words or by its heading. */
const visLines = (
  lines: PageLine[],
): (Amounts & { line: number; yearly: boolean; heading?: PageLine; title: string; prose: PageLine[] })[] => {
  // Where yields are given as yearly, a line that does not say so is none.
  const explicit = lines.some(({ text }) => [amountsIn(text)].some((found) => found && isYearly(text, found)))
  let underSources = false
  return partsOf(lines, (line) => opensPart(line) && (line.heading || !amountsIn(line.text))).flatMap(
    ({ heading, title, lines: prose }) => {
      if (STOCKS.test(title) || SOURCES.test(title)) underSources = !STOCKS.test(title) && !explicit
      return prose.flatMap(({ line, text }) => {
        const found = amountsIn(text)
        const yearly = found && (isYearly(text, found) || (underSources && !STOCKS.test(found.label)))
        return found ? { ...found, line, yearly: !!yearly, heading, title, prose } : []
      })
    },
  )
}

export const STOCK_COLUMNS = ['Art', 'Pawns', 'Notes']

export const stockRows = (lines: PageLine[]): Row[] => {
  let under: PageLine | undefined
  return visLines(lines).flatMap(({ line, yearly, label, amounts, rest, heading }): Row[] => {
    // A line that goes on as a sentence is no count.
    const [, second = ''] = /^(\p{L}+) vis\b/u.exec(rest) ?? []
    if (yearly || (rest && !parseArt(second) && !/^[-–—(:]|^(?:in|from|as) /.test(rest))) return []
    const headings = [
      ...(heading && heading !== under && !seasonWithin(heading.text, 'spring')
        ? [{ line: heading.line, cells: [bare(heading.text)] }]
        : []),
      ...(label && !isShelf(label) ? [{ line, cells: [label] }] : []),
    ]
    under = heading
    return [
      ...headings,
      ...amounts.map(({ art, pawns, remark }) => ({
        line,
        cells: [art, pawns, remark || clipped(bare(rest), 100)],
        about: second ? ['art'] : undefined,
        doubt: second && `The vis is of ${art} and ${second} at once, and is counted as ${art}.`,
      })),
    ]
  })
}

export const SOURCE_COLUMNS = ['Source', 'Art', 'Per year', 'Season']

const seasonsIn = (text: string): string[] => [...new Set(text.toLowerCase().match(SEASON))]

export const sourceRows = (lines: PageLine[]): Row[] =>
  visLines(lines).flatMap(({ line, yearly, label, amounts, rest, title, prose }): Row[] => {
    if (!yearly) return []
    const own = YEARLY.test(label) || /^(?:vis|pawns)$/i.test(label) ? '' : label
    const name = own || (SOURCES.test(title) ? '' : title.replace(/:.*/, ''))
    const [said] = seasonsIn(`${amounts.map(({ remark }) => remark).join(' ')} ${rest.slice(0, 40)}`)
    const near =
      said || own || prose.length > 20 ? [] : seasonsIn([title, ...prose.map(({ text }) => text)].join(' '))
    const [told] = near.length === 1 ? near : []
    return amounts.map(({ art, pawns }) => ({
      line,
      cells: [name, art, pawns, said ?? told ?? ''],
      about: ['pawns'],
      doubt: told
        ? `${name} is taken to be gathered in ${told}, which its description mentions.`
        : said
          ? undefined
          : `${name || art} has no one season, and is gathered in autumn.`,
    }))
  })
