import type { Scene } from '../script'

export const body: Scene[] = []
