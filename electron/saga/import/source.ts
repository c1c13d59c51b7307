import type { Contents } from '#import/source'
import { meaningsFor } from '#import/tables/columns'
import { libraryReader } from '#import/tables/library'
import { logReader } from '#import/tables/log'
import { readRows, type RowReader } from '#import/tables/records'
import { rosterReader } from '#import/tables/roster'
import type { Table } from '#import/tables/table'
import { ledgerReader, sourcesReader, stockReader } from '#import/tables/vis'
import type { PersonReview, Source, SourceReview, TableKind, TableReview } from '#shared/contract/imports'
import { capitalised } from '#shared/words'
import { enterBooks } from './books'
import type { Arrival, Intake } from './intake'
import { enterLog } from './log'
import { enterBlocks, enterRoster } from './people'
import { enterLedger, enterStock, enterVisSources } from './vis'

/** People come before the vis that they own, and books before the seasons in which they are read. */
export const STAGES = ['blocks', 'roster', 'library', 'sources', 'ledger', 'stock', 'log'] as const

export interface Prepared {
  review: SourceReview
  /** Each enters one kind of thing, and fills in the review's verdicts. */
  stages: Record<(typeof STAGES)[number], () => void>
}

/** Reads a source's rows. Nothing is entered until its stages are run. */
export const prepare = (
  intake: Intake,
  { name, corrections = {} }: Source,
  { text, blocks, tables, unread }: Exclude<Contents, { json: unknown }>,
): Prepared => {
  const { now, saga } = intake
  const opens = saga.info.yearOpens
  const people = blocks.map((block, at) => {
    const correction = corrections[at] ?? {}
    const verdict: PersonReview = {
      ...{ type: 'person', line: block.line, fate: 'new', reading: '', name: correction.name || block.name },
      ...{ kind: 'grog', differs: false, figures: [], totals: [], notes: '' },
    }
    return { block, correction, verdict }
  })
  const parts: SourceReview['parts'] = people.map(({ verdict }) => verdict)

  const stage = <Item>(
    kind: TableKind,
    reader: (table: Table) => RowReader<Item>,
    enter: (intake: Intake, arrivals: Arrival<Item>[]) => void,
  ): (() => void) => {
    const arrivals: Arrival<Item>[] = []
    for (const [at, table] of tables.entries()) {
      if (table.kind !== kind) continue
      const rows = readRows(table, corrections[at]?.asNotes ?? [], reader(table)).map(
        ({ row: { line, cells }, read }) => {
          const verdict: TableReview['rows'][number] = {
            line,
            cells,
            fate: 'note',
            reading: 'Kept as a note',
          }
          if ('item' in read)
            arrivals.push({ item: read.item, verdict: Object.assign(verdict, { fate: 'new' }) })
          if ('passed' in read) Object.assign(verdict, { fate: 'passed', reading: read.passed })
          if ('problem' in read)
            Object.assign(verdict, { fate: 'problem', reading: capitalised(read.problem) })
          return verdict
        },
      )
      parts[at] = {
        type: 'table',
        line: table.line,
        kind,
        columns: table.columns,
        choices: meaningsFor(kind),
        rows,
      }
    }
    return () => void (arrivals.length && enter(intake, arrivals))
  }

  const stages = {
    blocks: () => void (people.length && enterBlocks(intake, people)),
    roster: stage('roster', (table) => rosterReader(table, now, opens), enterRoster),
    library: stage('library', libraryReader, enterBooks),
    sources: stage('sources', sourcesReader, enterVisSources),
    ledger: stage('ledger', (table) => ledgerReader(table, opens), enterLedger),
    stock: stage('stock', (table) => stockReader(table, now, opens), enterStock),
    log: stage('log', (table) => logReader(table, opens), enterLog),
  }
  const noted = parts
    .flatMap((part) => (part.type === 'table' ? part.rows : []))
    .filter(({ fate }) => fate === 'note')
    .map(({ line, cells }) => ({ line, text: cells.filter(Boolean).join(' | ') }))
  return {
    review: { name, text, parts, unread: [...unread, ...noted].sort((a, b) => a.line - b.line) },
    stages,
  }
}
