import type { Input } from '#shared/entry'
import { firstSeasonOf, lastSeasonOf } from '#shared/season'
import { isDueKind, Waiver } from '#shared/topics/seasons'
import type { Journal } from '../journal'

/** The waiver that would stand in for an entry, if it is of a kind that can be owed. */
export const waiverFor = (input: Input): Waiver | undefined =>
  input.kind === 'waiver'
    ? input
    : isDueKind(input.kind)
      ? Waiver.parse({ ...input, kind: 'waiver', of: input.kind })
      : undefined

/** The same for an entry and for its waiver. Each comes once in a year. */
export const dueKey = ({ of, who, source, cost, roll = 1 }: Waiver): string =>
  [of, who ?? source ?? cost, roll > 1 && roll].filter(Boolean).join(':')

/** The keys of what has been done or waived in a year. */
export const settledIn = (journal: Journal, year: number): Set<string> => {
  const heads = journal
    .between(firstSeasonOf(year), lastSeasonOf(year))
    .filter(({ kind }) => kind === 'waiver' || isDueKind(kind))
  const inputs = heads.length ? [...journal.inputs(heads.map(({ id }) => id)).values()] : []
  return new Set(inputs.flatMap((input) => waiverFor(input) ?? []).map(dueKey))
}
