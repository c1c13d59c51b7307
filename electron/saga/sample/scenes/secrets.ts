import type { Scene } from '../script'

export const secrets: Scene[] = []
