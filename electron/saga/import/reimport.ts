import { clipped } from '#import/text'
import type { Fate, Verdict } from '#shared/contract/imports'
import { sameData } from '#shared/same-data'
import type { Remembered } from '#shared/topics/imports'
import type { Intake, Option, RowOutcome } from './intake'
import { EXACT, type Fields, type KnownRow, type MatchKeys, Pairing } from './pairing'

/**
 * A source that is imported again. The saga remembers each row as it was read, so only what the source has changed
 * is corrected, and what has changed in play stays.
 */

export interface Row {
  verdict: Verdict
  fields: Fields
}

export interface RowKind {
  kind: string
  matchKeys: MatchKeys
  /** A row in few words. */
  describe(fields: Fields): string
  /** Whether what a row became is still in the saga. */
  exists(id: string): boolean
  /** What the saga has now, from whatever source. */
  knownRows?: KnownRow[]
  /** Other ways in which a source may have written those of them that no source is remembered for. */
  variants?: KnownRow[]
  remove?(id: string, fields: Fields): void
}

export interface Entered {
  id: string
  settled: RowOutcome
}

export interface RowHandler {
  reading: string
  add(): Entered
  /** Answers with the id, which may be a new one. */
  correct(id: string, changed: ReadonlySet<string>, before: Fields): string
  /** The difference is more likely another thing of the same name, so it is not taken unasked. */
  isLikelyAnother?(before: Fields): boolean
  /** Called last, whatever came of the row. */
  settled?(id: string, fate: Fate): void
}

export const TAKE: Option = ['take', 'Take the change']
export const LEAVE: Option = ['leave', 'Leave as it is']
const APART: Option = ['apart', 'Add as another']

/** A label that begins with "_" is for pairing only. */
const difference = (label: string, from = '', to = ''): string[] =>
  label.startsWith('_') ? [] : [`${label}: ${clipped(from, 60) || 'none'} → ${clipped(to, 60) || 'none'}`]

export class Reimport<One extends Row> {
  private readonly key: string
  private readonly before: KnownRow[]
  private readonly mine: ReadonlySet<KnownRow>
  private readonly pairing: Pairing<One>
  private readonly after = new Map<One, KnownRow>()

  constructor(
    private readonly intake: Intake,
    private readonly rowKind: RowKind,
    private readonly rows: readonly One[],
  ) {
    const { kind, matchKeys, knownRows = [], variants = [] } = rowKind
    const { anywhere, within = [], between = [] } = matchKeys
    const all = [...intake.saga.undated('imported')].filter(([key]) => key.startsWith(`${kind} `))
    const standing = ({ rows }: Remembered): KnownRow[] => rows.filter(({ id }) => rowKind.exists(id))
    const [own] = all
      .filter(([key]) => !intake.run.taken.has(key))
      .map(([key, source]) => {
        const named = source.name === intake.source.name
        const before = standing(source)
        const pairing = new Pairing(rows).pair(before, [...EXACT, ...anywhere])
        const [sure, loose] = [pairing.pairs.size, pairing.pair(before, within).pairs.size]
        // One row that is merely alike does not make two sources one.
        const size = named || loose > 1 ? loose : sure
        return { key, before, size, fit: size / (before.length + rows.length) + Number(named) / 100 }
      })
      .filter(({ size, before }) => size && size * 2 >= Math.min(before.length, rows.length))
      .sort((a, b) => b.fit - a.fit)
    this.key = own?.key ?? `${kind} ${all.length + 1}`
    this.before = own?.before ?? []
    intake.run.taken.add(this.key)
    intake.rememberedAs.push(this.key)

    const others = all.flatMap(([key, source]) => (key === this.key ? [] : standing(source)))
    const pairing = new Pairing(rows)
      .pair(this.before, [...EXACT, ...anywhere, ...within])
      .pairBetween(this.before, between)
    this.pairing = pairing.pair([...others, ...knownRows], EXACT)
    // Some things have no remembered source. If one of them equals a row, the rest may be this source's too.
    const remembered = new Set(others.map(({ id }) => id))
    const unremembered = [...knownRows, ...variants].filter(({ id }) => !remembered.has(id))
    pairing.pair(unremembered, EXACT)
    const isSameSource = !own && unremembered.some(({ id }) => pairing.claimed.has(id))
    pairing.pair([...others.reverse(), ...knownRows], anywhere).pair(isSameSource ? unremembered : [], within)
    this.mine = new Set(this.before)
  }

  /** The ids of what the rows have been paired with. */
  get claimed(): ReadonlySet<string> {
    return this.pairing.claimed
  }

  idOf(row: One): string | undefined {
    return this.after.get(row)?.id
  }

