import type { Parsed } from '#shared/contract/index'
import { seasonAt } from '#shared/season'
import type { Founding } from '../founding'
import type { Saga } from '../saga'
import { COVENFOLK } from './covenfolk'
import { FOUNDING } from './founding'
import { MAGI } from './magi'
import { Playing } from './playing'
import { CHRONICLE } from './scenes/index'
import { keepSecrets } from './secrets'

export const SAMPLE: Founding = {
  name: 'Campana Mersa',
  subtitle: 'Provençal Tribunal, since 1220',
  edition: 5,
  yearOpens: 'spring',
  start: seasonAt('Spring', 1220, 'spring'),
}

/** A saga of a given size has no chronicle, whose arrivals and deaths would change the count. */
export const playSample = (
  saga: Saga,
  { characters, years = 12, seed = 'campana' }: Omit<Parsed<'saga.sample'>, 'path'>,
): void => {
  const playing = new Playing(saga, {
    seed,
    founders: [...MAGI, ...COVENFOLK].slice(0, characters),
    scenes: characters ? FOUNDING : [...FOUNDING, ...CHRONICLE],
    least: characters ?? 22,
  })
  for (let year = 0; year < years; year++) playing.playYear()
  playing.planAhead()
  if (!characters) keepSecrets(saga)
}
