import {
  type ColumnDef,
  columnFilteringFeature,
  createFilteredRowModel,
  createSortedRowModel,
  rowSortingFeature,
  tableFeatures,
  useTable,
} from '@tanstack/vue-table'
import { computed, type ComputedRef, type Ref, ref, watch } from 'vue'
import { alphabetical, matches } from '#shared/words'

type Value = string | number | null | undefined

export interface Column<Row> {
  label: string
  /** The name of the slot that draws its cells. */
  id?: string
  /** What it is sorted by, and what a cell shows unless `text` or a slot says otherwise. */
  value?: (row: Row) => Value
  /** What a cell shows, and the filter looks through. */
  text?: (row: Row) => Value
  /** Set to the right, and sorted from the highest. */
  number?: boolean
  /** Its cells name their rows. */
  heads?: boolean
  /** Its label is for screen readers only, as above a column of buttons. */
  unheaded?: boolean
  class?: string | ((row: Row) => unknown)
  width?: string
}

export const idOf = <Row>({ id, label }: Column<Row>): string => id ?? label
export const textOf = <Row>({ text, value }: Column<Row>, row: Row): Value => (text ?? value)?.(row)

const features = tableFeatures({
  columnFilteringFeature,
  rowSortingFeature,
  filteredRowModel: createFilteredRowModel(),
  sortedRowModel: createSortedRowModel(),
})

/** A column that is not drawn: all of a row's text, so that each typed word may match in another cell. */
const WORDS = ' words'

const compare = (a: Value, b: Value): number =>
  typeof a === 'number' && typeof b === 'number' ? a - b : alphabetical(`${a}`, `${b}`)

interface OrderedRows<Row> {
  ordered: ComputedRef<{ row: Row; index: number }[]>
  filter: Ref<string>
  sortOf: (column: Column<Row>) => 'ascending' | 'descending' | undefined
  /** One way, then the other, then as the rows were given. Blanks come last either way. */
  sortBy: (column: Column<Row>) => void
}

export const useOrderedRows = <Row extends object>(
  rows: () => readonly Row[],
  columns: Readonly<Ref<Column<Row>[]>>,
): OrderedRows<Row> => {
  const definitions = computed((): ColumnDef<typeof features, Row>[] => [
    ...columns.value.map((column): ColumnDef<typeof features, Row> => ({
      id: idOf(column),
      accessorFn: (row) => {
        const value = column.value?.(row)
        return value === '' || value === null ? undefined : value
      },
      sortFn: (a, b, id) => compare(a.getValue(id), b.getValue(id)),
      sortUndefined: 'last',
      sortDescFirst: Boolean(column.number),
    })),
    {
      id: WORDS,
      accessorFn: (row) => columns.value.map((column) => textOf(column, row)).join(' '),
      filterFn: (row, id, typed: string) => matches(row.getValue(id), typed),
    },
  ])
  // The table remembers each row's values, so new columns need the rows anew.
  const data = computed(() => (definitions.value.length ? [...rows()] : []))
  const table = useTable<typeof features, Row>({
    features,
    data,
    get columns() {
      return definitions.value
    },
  })

  const filter = ref('')
  watch(filter, (value) => table.setColumnFilters(value ? [{ id: WORDS, value }] : []))

  return {
    filter,
    ordered: computed(() =>
      table.getRowModel().rows.map(({ original, index }) => ({ row: original, index })),
    ),
    sortOf(column) {
      const sort = table.atoms.sorting.get().find(({ id }) => id === idOf(column))
      return sort && (sort.desc ? 'descending' : 'ascending')
    },
    sortBy: (column) => table.getColumn(idOf(column))?.toggleSorting(),
  }
}
