import type { spearPeak } from '#shared/contract/spear-peak'
import type { Handlers } from './handler'

export const spearPeakHandlers: Handlers<typeof spearPeak> = {}
