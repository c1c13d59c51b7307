import type { Workings } from './does'

export const ENCHANTING: Workings = {}
