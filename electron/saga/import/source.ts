import Papa from 'papaparse'
import type { Actors } from '#import/foundry/actors'
import type { Pages } from '#import/pages'
import { readBlock } from '#import/statblock/read'
import { meaningsFor } from '#import/tables/columns'
import { ledgerReaders } from '#import/tables/ledger'
import { libraryReader } from '#import/tables/library'
import { logReader } from '#import/tables/log'
import { readRows, type RowReader, standingAlone, unsureCells } from '#import/tables/records'
import { rosterReader } from '#import/tables/roster'
import type { Table } from '#import/tables/table'
import { sourcesReader, stockReader } from '#import/tables/vis'
import type { Remark, SourceReview, TableKind, TableReview, Verdict } from '#shared/contract/imports'
import { capitalised } from '#shared/words'
import { type IncomingBlock, enterBlocks } from './blocks'
import { enterBooks } from './books'
import { enterDrafts, listsOf } from './draft-entries'
import { type Incoming, inOrder, type Intake } from './intake'
import { enterLedger } from './ledger'
import { enterLog } from './log'
import type { Unreadable } from './notes'
import { enterOtherBooks } from './other-books'
import { personVerdict } from './people'
import { enterRoster } from './roster'
import { enterStock, enterVisSources } from './vis'

/** People come before the vis that they own, and books before the seasons in which they are read. */
export const STAGES = [
  'history',
  'blocks',
  'roster',
  'drafts',
  'library',
  'sources',
  'ledger',
  'stock',
  'log',
] as const

export interface Prepared {
  review: Omit<SourceReview, 'doubts' | 'gone'>
  /** Each enters one kind of thing, and fills in the review's verdicts. */
  stages: Partial<Record<(typeof STAGES)[number], () => void>>
  /** The rows that could not be entered, once the stages have run. */
  unreadable?(): Unreadable[]
  /** Those that the rest is built on, so that none of them can wait. */
  whole?: Verdict[]
}

const asText = (cells: string[]): string => Papa.unparse([cells], { delimiter: '\t' })

/** Reads a source's rows. Nothing is entered until its stages are run. */
export const preparePages = (
  intake: Intake,
  { text, pages, blocks, tables, drafts, unread, doubts, covenant }: Pages,
): Prepared => {
  const { now, saga } = intake
  const { name, neighbour, corrections = {} } = intake.source
  const opens = saga.info.yearOpens
  const people = blocks.map((block, at): IncomingBlock => {
    const correction = corrections[at] ?? {}
    const verdict = personVerdict(block, correction.name || block.name)
    intake.warn(verdict, !correction.name && block.doubt)
    const read: IncomingBlock['read'] = ({ rules }) => readBlock({ ...block, name: verdict.name }, rules)
    return { read, correction, verdict, hidden: block.hidden }
  })
  const parts: SourceReview['parts'] = people.map(({ verdict }) => verdict)
  const noted: Remark[] = []
  for (const doubt of doubts) intake.warn(doubt, doubt.text)

  const stage = <Item>(
    kind: TableKind,
    reader: (table: Table) => RowReader<Item>,
    enter: (intake: Intake, incomingRows: Incoming<Item>[]) => void,
  ): (() => void) => {
    const incomingRows: Incoming<Item>[] = []
    for (const [place, table] of tables.entries()) {
      if (table.kind !== kind) continue
      const [at, { line, file, tab, columns }] = [blocks.length + place, table]
      for (const doubt of table.doubts ?? []) intake.warn(table, doubt)
      const rows = readRows(table, corrections[at]?.asNotes ?? [], reader(table)).map(
        ({ row, read, under, secret }) => {
          const { line, cells, hidden } = row
          const verdict: TableReview['rows'][number] = {
            line,
            file,
            cells,
            unsure: unsureCells(table, { row, read }),
            fate: 'note',
            reading: 'Kept as a note',
          }
          const words = cells.filter((cell, across) => cell && columns[across]?.meaning !== 'secret')
          if ('item' in read) incomingRows.push({ item: read.item, verdict, under, tab, hidden, secret })
          if ('passed' in read) Object.assign(verdict, { fate: 'passed', reading: read.passed })
          if ('problem' in read)
            Object.assign(verdict, { fate: 'problem', reading: capitalised(read.problem) })
          if ('note' in read && words.length)
            noted.push({ line, file, text: words.join(' | '), secret: hidden })
          if (secret && !(kind === 'roster' && 'item' in read))
            noted.push({ line, file, text: [...words.slice(0, 2), secret].join(' | '), secret: true })
          for (const doubt of [row.doubt, read.doubt]) intake.warn(verdict, doubt)
          return verdict
        },
      )
      parts[at] = {
        type: 'table',
        line,
        file,
        kind,
        list: table.list,
        columns,
        choices: meaningsFor(kind),
        rows,
      }
    }
    return () => void (incomingRows.length && enter(intake, incomingRows))
  }

  const { incomingRows, lists } = listsOf(drafts)
  const stages = {
    drafts: () => enterDrafts(intake, incomingRows, now),
    blocks: () => void (people.length && enterBlocks(intake, people)),
    roster: stage('roster', (table) => rosterReader(table, now, opens), enterRoster),
    library: stage('library', libraryReader, neighbour ? enterOtherBooks(covenant || name) : enterBooks),
    sources: stage('sources', sourcesReader, enterVisSources),
    ledger: stage('ledger', ledgerReaders(opens), enterLedger),
    stock: stage('stock', (table) => stockReader(table, now, opens), enterStock),
    log: stage('log', (table) => logReader(table, opens), enterLog),
  }
  parts.push(...lists)
  const unreadable = (): Unreadable[] =>
    parts.flatMap((part, at): Unreadable[] => {
      const [block, table] = [blocks[at], tables[at - blocks.length]]
      if (block && part.type === 'person' && part.fate === 'problem') {
        const text = [part.name, ...block.sections.map(({ printed }) => printed)].join('\n')
        return [{ heading: '', text, cause: part.reading, hidden: block.hidden }]
      }
      if (!table || part.type !== 'table' || !part.rows.some(({ fate }) => fate === 'problem')) return []
      const { headings, rows } = standingAlone(table)
      const heading = [...table.above.filter((title) => title.length < 80), asText(headings)].join('\n')
      return part.rows.flatMap(({ fate, reading }, down) =>
        fate === 'problem'
          ? { heading, text: asText(rows[down] ?? []), cause: reading, hidden: table.rows[down]?.hidden }
          : [],
      )
    })
  return {
    review: { name, text, pages, covenant, parts, unread: inOrder([...unread, ...noted]) },
    stages,
    unreadable,
  }
}

export const prepareActors = (intake: Intake, actors: Actors): Prepared => {
  const { name, corrections = {} } = intake.source
  const people = actors.people.map(({ read, ...actor }, at): IncomingBlock => {
    const correction = corrections[at] ?? {}
    return { read, correction, verdict: personVerdict(actor, correction.name || actor.name) }
  })
  const roster = actors.roster.map(({ line, item }) => ({
    item,
    verdict: { line, fate: 'new', reading: '' } as Verdict,
  }))
  const { incomingRows, lists } = listsOf(actors.drafts)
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
      blocks: () => void (people.length && enterBlocks(intake, people)),
      roster: () => void (roster.length && enterRoster(intake, roster)),
      drafts: () => enterDrafts(intake, incomingRows, intake.now),
    },
    whole: people.map(({ verdict }) => verdict),
  }
}
