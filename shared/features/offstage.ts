import type { Feature } from './feature'

export const offstage = {} satisfies Feature
