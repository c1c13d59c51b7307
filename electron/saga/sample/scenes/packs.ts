import type { Scene } from '../script'

export const packs: Scene[] = []
