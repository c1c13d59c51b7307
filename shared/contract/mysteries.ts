import { z } from 'zod'
import { Id } from '../fields'
import type { Script } from '../initiation'
import { at } from './people'
import { query } from './spec'

export const mysteries = {
  /** The Scripts that someone could be initiated by: the saga's own, then those of the books. */
  'mysteries.scripts': query<{ script: Script; detail: string }[]>()(z.object({ who: Id, at })),
}
