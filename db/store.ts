import { asc, desc, eq, getTableColumns, getTableName, lte, type SQL } from 'drizzle-orm'
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3'
import { randomInt } from 'node:crypto'
import { type BigIntStats, statSync } from 'node:fs'
import { Refusal } from '#shared/refusal'
import { journalOf, nonceOf, UNFINISHED } from './crash-journal'
import { brokenPages, garbledRows } from './damage'
import { lastSave, type Save } from './identity'
import { isReadOnly } from './open'
import type { RawRow, RowId } from './rows'
import { drafts, steps } from './schema'
import type { Connection } from './sqlite'
import { TableReader } from './table-reader'
import type { RowOf, SagaTable, Tables } from './tables'

/** A row as it was, or null if there was none. */
type Image = [table: string, id: RowId, row: RawRow | null]

/** The rows that have been written since a save. */
export interface Changes {
  since: Save | undefined
  rows: [table: string, id: RowId][]
}

const UNDO_DEPTH = 1000

const readOnly = (path = ''): Refusal =>
  new Refusal(
    `${path} is read-only, or its folder is. Nothing was changed. Allow writing there, or work in a copy.`,
  )

/** The one write path. It notes each row before changing it, so every action can be undone without its rules. */
export class Store extends TableReader implements Tables {
  private readonly db: BetterSQLite3Database
  private images: Map<string, Image> | null = null
  private written: { values(): Iterable<Image> } = []
  private isReading = false
  /** The file as this connection last left it. */
  private left: BigIntStats | undefined

  /** The save before the present transaction, and the rows that it has written. */
  private since: Save | undefined
  private touched: Changes['rows'] = []
  private changes: Changes = { since: undefined, rows: [] }

  /** `path` is the saga's file. If the connection is to a copy in memory, the file is read-only. */
  constructor(
    readonly client: Connection,
    private readonly path?: string,
  ) {
    super(client)
    this.left = this.stats()
    this.db = drizzle({ client })
  }

  get isReadOnly(): boolean {
    return this.path !== undefined && this.client.memory
  }

  get hasChanges(): boolean {
    return this.changes.rows.length > 0
  }

  /** What has been committed since this was last asked. */
  takeChanges(): Changes {
    const { changes } = this
    this.changes = { since: undefined, rows: [] }
    return changes
  }

  act<T>(work: () => { label: string | null; value: T }): T {
    const run = (): T => {
      const images = (this.images = new Map<string, Image>())
      this.written = images
      const { label, value } = work()
      if (label !== null && images.size) this.keepStep(label, [...images.values()])
      return value
    }
    try {
      return this.writing(run)
    } finally {
      this.images = null
    }
  }

  /** Reads under one lock, where each row would take its own. A write from within lets go of it first. */
  reading<T>(work: () => T): T {
    this.statement('BEGIN').run()
    this.isReading = true
    try {
      return work()
    } finally {
      this.stopReading()
    }
  }

  put<Table extends SagaTable>(table: Table, rows: readonly RowOf<Table>[]): void {
    const name = getTableName(table)
    const columns = Object.entries(getTableColumns(table))
    const writer = this.rows.writer(
      name,
      columns.map(([, column]) => column.name),
    )
    for (const row of rows) {
      const values: RawRow = row
      this.note(name, row.id)
      this.touch(name, row.id)
      writer.run(columns.map(([key, column]) => column.mapToDriverValue(values[key])))
    }
  }

  remove(table: SagaTable, ids: readonly RowId[]): void {
    const name = getTableName(table)
    for (const id of ids) {
      this.note(name, id)
      this.write(name, id, null)
    }
  }

  lastWritten(table: SagaTable): RowId[] {
    const name = getTableName(table)
    return [...this.written.values()].filter((image) => image[0] === name).map(([, id]) => id)
  }

  pending(direction: 'undo' | 'redo'): string | null {
    return this.nextStep(direction)?.label ?? null
  }

  undoOrRedo(direction: 'undo' | 'redo'): string | null {
    return this.writing(() => {
      const step = this.nextStep(direction)
      if (!step) return null
      const kept = this.db.select({ rows: steps.rows }).from(steps).where(eq(steps.id, step.id)).get()
      const images: Image[] = JSON.parse(kept?.rows ?? '[]')
      this.written = images
      const present = images.map(([table, id]) => this.imageOf(table, id))
      for (const [table, id, row] of images) this.write(table, id, row)
      this.touch('steps', step.id)
      this.db
        .update(steps)
        .set({ undone: direction === 'undo', rows: JSON.stringify(present) })
        .where(eq(steps.id, step.id))
        .run()
      return step.label
    })
  }

