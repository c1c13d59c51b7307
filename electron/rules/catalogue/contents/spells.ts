import type { SpellItem } from '#shared/catalogue'
import { SPELLS } from '../core/spells/index'
import type { Contents } from './contents'

export const spells: Contents<SpellItem> = {
  core: () => ({ 'Chapter 9: Spells': SPELLS }),
}
