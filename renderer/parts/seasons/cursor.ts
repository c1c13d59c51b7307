import type { GridRow } from '#shared/views/seasons'

/** A cell by its person and its place in the year, so that it stays put when rows come and go. */
export interface Spot {
  who: string
  place: number
}

const PAGE = 10

/** Where a key takes the cursor. `Next` and `Previous` run on from row to row, past whoever is absent. */
export const moved = (rows: readonly GridRow[], { who, place }: Spot, key: string): Spot | undefined => {
  const row = rows.findIndex(({ id }) => id === who)
  const at = (toRow: number, toPlace: number): Spot => ({
    who: rows[Math.min(Math.max(toRow, 0), rows.length - 1)]?.id ?? who,
    place: Math.min(Math.max(toPlace, 0), 3),
  })
  const present = rows.flatMap(({ id, cells }, down) =>
    cells.flatMap(({ status }, across) =>
      status === 'absent' ? [] : { who: id, place: across, ahead: down - row || across - place },
    ),
  )
  const moves: Record<string, Spot> = {
    ArrowLeft: at(row, place - 1),
    ArrowRight: at(row, place + 1),
    ArrowUp: at(row - 1, place),
    ArrowDown: at(row + 1, place),
    PageUp: at(row - PAGE, place),
    PageDown: at(row + PAGE, place),
    Home: at(row, 0),
    End: at(row, 3),
    Next: present.find(({ ahead }) => ahead > 0) ?? { who, place },
    Previous: present.findLast(({ ahead }) => ahead < 0) ?? { who, place },
  }
  return moves[key]
}
