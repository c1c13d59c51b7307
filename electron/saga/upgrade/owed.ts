import type { Archive } from '../archive-schema'
import type { Conversion } from './conversion'

/** Notes where the saga stood: its past owes nothing, and this year's harvest is still to come. */
export const nothingOwed = ({ saga: { start, current: season, nextId }, undated }: Archive): Conversion => {
  if (season > start)
    undated.push({ id: 'upgraded at', list: 'upgraded', key: 'at', value: { season, nextId } })
  return {}
}
