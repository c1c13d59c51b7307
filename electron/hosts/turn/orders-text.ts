import { toBase32 } from '@exodus/bytes/base32.js'
import { strToU8, zlibSync } from 'fflate'
import { type Coded, ORDER_MARKS } from '#shared/orders'

/** Lines to read, and under them a code of letters and digits alone, which no chat takes for formatting. */
export const ordersText = (coded: Coded): string => {
  const code = toBase32(zlibSync(strToU8(JSON.stringify(coded)), { level: 9 }), { padding: false })
  const words = code.toLowerCase().match(/.{1,32}/g) ?? []
  return [
    coded.heading,
    ...coded.lines,
    ...(coded.note.trim() ? [`Note: ${coded.note}`] : []),
    '',
    [ORDER_MARKS.opens, ...words, ORDER_MARKS.closes].join(' ').replace(/((?:\S+ ){2}\S+) /g, '$1\n'),
    '',
  ].join('\n')
}
