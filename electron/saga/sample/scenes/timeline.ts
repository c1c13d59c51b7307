import type { Scene } from '../script'

export const timeline: Scene[] = []
