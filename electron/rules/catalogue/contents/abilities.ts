import type { AbilityItem } from '#shared/catalogue'
import { ABILITY_ITEMS } from '../core/abilities'
import type { Contents } from './contents'

export const abilities: Contents<AbilityItem> = {
  core: () => ({ 'Chapter 5: Abilities': ABILITY_ITEMS }),
}
