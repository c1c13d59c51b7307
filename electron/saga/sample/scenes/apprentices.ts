import type { Scene } from '../script'

export const apprentices: Scene[] = []
