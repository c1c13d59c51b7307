import type { AbilityItem } from '#shared/catalogue'
import { ABILITY_ITEMS } from '../core/abilities'
import { mysteryCultsAbilities } from '../houses-of-hermes-mystery-cults/traits'
import { mysteriesAbilities } from '../mysteries/traits'
import type { Contents } from './contents'

export const abilities: Contents<AbilityItem> = {
  core: () => ({ 'Chapter 5: Abilities': ABILITY_ITEMS }),
  'houses-of-hermes-mystery-cults': mysteryCultsAbilities,
  mysteries: mysteriesAbilities,
}
