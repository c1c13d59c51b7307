import type { Workings } from './does'

export const CREATION: Workings = {}
