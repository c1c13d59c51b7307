import { inflateSync } from 'node:zlib'
import { fromBase32 } from '@exodus/bytes/base32.js'
import { Coded, ORDER_LIMITS, ORDER_MARKS } from '#shared/orders'
import { folded } from '#shared/words'
import { clipped, MEGABYTE, squeezed } from '../text'

/** Finds the orders that turn files wrote in a text, however a chat has wrapped, quoted or curled it. */

export interface CodedOrders {
  sent: Coded[]
  problems: string[]
  /** What is left, with each line where it was. */
  rest: string
}

const { heading, opens, closes } = ORDER_MARKS
const HEADING = heading.replaceAll(' ', '\\s+')
const PARTS = new RegExp(`(?=${HEADING})|(?<=\\b${closes}\\b)`)
const CODE = new RegExp(`\\b${opens}\\b([^]*?)(?:(\\b${closes}\\b)|$)`)
const AGAIN = 'Ask for them again, from the first line to the last.'

const blanked = (text: string): string => text.replace(/[^\n]/g, ' ')

/** Undefined if the code is not whole. */
const decoded = (code: string): unknown => {
  try {
    const bytes = fromBase32(code.replace(/[^a-z\d]/gi, '').toUpperCase())
    return JSON.parse(inflateSync(bytes, { maxOutputLength: ORDER_LIMITS.megabytes * MEGABYTE }).toString())
  } catch {
    return undefined
  }
}

/** Takes these lines out of a text, going by their letters alone, and tells which are not there. */
const without = (text: string, lines: readonly string[]): { rest: string; missing: string[] } => {
  const lettersOf = (words: string): string => folded(words).replaceAll(' ', '')
  const signs = [...text]
  const places = signs.flatMap((sign, place) =>
    lettersOf(sign)
      .split('')
      .map(() => place),
  )
  const letters = signs.map(lettersOf).join('')
  let from = 0
  const missing = lines.filter((line) => {
    const wanted = [...line].map(lettersOf).join('')
    const at = letters.indexOf(wanted, from)
    if (at < 0) return true
    from = at + wanted.length
    for (let place = places[at] ?? 0; place <= (places[from - 1] ?? -1); place++)
      if (signs[place] !== '\n') signs[place] = ' '
    return false
  })
  return { rest: signs.join(''), missing }
}

/** A part runs from a heading or the end of a code, to the next of either. */
const readPart = (part: string): [Coded, rest: string] | string | undefined => {
  const isHeaded = new RegExp(`^${HEADING}`).test(part)
  const [, name] = (isHeaded && /\bfrom ([^,]{1,60}),/.exec(squeezed(part.slice(0, 200)))) || []
  const whose = name ? `${name}’s orders` : 'Some orders'
  const found = CODE.exec(part)
  if (!found && !isHeaded)
    return part.endsWith(closes) ? `${whose} are cut off: their beginning is missing. ${AGAIN}` : undefined
  if (!found?.[2]) return `${whose} are cut off: the code at their end is not whole. ${AGAIN}`
  const json = decoded(found[1] ?? '')
  if (json === undefined)
    return `${whose} are damaged or cut off: a part of their code is missing or changed. ${AGAIN}`
  const { data: coded } = Coded.safeParse(json)
  if (!coded) return `${whose} cannot be read by this version of Saga Keeper. Send a new turn file.`
  const { rest, missing } = without(part.slice(0, found.index), [
    coded.heading,
    ...coded.lines,
    `Note: ${coded.note}`,
  ])
  const changed = coded.lines.filter((line) => missing.includes(line))
  // The code by itself is whole.
  if (changed.length && (isHeaded || changed.length < coded.lines.length))
    return `${whose} were changed or cut after the turn file wrote them: the line “${clipped(changed[0] ?? '', 80)}” is not there. Ask for them again, or delete their first line and their code, to take the lines as typed.`
  return [coded, rest + blanked(found[0])]
}

export const findCodedOrders = (text: string): CodedOrders => {
  const sorted: CodedOrders = { sent: [], problems: [], rest: '' }
  for (const part of text.split(PARTS)) {
    const read = readPart(part)
    if (typeof read === 'string') sorted.problems.push(read)
    else if (read) sorted.sent.push(read[0])
    // The lines of orders that are refused must not be taken for lines typed by hand.
    sorted.rest += typeof read === 'string' ? blanked(part) : (read?.[1] ?? part)
  }
  return sorted
}
