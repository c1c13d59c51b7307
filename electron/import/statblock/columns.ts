import { folded } from '#shared/words'
import { withoutMarkup } from '../markup'
import type { Line } from '../text'
import { labelNamed } from './labels'

/** A sheet that is laid out in columns, written again as the books would print it. */

const cellsOf = (text: string): string[] =>
  text
    .split(/\t| {2,}|\|/)
    .map(withoutMarkup)
    .filter((cell) => /[\p{L}\d]/u.test(cell))

const HEADINGS = {
  name: /^(?:abilit(?:y|ies)|skills?|arts?|techniques?|forms?|name)$/,
  score: /^(?:sc|score|lvl|level|rank|value)$/,
  xp: /^(?:xps?|exp|experience|points|pts)$/,
  speciality: /^(?:spec|speciali?ty|speciali[sz]ation)$/,
}
type Heading = keyof typeof HEADINGS

const headingsIn = (cells: string[]): Heading[] | undefined => {
  const words = cells.length === 1 ? (cells[0] ?? '').split(' ') : cells
  const all = words.map((cell) =>
    (Object.keys(HEADINGS) as Heading[]).find((key) => HEADINGS[key].test(folded(cell))),
  )
  return all[0] === 'name' && all.includes('score') && all.filter(Boolean).length > all.length / 2
    ? all.flatMap((one) => one ?? [])
    : undefined
}

/** Empty cells are not to be trusted, so words and figures are each taken in the order of their headings. */
const scoresIn = (cells: string[], headings: Heading[]): string | undefined => {
  const several = headings.lastIndexOf('name') > 0
  const items: { words: string[]; figures: string[] }[] = []
  for (const cell of cells) {
    const isFigure = /^\d+(?:\.\d)?(?: ?\+ ?\d+)?(?: ?\(\+?\d+\))?$/.test(cell)
    if (!items.length || (several && !isFigure && items.at(-1)?.figures.length))
      items.push({ words: [], figures: [] })
    items.at(-1)?.[isFigure ? 'figures' : 'words'].push(cell)
  }
  if (!items.length || items.some(({ words, figures }) => !words.length || !figures.length)) return undefined
  const order = headings.filter((one) => one === 'score' || one === 'xp')
  return items
    .map(({ words: [name, speciality], figures }) => {
      const xp = figures.length > 1 ? figures[order.indexOf('xp')] : undefined
      const score = figures[order.indexOf('score')] ?? figures[0]
      return `${name} ${score}${xp ? ` (${xp})` : ''}${speciality ? ` (${speciality})` : ''},`
    })
    .join(' ')
}

export const withoutColumns = (lines: Line[]): Line[] => {
  let headings: Heading[] | undefined
  return lines.flatMap(({ line, text }) => {
    const cells = text.length < 2000 ? cellsOf(text) : []
    const [first = '', ...others] = cells
    const opens = cells.length && text.length < 200 && headingsIn(cells)
    if (opens) {
      headings = opens
      return { line, text: /^abil|^skill/i.test(first) ? 'Abilities:' : /^name/i.test(first) ? '' : 'Arts:' }
    }
    if (!cells.length) return /^[\s|:-]*\|[\s|:-]*$/.test(text) ? [] : { line, text }
    const scores = headings && !labelNamed(first) && scoresIn(cells, headings)
    if (scores) return { line, text: scores }
    headings = undefined
    // "Age | 30 | Size | 0"
    if (!others.length || !labelNamed(first) || !/[\t|]/.test(text.trim()) || others.every(labelNamed))
      return { line, text }
    return cells
      .map((cell) => (labelNamed(cell) ? `\n${cell.replace(/:$/, '')}:` : cell))
      .join(' ')
      .trim()
      .split('\n')
      .map((piece) => ({ line, text: piece }))
  })
}
