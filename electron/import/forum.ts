import { squeezed } from './text'

/** BBCode, as forums have it, written as Markdown. Lines keep their numbers, unless a table has several rows to one. */

const TAG =
  /\[\/?(?:b|u|s|size|colou?r|font|url|quote|code|list|[ou]l|li|spoiler|details|center|left|right|indent|sup|sub|hr|tt|pre|table|t[rdh]|tbody|thead)(?:[= ][^[\]\n]{0,300})?\]/gi

const rowOf = (row: string): string =>
  `| ${row
    .split(/\[t[dh]\b[^[\]]{0,200}\]/i)
    .slice(1)
    .map((cell) => squeezed(cell.replace(TAG, '')).replaceAll('|', '\\|'))
    .join(' | ')} |`

const tableOf = (table: string): string => {
  const rows = table
    .split(/\[tr\b[^[\]]{0,200}\]/i)
    .slice(1)
    .map(rowOf)
  return rows.join('\n') + '\n'.repeat(Math.max(0, table.split('\n').length - rows.length))
}

export const fromForum = (text: string): string =>
  /\[\/(?:b|i|u|size|colou?r|url|quote|code|list|table|spoiler|h\d)\]/i.test(text)
    ? text
        .split(/(?=\[table\b)|(?<=\[\/table\])/i)
        .map((piece) => (/^\[table\b/i.test(piece) && /\[tr\b/i.test(piece) ? tableOf(piece) : piece))
        .join('')
        .replace(/\[img\b[^[\]]{0,200}\][^[\]]{0,2000}\[\/img\]|\[\/h\d\]|\[\/\*\]/gi, '')
        .replace(/\[h(\d)\]/gi, (_, depth: string) => `${'#'.repeat(Number(depth))} `)
        .replace(/\[\/?i\]/gi, '*')
        .replace(TAG, (tag) => (/^\[li\b/i.test(tag) ? '[*]' : ''))
        .replace(/^[ \t]{0,20}\[\*\] ?/gm, '- ')
        .replaceAll('[*]', '; ')
    : text