  remember(row: One, id: string): void {
    this.after.set(row, { id, fields: row.fields })
  }

  settle(row: One, handler: RowHandler): RowOutcome {
    const { intake, rowKind } = this
    const { fields, verdict } = row
    const { reading } = handler
    const knownRow = this.pairing.pairs.get(row)
    const add = (): RowOutcome => {
      const { id, settled } = handler.add()
      if (id) this.remember(row, id)
      return settled
    }
    if (!knownRow) return add()
    // Another source that leaves a value out does not say that there is none.
    const mine = this.mine.has(knownRow)
    const changed = Object.keys(mine ? { ...knownRow.fields, ...fields } : fields).filter((label) =>
      mine
        ? fields[label] !== knownRow.fields[label]
        : fields[label]?.toLowerCase() !== knownRow.fields[label]?.toLowerCase(),
    )
    const differences = changed.flatMap((label) => difference(label, knownRow.fields[label], fields[label]))
    this.after.set(row, differences.length ? knownRow : { id: knownRow.id, fields })
    if (!differences.length) return ['known', reading]
    verdict.differences = [...(verdict.differences ?? []), ...differences]
    const options = handler.isLikelyAnother?.(knownRow.fields) ? [LEAVE, TAKE, APART] : [TAKE, LEAVE, APART]
    const choice = intake.choose(verdict, `${rowKind.kind} ${fields.Title ?? fields.Name ?? ''}`, options)
    if (choice === 'apart') return add()
    const told = `${differences.slice(0, 4).join('; ')}${differences.length > 4 ? ' and more' : ''}`
    const what = rowKind.describe(knownRow.fields)
    if (choice === 'leave') {
      intake.warn(verdict, `${what} is in the saga with other figures, and is left as it is. ${told}.`)
      return ['known', reading]
    }
    this.remember(row, handler.correct(knownRow.id, new Set(changed), knownRow.fields))
    intake.warn(verdict, `${what} is corrected. ${told}.`)
    return ['changed', reading]
  }

  /** Offers to remove what the source no longer has, and remembers it as it now stands. */
  finish(): void {
    const { intake, rowKind } = this
    const kept = new Set([...this.after.values()].map(({ id }) => id))
    const missing = this.before.filter(({ id }) => !this.claimed.has(id) && !kept.has(id))
    // A few rows pasted by themselves say nothing of the rest.
    const whole =
      missing.length * 2 <= this.before.length ||
      intake.saga.undated('imported').get(this.key)?.name === intake.source.name
    const gone = rowKind.remove && whole ? missing : []
    const removed = new Set<string>()
    const verdicts = gone.map((knownRow) => ({
      ...knownRow,
      verdict: { line: 0, fate: 'known', reading: '' } as Verdict,
    }))
    intake.each(verdicts, ({ id, fields, verdict }): RowOutcome => {
      const reading = rowKind.describe(fields)
      const choice = intake.choose(verdict, `${rowKind.kind} gone ${id}`, [
        ['leave', 'Keep it'],
        ['take', 'Remove it'],
      ])
      if (choice === 'leave') return ['known', reading]
      rowKind.remove?.(id, fields)
      removed.add(id)
      return ['gone', reading]
    })
    intake.gone.push(...verdicts.map(({ verdict }) => verdict))
    const rows = [
      ...missing.filter(({ id }) => !removed.has(id)),
      ...this.rows.flatMap((row) => this.after.get(row) ?? this.pairing.pairs.get(row) ?? []),
    ]
    const remembered = intake.saga.undated('imported').get(this.key)
    if (!sameData(remembered?.rows, rows))
      intake.saga.setUndated('imported', this.key, { name: intake.source.name, rows })
  }
}

/** Enters rows that are one thing each, in the order given, and corrects those that came before. */
export const enterRows = <One extends Row>(
  intake: Intake,
  rowKind: RowKind,
  rows: readonly One[],
  handle: (row: One, claimed: ReadonlySet<string>) => RowHandler,
  inOrder: readonly One[] = rows,
): void => {
  const reimport = new Reimport(intake, rowKind, rows)
  intake.each(inOrder, (row) => {
    const handler = handle(row, reimport.claimed)
    const settled = reimport.settle(row, handler)
    const id = reimport.idOf(row)
    if (id) handler.settled?.(id, settled[0])
    return settled
  })
  reimport.finish()
}

/** A record with the changed fields of another, given the key that each label stands for. */
export const withChanged = <Record extends object>(
  record: Record,
  from: Record,
  changed: ReadonlySet<string>,
  keys: { [label: string]: (keyof Record)[] },
): Record => ({
  ...record,
  ...Object.fromEntries([...changed].flatMap((label) => keys[label] ?? []).map((key) => [key, from[key]])),
})
