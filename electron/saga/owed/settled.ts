import type { Input } from '#shared/entry'
import { firstSeasonOf, lastSeasonOf } from '#shared/season'
import { isDueKind, type Waiver } from '#shared/topics/seasons'
import type { Journal } from '../journal'

/** The fields by which a waiver names what it is about. */
const SUBJECT = ['who', 'source', 'cost', 'roll'] as const

/** The waiver that would stand in for an entry, if it is of a kind that can be owed. */
export const waiverFor = (input: Input): Waiver | undefined => {
  if (input.kind === 'waiver') return input
  if (!isDueKind(input.kind)) return undefined
  const waiver: Record<string, unknown> = { kind: 'waiver', of: input.kind }
  for (const field of SUBJECT) {
    const value = (input as Partial<Record<typeof field, unknown>>)[field]
    if (value !== undefined) waiver[field] = value
  }
  return waiver as Waiver
}

/** The same for an entry and for its waiver. Each comes once in a year. */
export const dueKey = ({ of, who, source, cost, roll = 1 }: Waiver): string => {
  const subject = who ?? source ?? cost
  return `${of}${subject ? `:${subject}` : ''}${roll > 1 ? `:${roll}` : ''}`
}

/** The keys of what has been done or waived in a year. */
export const settledIn = (journal: Journal, year: number): Set<string> => {
  const heads = journal
    .between(firstSeasonOf(year), lastSeasonOf(year))
    .filter(({ kind }) => kind === 'waiver' || isDueKind(kind))
  const inputs = heads.length ? [...journal.inputs(heads.map(({ id }) => id)).values()] : []
  return new Set(inputs.flatMap((input) => waiverFor(input) ?? []).map(dueKey))
}
