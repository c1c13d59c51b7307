import { entries } from '#db/schema'
import { CORRECTIONS, type Ticks } from '#shared/contract/mending'
import type { EntryHead } from '#shared/entry'
import type { Done } from '../handlers/handler'
import type { Saga } from '../saga'
import { Replay } from './replay'

/** A command with its arguments, ready to be done as often as a review needs. */
export interface Command<Value = unknown> {
  method: string
  work: () => Done<Value>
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
  saga.answers = ticks
  saga.journal.earliestChange = command ? Infinity : 0
  const catalogue = saga.undated('catalogue')
  const touched: EntryHead[] = (saga.journal.touched = [])
  const { label, value } = command?.work() ?? { label: 'take the rules’ outcomes', value: null }
  saga.journal.touched = undefined
  const written = saga.store.lastWritten(entries).map(Number)
  const from = saga.journal.earliestChange
  const replay = new Replay(
    saga,
    from,
    ticks,
    command && catalogue === saga.undated('catalogue') ? touched : undefined,
  )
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
