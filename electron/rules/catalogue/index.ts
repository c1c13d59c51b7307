import type { SpellItem } from '#shared/catalogue'
import { CHILD_TRAITS } from './apprentices/traits'
import { Catalogue } from './catalogue'
import { ABILITY_ITEMS } from './core/abilities'
import { ARMOUR, SHIELDS, WEAPONS } from './core/arms'
import { BOONS, HOOKS } from './core/boons-and-hooks'
import { HOUSES } from './core/houses'
import { LAB_FEATURES } from './core/lab-features'
import { LAB_TRAITS } from './core/lab-traits'
import { MASTERIES } from './core/masteries'
import { SHAPES } from './core/shapes'
import { SPELLS } from './core/spells/index'
import { TRAITS } from './core/traits'
import type { FoundTrait } from './trait-reader'

/** The catalogue as the books print it. */
export const BOOKS = new Catalogue({
  abilities: ABILITY_ITEMS,
  traits: [...TRAITS, ...CHILD_TRAITS],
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
})

/** In the books alone, for what has no saga. A saga's own rules know more: see `rules.catalogue`. */
export const findTrait = (name: string): FoundTrait | undefined => BOOKS.traitNamed(name)
export const findSpell = (name: string): SpellItem | undefined => BOOKS.named('spells', name)
