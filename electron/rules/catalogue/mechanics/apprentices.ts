import type { Workings } from './does'

export const APPRENTICES: Workings = {}
