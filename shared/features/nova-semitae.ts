import type { Feature } from './feature'

export const novaSemitae = {} satisfies Feature
