import { parseSeason, parseSeasonName } from '#shared/season'
import { namesActivity } from '../activities'
import { gainIn, SEASON_COLUMNS } from '../lists/seasons'
import { isBlank, storyYearIn } from './cells'
import type { Row } from './grids'
import { columnsFor, type Table } from './table'

const isSeason = (cell = ''): boolean =>
  cell.length < 20 &&
  (!!parseSeasonName(cell) || (!!storyYearIn(cell) && parseSeason(cell, 'spring') !== undefined))

/** A log with the people down one side and the seasons along the other, as a row for each cell. */
export const seasonGrid = (all: Row[], above: string[]): Table | undefined => {
  const from = all.findIndex(({ cells }) => cells.filter(Boolean).length > 1)
  const [head, ...body] = all.slice(from)
  if (!head || !body.length) return undefined
  const across = head.cells.filter(isSeason).length > 1
  const years = head.cells.findIndex((cell) => /^year$/i.test(cell))
  const side = head.cells.findIndex((_, at) => at !== years)
  if (!across && !body.slice(0, 5).some(({ cells }) => isSeason(cells[side]))) return undefined
  let year = ''
  const rows = body.flatMap(({ line, cells }) => {
    year = cells[years] || year
    return head.cells.flatMap((heading, at) => {
      const [own = '', cell = ''] = [cells[side], cells[at]]
      if (at === side || at === years || !heading || isBlank(cell) || (across && !isSeason(heading)))
        return []
      const [name, when] = across ? [own, heading] : [heading, own]
      return { line, cells: [name, `${when} ${storyYearIn(when) ? '' : year}`.trim(), ...gainIn(cell)] }
    })
  })
  const played = rows.filter(({ cells: [, , activity = '', , xp] }) => xp || namesActivity(activity))
  const titles = [...above, ...all.slice(0, from).flatMap(({ cells }) => cells.filter(Boolean))]
  return played.length * 2 > rows.length
    ? {
        line: head.line,
        kind: 'log',
        list: true,
        above: titles,
        columns: columnsFor('log', SEASON_COLUMNS),
        rows,
      }
    : undefined
}