  draft(id: string): unknown {
    return this.db.select().from(drafts).where(eq(drafts.id, id)).get()?.draft
  }

  keepDraft(id: string, draft: unknown): void {
    const row = { id, draft: JSON.stringify(draft) }
    if (this.rows.get('drafts', id)?.draft !== row.draft) this.writing(() => this.write('drafts', id, row))
  }

  foreignVersion(): number {
    return Number(this.client.pragma('data_version', { simple: true }))
  }

  /** What another program has done to the file. SQLite notices only those that go through SQLite. */
  fate(): 'untouched' | 'written' | 'replaced' {
    const now = this.stats()
    if (!now || now.ino !== this.left?.ino) return 'replaced'
    if (this.path && isReadOnly(this.path) !== this.isReadOnly) return 'written'
    return now.mtimeNs === this.left.mtimeNs && now.size === this.left.size ? 'untouched' : 'written'
  }

  /** What is wrong with the file's pages or, if they are sound, with its rows. */
  damage(): string[] {
    const broken = brokenPages(this.client)
    return broken.length ? broken : garbledRows(this.client)
  }

  close(): void {
    this.client.close()
  }

  private stopReading(): void {
    if (this.isReading && this.client.inTransaction) this.statement('ROLLBACK').run()
    this.isReading = false
  }

  private stats(): BigIntStats | undefined {
    return this.path ? statSync(this.path, { bigint: true, throwIfNoEntry: false }) : undefined
  }

  /** One transaction. One within another, such as a preview within a command, is part of the outer save. */
  private writing<T>(work: () => T): T {
    this.stopReading()
    const [isOuter, before] = [!this.client.inTransaction, this.touched.length]
    const run = this.client.transaction(() => {
      const value = work()
      if (isOuter && this.isReadOnly && this.touched.length) throw readOnly(this.path)
      return value
    })
    try {
      const value = run.immediate()
      if (isOuter && this.touched.length) {
        const since = this.hasChanges ? this.changes.since : this.since
        this.changes = { since, rows: this.changes.rows.concat(this.touched.splice(0)) }
      }
      return value
    } catch (error) {
      this.touched.length = before
      throw error
    } finally {
      const now = this.stats()
      if (now?.ino === this.left?.ino) this.left = now
    }
  }

  private nextStep(direction: 'undo' | 'redo'): { id: number; label: string } | undefined {
    return this.db
      .select({ id: steps.id, label: steps.label })
      .from(steps)
      .where(eq(steps.undone, direction === 'redo'))
      .orderBy(direction === 'undo' ? desc(steps.id) : asc(steps.id))
      .limit(1)
      .get()
  }

  private keepStep(label: string, images: Image[]): void {
    const drop = (which: SQL): { id: number }[] =>
      this.db.delete(steps).where(which).returning({ id: steps.id }).all()
    const undone = drop(eq(steps.undone, true))
    const kept = this.db
      .insert(steps)
      .values({ label, undone: false, rows: JSON.stringify(images) })
      .returning({ id: steps.id })
      .get()
    for (const { id } of [...undone, kept, ...drop(lte(steps.id, kept.id - UNDO_DEPTH))])
      this.touch('steps', id)
  }

  private imageOf(table: string, id: RowId): Image {
    return [table, id, this.rows.get(table, id)]
  }

  private note(table: string, id: RowId): void {
    if (!this.images) throw new Error('A write outside a command')
    const key = `${table} ${id}`
    if (!this.images.has(key)) this.images.set(key, this.imageOf(table, id))
  }

  private write(table: string, id: RowId, row: RawRow | null): void {
    this.touch(table, id)
    this.rows.set(table, id, row)
  }

  /** The first row that a transaction touches makes it a save, marked with the number of its journal. */
  private touch(table: string, id: RowId): void {
    if (!this.touched.length) {
      this.since = lastSave(this.client)
      const save = { id: (this.since?.id ?? 0) + 1, mark: UNFINISHED }
      // There is no journal until something has been written.
      this.rows.set('saves', save.id, save)
      const mark = this.client.memory ? randomInt(2 ** 32) : nonceOf(journalOf(this.client.name))
      this.rows.set('saves', save.id, { ...save, mark })
      this.touched.push(['saves', save.id])
    }
    this.touched.push([table, id])
  }
}
