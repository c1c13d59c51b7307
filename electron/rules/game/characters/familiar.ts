import type { Familiar } from '#shared/enchantments'
import type { Character } from '#rules/engine/state'

export const familiarOf = (who: Character | undefined): Familiar | undefined => who?.familiar.get('bond')
