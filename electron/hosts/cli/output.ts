import type { Download } from '#shared/contract/spec'
import { unprintableWarning } from '#shared/unprintable'

/** A saga's text is anyone's, and a terminal obeys control characters. */
const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, '')
const oneLine = (text: string): string => harmless(text.replace(/\s*[\n\r\t]\s*/g, ' ')).trim()

export const print = (...lines: string[]): void => console.log('%s', harmless(lines.join('\n')))

export const printJson = (value: unknown): void => console.log('%s', JSON.stringify(value, null, 2))

/** One line on standard error, where it stays out of a script's way. */
export const tell = (text: string): void => console.error('%s', oneLine(text))

export const warn = (warnings: readonly string[]): void => {
  for (const warning of new Set(warnings)) tell(`Warning: ${warning}`)
}

export const warnOfUnprintable = ({ unprintable }: Download): void =>
  warn(unprintable ? [unprintableWarning(unprintable)] : [])

export const NOTHING_CHANGED = 'This was a dry run: nothing was changed.'

export type Cell = string | number | null | undefined

/** Rows in aligned columns, with numbers to the right. */
export const table = (rows: readonly Cell[][]): string => {
  const texts = rows.map((row) => row.map((cell) => oneLine(String(cell ?? ''))))
  const columns = (texts[0] ?? []).map((_, column) => ({
    width: texts.reduce((widest, row) => Math.max(widest, row[column]?.length ?? 0), 0),
    numeric: rows.some((row) => typeof row[column] === 'number'),
  }))
  return texts
    .map((row) =>
      columns
        .map(({ width, numeric }, column) => (row[column] ?? '')[numeric ? 'padStart' : 'padEnd'](width))
        .join('  ')
        .trimEnd(),
    )
    .join('\n')
}
