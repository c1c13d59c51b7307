import type { Parsed } from '#shared/contract/index'
import { seasonAt } from '#shared/season'
import type { Founding } from '../handlers/session'
import type { Saga } from '../saga'

export const SAMPLE: Founding = {
  name: 'Sample',
  subtitle: '',
  edition: 5,
  yearOpens: 'spring',
  start: seasonAt('Spring', 1220, 'spring'),
}

export const playSample = (saga: Saga, _size: Omit<Parsed<'saga.sample'>, 'path'>): void => {
  saga.record({ kind: 'covenant', set: { aura: 5 } }, { season: SAMPLE.start })
}
