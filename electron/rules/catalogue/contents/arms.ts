import type { ArmourItem, ShieldItem, WeaponItem } from '#shared/catalogue'
import { ancientMagicWeapons } from '../ancient-magic/arms'
import { ARMOUR, SHIELDS, WEAPONS } from '../core/arms'
import { covenantsWeapons } from '../covenants/arms'
import { lordsOfMenWeapons, lordsOfMenShields, lordsOfMenArmour } from '../lords-of-men/arms'
import type { Contents } from './contents'

export const weapons: Contents<WeaponItem> = {
  core: () => ({ 'Chapter 11: Obstacles': WEAPONS }),
  'ancient-magic': ancientMagicWeapons,
  'lords-of-men': lordsOfMenWeapons,
  covenants: covenantsWeapons,
}

export const shields: Contents<ShieldItem> = {
  core: () => ({ 'Chapter 11: Obstacles': SHIELDS }),
  'lords-of-men': lordsOfMenShields,
}

export const armour: Contents<ArmourItem> = {
  core: () => ({ 'Chapter 11: Obstacles': ARMOUR }),
  'lords-of-men': lordsOfMenArmour,
}
