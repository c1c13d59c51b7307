import type { SituationItem } from '#shared/catalogue'
import { BOONS, HOOKS } from '../core/boons-and-hooks'
import type { Contents } from './contents'

export const boons: Contents<SituationItem> = {
  core: () => ({ 'Chapter 6: Covenants': BOONS }),
}

export const hooks: Contents<SituationItem> = {
  core: () => ({ 'Chapter 6: Covenants': HOOKS }),
}
