import type { Scene } from '../script'

export const enchanting: Scene[] = []
