import type { SpellItem } from '#shared/catalogue'
import { once } from '#shared/once'
import { Catalogue, type Lists } from './catalogue'
import { abilities } from './contents/abilities'
import { armour, shields, weapons } from './contents/arms'
import { boons, hooks } from './contents/boons-and-hooks'
import { type Contents, gathered } from './contents/contents'
import { guidelines } from './contents/guidelines'
import { houses } from './contents/houses'
import { labFeatures, labTraits } from './contents/laboratory'
import { masteries } from './contents/masteries'
import { parameters } from './contents/parameters'
import { shapes } from './contents/shapes'
import { spells } from './contents/spells'
import { traits } from './contents/traits'
import type { FoundTrait } from './trait-reader'

const CONTENTS: { [Kind in keyof Lists]: Contents<Lists[Kind][number]> } = {
  abilities,
  traits,
  houses,
  spells,
  guidelines,
  parameters,
  weapons,
  shields,
  armour,
  shapes,
  labTraits,
  labFeatures,
  masteries,
  boons,
  hooks,
}

const coreTraits = once(() => gathered({ core: traits.core }))

/** The catalogue as the books print it, with every book on offer. */
export const BOOKS = new Catalogue(
  (kind) => gathered<{ name: string }>(CONTENTS[kind], kind === 'traits' ? coreTraits() : []),
  coreTraits,
)

/** In the books alone, for what has no saga. A saga's own rules know more: see `rules.catalogue`. */
export const findTrait = (name: string): FoundTrait | undefined => BOOKS.traitNamed(name)
export const findSpell = (name: string): SpellItem | undefined => BOOKS.named('spells', name)
