import type { Scene } from '../script'

export const vis: Scene[] = []
