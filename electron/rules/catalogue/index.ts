import type { Catalogue } from '#shared/catalogue'
import { ABILITY_ITEMS } from './ability-items'
import { ARMOUR, SHIELDS, WEAPONS } from './arms'
import { BOONS, HOOKS } from './boons-and-hooks'
import { HOUSES } from './houses'
import { LAB_FEATURES } from './lab-features'
import { LAB_TRAITS } from './lab-traits'
import { MASTERIES } from './masteries'
import { SHAPES } from './shapes'
import { SPELLS } from './spells'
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
