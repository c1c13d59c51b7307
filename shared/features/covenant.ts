import { Place } from '../covenant-records'
import type { Feature } from './feature'

export const covenant = { registers: { places: Place } } satisfies Feature
