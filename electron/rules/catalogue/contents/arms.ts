import type { ArmourItem, ShieldItem, WeaponItem } from '#shared/catalogue'
import { ARMOUR, SHIELDS, WEAPONS } from '../core/arms'
import type { Contents } from './contents'

export const weapons: Contents<WeaponItem> = {
  core: () => ({ 'Chapter 11: Obstacles': WEAPONS }),
}

export const shields: Contents<ShieldItem> = {
  core: () => ({ 'Chapter 11: Obstacles': SHIELDS }),
}

export const armour: Contents<ArmourItem> = {
  core: () => ({ 'Chapter 11: Obstacles': ARMOUR }),
}
