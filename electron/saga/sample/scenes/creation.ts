import type { Scene } from '../script'

export const creation: Scene[] = []
