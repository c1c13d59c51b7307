import { getTableColumns } from 'drizzle-orm'
import type { RowId } from './rows'
import { SAGA_TABLES } from './schema'
import type { Part, RowOf, SagaTable, Tables } from './tables'

export type SagaRows = { [Name in keyof typeof SAGA_TABLES]: readonly RowOf<(typeof SAGA_TABLES)[Name]>[] }

/** A row as it was, or undefined if there was none. */
type Image = [table: SagaTable, id: RowId, text: string | undefined]

interface Step {
  label: string
  images: Image[]
}

/** A saga's tables without SQLite, for a player's view and his turn file. Rows are kept as JSON text, as in a file. */
export class MemoryTables implements Tables {
  private readonly tables = new Map<SagaTable, Map<RowId, string>>()
  private readonly drafts = new Map<string, unknown>()
  private readonly steps: Record<'undo' | 'redo', Step[]> = { undo: [], redo: [] }
  private images?: Image[]
  private written: Image[] = []

  constructor(rows: SagaRows) {
    for (const [name, table] of Object.entries(SAGA_TABLES)) this.put(table, rows[name as keyof SagaRows])
  }

  all<Table extends SagaTable>(table: Table): RowOf<Table>[] {
    return this.some(table, [...this.textsOf(table).keys()])
  }

  some<Table extends SagaTable>(table: Table, ids: readonly RowId[]): RowOf<Table>[] {
    const texts = this.textsOf(table)
    return ids.flatMap((id) => texts.get(id) ?? []).map((text) => JSON.parse(text))
  }

  where<Table extends SagaTable>(
    table: Table,
    column: keyof RowOf<Table> & string,
    value: RowId,
  ): RowOf<Table>[] {
    const clue = `"${column}":${JSON.stringify(value)}`
    const likely = [...this.textsOf(table)].flatMap(([id, text]) => (text.includes(clue) ? id : []))
    return this.some(
      table,
      likely.sort((a, b) => (a < b ? -1 : 1)),
    ).filter((row) => row[column] === value)
  }

  parts<Table extends SagaTable>(
    table: Table,
    parts: readonly Part<Table>[],
    ids?: readonly RowId[],
  ): unknown[][] {
    return (ids ? this.some(table, ids) : this.all(table)).map((row) => [
      row.id,
      ...parts.map((keys) => keys.reduce<unknown>((whole, key) => Object(whole)[key] ?? null, row)),
    ])
  }

  holding<Table extends SagaTable>(table: Table, column: keyof RowOf<Table> & string, text: string): RowId[] {
    return this.all(table).flatMap((row) =>
      JSON.stringify(row[column]).includes(JSON.stringify(text)) ? row.id : [],
    )
  }

  act<T>(work: () => { label: string | null; value: T }): T {
    const images: Image[] = (this.images = this.written = [])
    try {
      const { label, value } = work()
      if (label !== null && images.length) {
        this.steps.undo.push({ label, images })
        this.steps.redo = []
      }
      return value
    } catch (error) {
      this.restore(images)
      throw error
    } finally {
      this.images = undefined
    }
  }

  put<Table extends SagaTable>(table: Table, rows: readonly RowOf<Table>[]): void {
    const columns = Object.keys(getTableColumns(table)) as (keyof RowOf<Table>)[]
    for (const row of rows) {
      const text = JSON.stringify(Object.fromEntries(columns.map((column) => [column, row[column]])))
      const image = this.write([table, row.id, text])
      this.images?.push(image)
    }
  }

  remove(table: SagaTable, ids: readonly RowId[]): void {
    const images = ids.map((id) => this.write([table, id, undefined]))
    this.images?.push(...images)
  }

  lastWritten(table: SagaTable): RowId[] {
    return this.written.filter((image) => image[0] === table).map(([, id]) => id)
  }

  pending(direction: 'undo' | 'redo'): string | null {
    return this.steps[direction].at(-1)?.label ?? null
  }

  undoOrRedo(direction: 'undo' | 'redo'): string | null {
    const step = this.steps[direction].pop()
    if (!step) return null
    this.written = step.images
    this.steps[direction === 'undo' ? 'redo' : 'undo'].push({ ...step, images: this.restore(step.images) })
    return step.label
  }

  draft(id: string): unknown {
    return structuredClone(this.drafts.get(id))
  }

  keepDraft(id: string, draft: unknown): void {
    this.drafts.set(id, structuredClone(draft))
  }

  foreignVersion(): number {
    return 0
  }

  damage(): string[] {
    return []
  }

  private textsOf(table: SagaTable): Map<RowId, string> {
    const texts = this.tables.get(table) ?? new Map<RowId, string>()
    this.tables.set(table, texts)
    return texts
  }

  /** Answers with the row as it was. */
  private write([table, id, text]: Image): Image {
    const texts = this.textsOf(table)
    const before = texts.get(id)
    if (text === undefined) texts.delete(id)
    else texts.set(id, text)
    return [table, id, before]
  }

  /** Takes writes back, the last first, and answers with what would take that back. */
  private restore(images: readonly Image[]): Image[] {
    return images.toReversed().map((image) => this.write(image))
  }
}
