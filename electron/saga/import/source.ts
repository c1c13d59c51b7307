import type { Actors } from '#import/foundry/actors'
import type { Pages } from '#import/source'
import { readBlock } from '#import/statblock/read'
import { meaningsFor } from '#import/tables/columns'
import { libraryReader } from '#import/tables/library'
import { logReader } from '#import/tables/log'
import { readRows, type RowReader } from '#import/tables/records'
import { rosterReader } from '#import/tables/roster'
import type { Table } from '#import/tables/table'
import { ledgerReader, sourcesReader, stockReader } from '#import/tables/vis'
import type { Source, SourceReview, TableKind, TableReview, Verdict } from '#shared/contract/imports'
import { capitalised } from '#shared/words'
import { enterBooks } from './books'
import { type Arrival, inOrder, type Intake } from './intake'
import { enterDeeds, listsOf } from './deeds'
import { enterLog } from './log'
import { type BlockArrival, enterBlocks, enterRoster, personVerdict } from './people'
import { enterLedger, enterStock, enterVisSources } from './vis'

/** People come before the vis that they own, and books before the seasons in which they are read. */
export const STAGES = [
  'history',
  'blocks',
  'roster',
  'deeds',
  'library',
  'sources',
  'ledger',
  'stock',
  'log',
] as const

export interface Prepared {
  review: SourceReview
  /** Each enters one kind of thing, and fills in the review's verdicts. */
  stages: Partial<Record<(typeof STAGES)[number], () => void>>
}

/** Reads a source's rows. Nothing is entered until its stages are run. */
export const preparePages = (
  intake: Intake,
  { name, corrections = {} }: Source,
  { text, blocks, tables, unread }: Pages,
): Prepared => {
  const { now, saga } = intake
  const opens = saga.info.yearOpens
  const people = blocks.map((block, at): BlockArrival => {
    const correction = corrections[at] ?? {}
    const verdict = personVerdict(block, correction.name || block.name)
    return { read: ({ rules }) => readBlock({ ...block, name: verdict.name }, rules), correction, verdict }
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
            file: table.file,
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
        file: table.file,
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
    .map(({ line, file, cells }) => ({ line, file, text: cells.filter(Boolean).join(' | ') }))
  return {
    review: { name, text, parts, unread: inOrder([...unread, ...noted]) },
    stages,
  }
}

export const prepareActors = (
  intake: Intake,
  { name, corrections = {} }: Source,
  actors: Actors,
): Prepared => {
  const people = actors.people.map(({ read, ...actor }, at): BlockArrival => {
    const correction = corrections[at] ?? {}
    return { read, correction, verdict: personVerdict(actor, correction.name || actor.name) }
  })
  const roster = actors.roster.map(({ line, item }) => ({
    item,
    verdict: { line, fate: 'new', reading: '' } as Verdict,
  }))
  const { arrivals, lists } = listsOf(actors.deeds)
  const rows = roster.map(({ verdict }) => verdict)
  const inhabitants = { type: 'list', one: 'inhabitant', many: 'inhabitants', rows } as const
  return {
    review: {
      name,
      text: '',
      takenFor: actors.takenFor,
      parts: [...people.map(({ verdict }) => verdict), ...(rows.length ? [inhabitants] : []), ...lists],
      unread: actors.unread,
    },
    stages: {
      blocks: () => enterBlocks(intake, people),
      roster: () => enterRoster(intake, roster),
      deeds: () => enterDeeds(intake, arrivals, intake.now),
    },
  }
}
