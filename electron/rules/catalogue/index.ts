import type { Catalogue } from '#shared/catalogue'
import { ABILITY_ITEMS } from './core/abilities'
import { ARMOUR, SHIELDS, WEAPONS } from './core/arms'
import { BOONS, HOOKS } from './core/boons-and-hooks'
import { HOUSES } from './core/houses'
import { LAB_FEATURES } from './core/lab-features'
import { LAB_TRAITS } from './core/lab-traits'
import { MASTERIES } from './core/masteries'
import { SHAPES } from './core/shapes'
import { SPELLS } from './core/spells/index'
import { TRAITS } from './traits'

/** Everything that the core book lists, by kind. */
export const CATALOGUE: Catalogue = {
  abilities: ABILITY_ITEMS,
  traits: TRAITS,
  houses: HOUSES,
  spells: SPELLS,
  weapons: WEAPONS,
  shields: SHIELDS,
  armour: ARMOUR,
  shapes: SHAPES,
  labTraits: LAB_TRAITS,
  labFeatures: LAB_FEATURES,
  masteries: MASTERIES,
  boons: BOONS,
  hooks: HOOKS,
}
