import type { MasteryItem } from '#shared/catalogue'
import { MASTERIES } from '../core/masteries'
import type { Contents } from './contents'

export const masteries: Contents<MasteryItem> = {
  core: () => ({ 'Chapter 7: Hermetic Magic': MASTERIES }),
}
