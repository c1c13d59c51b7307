import { type Kind, KIND_NAMES } from '#shared/character'
import type { PersonRow } from '#shared/views/sheet'
import { alphabetical, matches } from '#shared/words'

export interface Column {
  label: string
  of: (person: PersonRow) => string | number
  number?: boolean
}

export const NAME: Column = { label: 'Name', of: ({ name }) => name }

export const COLUMNS: Column[] = [
  NAME,
  { label: 'House or role', of: ({ title }) => title },
  { label: 'Player', of: ({ player }) => player },
  { label: 'Age', of: ({ age }) => age ?? '', number: true },
  { label: 'Decrepitude', of: ({ decrepitude }) => decrepitude || '', number: true },
  { label: 'Warping', of: ({ warping }) => warping || '', number: true },
  // A score stays on the line of its name.
  { label: 'Best at', of: ({ best }) => best.replace(/ (?=\d)/g, '\u00a0') },
]

const GROUPS: Record<Kind, string> = {
  magus: 'Magi',
  apprentice: 'Apprentices',
  companion: 'Companions',
  grog: 'Grogs',
  child: 'Children',
  creature: 'Creatures and spirits',
}

export const markOf = ({ alive, offStage }: PersonRow): string =>
  alive ? (offStage ? 'off stage' : '') : 'dead'

export const found = (people: readonly PersonRow[], typed: string): PersonRow[] =>
  people.filter((one) =>
    matches([one.name, one.title, one.player, one.best, KIND_NAMES[one.kind], markOf(one)].join(' '), typed),
  )

/** By kind; within a kind the living come first, in the column's order. */
export const grouped = (
  people: readonly PersonRow[],
  { of }: Column,
  descending: boolean,
): { title: string; members: PersonRow[] }[] => {
  const sorted = people.toSorted(
    (a, b) =>
      Number(b.alive) - Number(a.alive) || (descending ? -1 : 1) * alphabetical(`${of(a)}`, `${of(b)}`),
  )
  return Object.entries(GROUPS)
    .map(([kind, title]) => ({ title, members: sorted.filter((one) => one.kind === kind) }))
    .filter(({ members }) => members.length)
}
