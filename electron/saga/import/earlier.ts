import { clipped } from '#import/text'
import type { Fate, Verdict } from '#shared/contract/imports'
import type { Remembered } from '#shared/topics/imports'
import { sameData } from '../canonical'
import type { Intake, Option, Settled } from './intake'
import { EXACT, type Fields, type Likeness, Pairing, type Thing } from './pairing'

/**
 * A source that is imported again. The saga remembers each row as it was read, so only what the source has changed
 * is corrected, and what has changed in play stays.
 */

export interface Row {
  verdict: Verdict
  fields: Fields
}

export interface Sort {
  kind: string
  likeness: Likeness
  /** A row in few words. */
  describe(fields: Fields): string
  /** Whether what a row became is still in the saga. */
  exists(id: string): boolean
  /** What the saga has now, from whatever source. */
  things?: Thing[]
  /** Other ways in which a source may have written those of them that no source is remembered for. */
  variants?: Thing[]
  remove?(id: string, fields: Fields): void
}

export interface Entered {
  id: string
  settled: Settled
}

export interface Handling {
  reading: string
  add(): Entered
  /** Answers with the id, which may be a new one. */
  correct(id: string, changed: ReadonlySet<string>, before: Fields): string
  /** The difference is more likely another thing of the same name, so it is not taken unasked. */
  wary?(before: Fields): boolean
  /** Called last, whatever came of the row. */
  settled?(id: string, fate: Fate): void
}

export const TAKE: Option = ['take', 'Take the change']
export const LEAVE: Option = ['leave', 'Leave as it is']
const APART: Option = ['apart', 'Add as another']

/** A label that begins with "_" is for pairing only. */
const difference = (label: string, from = '', to = ''): string[] =>
  label.startsWith('_') ? [] : [`${label}: ${clipped(from, 60) || 'none'} → ${clipped(to, 60) || 'none'}`]

export class Earlier<One extends Row> {
  private readonly key: string
  private readonly before: Thing[]
  private readonly mine: ReadonlySet<Thing>
  private readonly pairing: Pairing<One>
  private readonly after = new Map<One, Thing>()

  constructor(
    private readonly intake: Intake,
    private readonly sort: Sort,
    private readonly rows: readonly One[],
  ) {
    const { kind, likeness, things = [], variants = [] } = sort
    const { anywhere, within = [], between = [] } = likeness
    const all = [...intake.saga.undated('imported')].filter(([key]) => key.startsWith(`${kind} `))
    const standing = ({ rows }: Remembered): Thing[] => rows.filter(({ id }) => sort.exists(id))
    const [own] = all
      .filter(([key]) => !intake.occasion.taken.has(key))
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
    intake.occasion.taken.add(this.key)
    intake.memories.push(this.key)

    const others = all.flatMap(([key, source]) => (key === this.key ? [] : standing(source)))
    const pairing = new Pairing(rows)
      .pair(this.before, [...EXACT, ...anywhere, ...within])
      .pairBetween(this.before, between)
    this.pairing = pairing.pair([...others, ...things], EXACT)
    // What was typed in, or imported by an earlier release, is not remembered. A row in common shows the same source.
    const remembered = new Set(others.map(({ id }) => id))
    const unremembered = [...things, ...variants].filter(({ id }) => !remembered.has(id))
    pairing.pair(unremembered, EXACT)
    const akin = !own && unremembered.some(({ id }) => pairing.claimed.has(id))
    pairing.pair([...others.reverse(), ...things], anywhere).pair(akin ? unremembered : [], within)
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

  settle(row: One, handling: Handling): Settled {
    const { intake, sort } = this
    const { fields, verdict } = row
    const { reading } = handling
    const thing = this.pairing.pairs.get(row)
    const add = (): Settled => {
      const { id, settled } = handling.add()
      if (id) this.remember(row, id)
      return settled
    }
    if (!thing) return add()
    // Another source that leaves a value out does not say that there is none.
    const mine = this.mine.has(thing)
    const changed = Object.keys(mine ? { ...thing.fields, ...fields } : fields).filter((label) =>
      mine
        ? fields[label] !== thing.fields[label]
        : fields[label]?.toLowerCase() !== thing.fields[label]?.toLowerCase(),
    )
    const differences = changed.flatMap((label) => difference(label, thing.fields[label], fields[label]))
    this.after.set(row, differences.length ? thing : { id: thing.id, fields })
    if (!differences.length) return ['known', reading]
    verdict.differences = [...(verdict.differences ?? []), ...differences]
    const options = handling.wary?.(thing.fields) ? [LEAVE, TAKE, APART] : [TAKE, LEAVE, APART]
    const choice = intake.choose(verdict, `${sort.kind} ${fields.Title ?? fields.Name ?? ''}`, options)
    if (choice === 'apart') return add()
    const told = `${differences.slice(0, 4).join('; ')}${differences.length > 4 ? ' and more' : ''}`
    const what = sort.describe(thing.fields)
    if (choice === 'leave') {
      intake.warn(verdict, `${what} is in the saga with other figures, and is left as it is. ${told}.`)
      return ['known', reading]
    }
    this.remember(row, handling.correct(thing.id, new Set(changed), thing.fields))
    intake.warn(verdict, `${what} is corrected. ${told}.`)
    return ['changed', reading]
  }

  /** Offers to remove what the source no longer has, and remembers it as it now stands. */
  finish(): void {
    const { intake, sort } = this
    const kept = new Set([...this.after.values()].map(({ id }) => id))
    const missing = this.before.filter(({ id }) => !this.claimed.has(id) && !kept.has(id))
    // A few rows pasted by themselves say nothing of the rest.
    const whole =
      missing.length * 2 <= this.before.length ||
      intake.saga.undated('imported').get(this.key)?.name === intake.source.name
    const gone = sort.remove && whole ? missing : []
    const removed = new Set<string>()
    const verdicts = gone.map((thing) => ({
      ...thing,
      verdict: { line: 0, fate: 'known', reading: '' } as Verdict,
    }))
    intake.each(verdicts, ({ id, fields, verdict }): Settled => {
      const reading = sort.describe(fields)
      const choice = intake.choose(verdict, `${sort.kind} gone ${id}`, [
        ['leave', 'Keep it'],
        ['take', 'Remove it'],
      ])
      if (choice === 'leave') return ['known', reading]
      sort.remove?.(id, fields)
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
  sort: Sort,
  rows: readonly One[],
  handle: (row: One, claimed: ReadonlySet<string>) => Handling,
  inOrder: readonly One[] = rows,
): void => {
  const earlier = new Earlier(intake, sort, rows)
  intake.each(inOrder, (row) => {
    const handling = handle(row, earlier.claimed)
    const settled = earlier.settle(row, handling)
    const id = earlier.idOf(row)
    if (id) handling.settled?.(id, settled[0])
    return settled
  })
  earlier.finish()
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
