import type { Scene } from '../script'

export const casting: Scene[] = []
