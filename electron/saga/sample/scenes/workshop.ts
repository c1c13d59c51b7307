import type { Scene } from '../script'

export const workshop: Scene[] = []
