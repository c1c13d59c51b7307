import type { SituationItem } from '#shared/catalogue'
import { churchBoons, churchHooks } from '../church/boons-and-hooks'
import { BOONS, HOOKS } from '../core/boons-and-hooks'
import { covenantsBoons, covenantsHooks } from '../covenants/boons-and-hooks'
import { hedgeMagicBoons, hedgeMagicHooks } from '../hedge-magic/boons-and-hooks'
import { landsOfTheNileBoons, landsOfTheNileHooks } from '../lands-of-the-nile/boons-and-hooks'
import type { Contents } from './contents'

export const boons: Contents<SituationItem> = {
  core: () => ({ 'Chapter 6: Covenants': BOONS }),
  covenants: covenantsBoons,
  church: churchBoons,
  'hedge-magic': hedgeMagicBoons,
  'lands-of-the-nile': landsOfTheNileBoons,
}

export const hooks: Contents<SituationItem> = {
  core: () => ({ 'Chapter 6: Covenants': HOOKS }),
  covenants: covenantsHooks,
  church: churchHooks,
  'hedge-magic': hedgeMagicHooks,
  'lands-of-the-nile': landsOfTheNileHooks,
}
