import { nameOf, type State } from '#rules/engine/state'
import { describeBook } from '#shared/book'
import type { Difference } from '#shared/contract/mending'
import type { Entry } from '#shared/entry'

const sentences = (state: State, entry: Entry | null): string[] =>
  entry?.account.lines.map(({ who, title, details }) =>
    [who && `${nameOf(state, who)}:`, details.join(' · ') || title].filter(Boolean).join(' '),
  ) ?? []

/** What an entry's lines do not tell: the books that it makes, and how good one in the making will be. */
const unsaid = (entry: Entry | null): string[] =>
  entry?.effects.flatMap((effect) => {
    if (effect.op === 'register' && effect.put.list === 'books' && effect.put.value)
      return `${effect.put.value.title}: ${describeBook(effect.put.value)}`
    if (effect.op === 'edit' && effect.list === 'books' && 'copies' in effect.set)
      return `Copies left: ${effect.set.copies}`
    if (effect.op === 'hold' && effect.put.list === 'projects' && effect.put.value?.quality !== undefined)
      return `${effect.put.value.label}, at quality ${effect.put.value.quality}`
    return []
  }) ?? []

const without = (these: readonly string[], those: readonly string[]): string[] =>
  these.filter((one) => !those.includes(one))

const warningsOf = (entry: Entry | null): string[] => entry?.account.warnings.map(({ text }) => text) ?? []

/** An entry as played beside what it would be now, with only what differs. Either may be missing. */
export const compare = (
  state: State,
  played: Entry | null,
  now: Entry | null,
): Omit<Difference, 'key' | 'season' | 'kept'> => {
  const [before, after] = [
    [...sentences(state, played), ...unsaid(played)],
    [...sentences(state, now), ...unsaid(now)],
  ]
  const alike = without(after, before).length + without(before, after).length === 0
  return {
    summary: (played ?? now)?.account.summary ?? '',
    fate: !played ? 'added' : !now ? 'removed' : 'changed',
    before: alike && played ? [played.account.summary] : without(before, after),
    after: alike && now ? [now.account.summary] : without(after, before),
    undoes: without(played?.account.news ?? [], now?.account.news ?? []),
    warnings: without(warningsOf(now), warningsOf(played)),
    rolls: now?.account.rolls.filter(({ purpose, faces }) => faces.length && !played?.dice[purpose]) ?? [],
  }
}
