import { entries } from '#db/schema'
import { CORRECTIONS, type Ticks } from '#shared/contract/mending'
import type { Entry } from '#shared/entry'
import type { Done } from '../handlers/handler'
import type { Saga } from '../saga'
import { Replay, withChoices } from './replay'

/** A command with its arguments, ready to be done as often as a review needs. */
export interface Command<Value = unknown> {
  method: string
  work: () => Done<Value>
}

export const entriesWith = ({ journal }: Saga, ids: readonly number[]): Entry[] =>
  journal.wholes(ids.flatMap((id) => journal.head(id) ?? []))

/** Gives an entry that the command wrote the dice and choices that the review asked for. */
const rethrow = (saga: Saga, { id, season, phase, input, account }: Entry, ticks: Ticks): void => {
  const typed = account.rolls.filter((roll) => roll.typed).map(({ purpose, faces }) => [purpose, faces])
  const dice = { ...Object.fromEntries(typed), ...ticks.dice[id] }
  saga.record(withChoices(input, ticks.choices[id]), { id, season, phase, dice })
}

interface Mended extends Done<unknown> {
  replay: Replay
  /** The ids of the entries that the command itself wrote or removed. */
  written: number[]
}

/** Does a command, and plays all that follows it again. Without one, that is the whole journal. */
export const mend = (saga: Saga, command: Command | null, ticks: Ticks): Mended => {
  const { current } = saga.info
  saga.seed = ticks.seed
  saga.journal.earliestChange = command ? Infinity : 0
  const { label, value } = command?.work() ?? { label: 'take the rules’ outcomes', value: null }
  const written = saga.store.lastWritten(entries).map(Number)
  const answered = written.filter((id) => id in ticks.dice || id in ticks.choices)
  for (const entry of entriesWith(saga, answered)) rethrow(saga, entry, ticks)
  const from = saga.journal.earliestChange
  const replay = new Replay(saga, from, ticks)
  replay.commit()
  const changes = replay.differences.map(({ key, season, summary, before, after, kept }) => {
    const note = ticks.kept[key] ? ` (${ticks.kept[key]})` : ''
    const outcome = kept
      ? `kept as played${note}`
      : `was ${before.join('; ') || 'nothing'}, now ${after.join('; ') || 'nothing'}`
    return `${saga.label(season)}, ${summary}: ${outcome}`
  })
  if (changes.length || (CORRECTIONS.includes(command?.method ?? '') && from < current))
    saga.record({ kind: 'mended', what: label, changes }, { season: saga.info.current })
  return { label, value, replay, written }
}
