import { isActivity } from '#shared/entry'
import type { Archive } from '../archive-schema'
import type { Conversion } from './conversion'

/** Notes the season from which old wounds heal: the open one, or the first after any work entered ahead with them. */
export const woundsBeginToHeal = ({ saga: { current, nextId }, entries, undated }: Archive): Conversion => {
  const value = { season: current, nextId }
  if (entries.some(({ effects }) => effects.some((one) => one.op === 'hold' && one.put.list === 'wounds')))
    undated.push({ id: 'upgraded wounds', list: 'upgraded', key: 'wounds', value })
  return {
    entry({ input, people, season }, { state }) {
      if (isActivity(input) && people.some((id) => state.characters.get(id)?.wounds.size))
        value.season = Math.max(value.season, season + 1)
    },
  }
}
