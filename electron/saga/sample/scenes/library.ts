import type { Scene } from '../script'

export const library: Scene[] = []
