import { type Kind, KIND_NAMES } from '#shared/character'
import type { PersonRow } from '#shared/views/sheet'
import { alphabetical, matches } from '#shared/words'
import type { Column } from '../../../ui/table'

export const COLUMNS: Column<PersonRow>[] = [
  { label: 'Selected', id: 'tick', unheaded: true, width: '36px' },
  { label: 'Name', id: 'name', value: ({ name }) => name, heads: true, width: '20%' },
  { label: 'House or role', value: ({ title }) => title },
  { label: 'Player', value: ({ player }) => player },
  { label: 'Age', value: ({ age }) => age ?? '', number: true },
  { label: 'Decrepitude', value: ({ decrepitude }) => decrepitude || '', number: true },
  { label: 'Warping', value: ({ warping }) => warping || '', number: true },
  // A score stays on the line of its name.
  { label: 'Best at', value: ({ best }) => best.replace(/ (?=\d)/g, '\u00a0') },
]

const GROUPS: Record<Kind, string> = {
  magus: 'Magi',
  apprentice: 'Apprentices',
  companion: 'Companions',
  grog: 'Grogs',
  child: 'Children',
  familiar: 'Familiars',
  creature: 'Creatures and spirits',
}

export const markOf = ({ alive, offStage }: PersonRow): string =>
  alive ? (offStage ? 'off stage' : '') : 'dead'

export const found = (people: readonly PersonRow[], typed: string): PersonRow[] =>
  people.filter((one) =>
    matches([one.name, one.title, one.player, one.best, KIND_NAMES[one.kind], markOf(one)].join(' '), typed),
  )

export const bandOf = ({ kind }: PersonRow): string => GROUPS[kind]

/** By kind, and within a kind the living first. */
export const byKind = (people: readonly PersonRow[]): PersonRow[] =>
  Object.keys(GROUPS).flatMap((kind) =>
    people
      .filter((one) => one.kind === kind)
      .sort((a, b) => Number(b.alive) - Number(a.alive) || alphabetical(a.name, b.name)),
  )
