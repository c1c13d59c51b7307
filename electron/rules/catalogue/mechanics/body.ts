import type { Workings } from './does'

export const BODY: Workings = {}
