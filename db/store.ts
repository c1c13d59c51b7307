import type { Statement } from 'better-sqlite3'
import { asc, desc, eq, getTableColumns, getTableName, lte } from 'drizzle-orm'
import { type BetterSQLite3Database, drizzle } from 'drizzle-orm/better-sqlite3'
import { type BigIntStats, statSync } from 'node:fs'
import { brokenPages, garbledRows } from './damage'
import { drafts, type SAGA_TABLES, steps } from './schema'
import type { Connection } from './sqlite'

export type SagaTable = (typeof SAGA_TABLES)[keyof typeof SAGA_TABLES]
type RowId = string | number
type RawRow = Record<string, unknown>
/** A row as it was, or null if there was none. */
type Image = [table: string, id: RowId, row: RawRow | null]

const UNDO_DEPTH = 1000

const statsOf = (path: string): BigIntStats | undefined =>
  statSync(path, { bigint: true, throwIfNoEntry: false })

/** The one write path. It notes each row before changing it, so every action can be undone without its rules. */
export class Store {
  readonly read: Pick<BetterSQLite3Database, 'select'>
  private readonly db: BetterSQLite3Database
  private readonly statements = new Map<string, Statement>()
  private images: Map<string, Image> | null = null
  private written: { values(): Iterable<Image> } = []
  private isReading = false
  /** The file as this connection last left it. */
  private left: BigIntStats | undefined

  constructor(readonly client: Connection) {
    this.left = statsOf(client.name)
    this.read = this.db = drizzle({ client })
  }

  /** A prepared statement, for reads that are too hot for the query builder. */
  statement(sql: string): Statement {
    const statement = this.statements.get(sql) ?? this.client.prepare(sql)
    this.statements.set(sql, statement)
    return statement
  }

  /** Runs `work` as one transaction and one step of Undo. Without a label the step is not kept. */
  act<T>(work: () => { label: string | null; value: T }): T {
    const run = this.client.transaction(() => {
      const images = (this.images = new Map<string, Image>())
      this.written = images
      const { label, value } = work()
      if (label !== null && images.size) this.keepStep(label, [...images.values()])
      return value
    })
    try {
      return this.writing(run.immediate)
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

  /** Inserts or replaces whole rows. */
  put<Table extends SagaTable>(table: Table, rows: readonly Table['$inferSelect'][]): void {
    const name = getTableName(table)
    const columns = Object.entries(getTableColumns(table))
    for (const row of rows) {
      const values: RawRow = row
      this.note(name, row.id)
      this.write(
        name,
        row.id,
        Object.fromEntries(
          columns.map(([key, column]) => [column.name, column.mapToDriverValue(values[key])]),
        ),
      )
    }
  }

  remove(table: SagaTable, ids: readonly RowId[]): void {
    const name = getTableName(table)
    for (const id of ids) {
      this.note(name, id)
      this.write(name, id, null)
    }
  }

  /** The ids of the rows of a table that the last action, Undo or Redo wrote, even if it was rolled back. */
  lastWritten(table: SagaTable): RowId[] {
    const name = getTableName(table)
    return [...this.written.values()].filter((image) => image[0] === name).map(([, id]) => id)
  }

  /** The label of the step that Undo or Redo would take. */
  pending(direction: 'undo' | 'redo'): string | null {
    return this.nextStep(direction)?.label ?? null
  }

  /** Undoes or redoes one step, by swapping its rows with the saga's. Returns its label. */
  travel(direction: 'undo' | 'redo'): string | null {
    const run = this.client.transaction(() => {
      const step = this.nextStep(direction)
      if (!step) return null
      const kept = this.db.select({ rows: steps.rows }).from(steps).where(eq(steps.id, step.id)).get()
      const images: Image[] = JSON.parse(kept?.rows ?? '[]')
      this.written = images
      const present = images.map(([table, id]) => this.imageOf(table, id))
      for (const [table, id, row] of images) this.write(table, id, row)
      this.db
        .update(steps)
        .set({ undone: direction === 'undo', rows: JSON.stringify(present) })
        .where(eq(steps.id, step.id))
        .run()
      return step.label
    })
    return this.writing(run.immediate)
  }

  draft(id: string): unknown {
    return this.db.select().from(drafts).where(eq(drafts.id, id)).get()?.draft
  }

  /** Drafts stand outside Undo. */
  keepDraft(id: string, draft: unknown): void {
    this.writing(() =>
      this.db
        .insert(drafts)
        .values({ id, draft })
        .onConflictDoUpdate({ target: drafts.id, set: { draft } })
        .run(),
    )
  }

  /** Changes when another connection commits, and not for our own writes. */
  foreignVersion(): number {
    return Number(this.client.pragma('data_version', { simple: true }))
  }

  /** What another program has done to the file. SQLite notices only those that go through SQLite. */
  fate(): 'untouched' | 'written' | 'replaced' {
    const now = statsOf(this.client.name)
    if (!now || now.ino !== this.left?.ino) return 'replaced'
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

  private writing<T>(work: () => T): T {
    this.stopReading()
    try {
      return work()
    } finally {
      const now = statsOf(this.client.name)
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
    this.db.delete(steps).where(eq(steps.undone, true)).run()
    const { lastInsertRowid } = this.db
      .insert(steps)
      .values({ label, undone: false, rows: JSON.stringify(images) })
      .run()
    this.db
      .delete(steps)
      .where(lte(steps.id, Number(lastInsertRowid) - UNDO_DEPTH))
      .run()
  }

  private imageOf(table: string, id: RowId): Image {
    const row = this.statement(`SELECT * FROM ${quoted(table)} WHERE id = ?`).get(id) as RawRow | undefined
    return [table, id, row ?? null]
  }

  private note(table: string, id: RowId): void {
    if (!this.images) throw new Error('A write outside a command')
    const key = `${table} ${id}`
    if (!this.images.has(key)) this.images.set(key, this.imageOf(table, id))
  }

  private write(table: string, id: RowId, row: RawRow | null): void {
    if (!row) return void this.statement(`DELETE FROM ${quoted(table)} WHERE id = ?`).run(id)
    const columns = Object.keys(row)
    this.statement(
      `INSERT OR REPLACE INTO ${quoted(table)} (${columns.map(quoted).join()}) VALUES (${columns.map(() => '?').join()})`,
    ).run(Object.values(row))
  }
}

/** Names in the Undo history come from the file, so they are quoted like any other outside text. */
const quoted = (name: string): string => `"${name.replaceAll('"', '""')}"`
