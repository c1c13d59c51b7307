import type { Scene } from '../script'

export const laboratory: Scene[] = []
