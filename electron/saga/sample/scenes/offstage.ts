import type { Scene } from '../script'

export const offstage: Scene[] = []
