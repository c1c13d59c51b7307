import type { Scene } from '../script'

export const covenant: Scene[] = []
