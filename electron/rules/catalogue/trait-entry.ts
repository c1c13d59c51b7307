import type { Modifier } from '#rules/engine/modifier'
import type { TraitItem, TraitType } from '#shared/catalogue'
import { Trait } from '#shared/character'

/** Ways of behaving that no term can express. The rule that each one bears on looks for it. */
export type Mark =
  | 'gift'
  | 'focus'
  | 'flawless'
  | 'elemental'
  | 'insight'
  | 'bookLearner'
  | 'onceAYear'
  | 'restricted'
  | 'needsSurroundings'
  | 'regular'
  | 'extractor'
  | 'unaging'
  | 'nephilim'
  | 'leper'
  | 'unwarped'
  | 'warpsEasily'
  | 'twilightProne'

export interface Mechanics extends Pick<TraitItem, 'xp' | 'xpFor' | 'opens' | 'grants'> {
  modifiers?: readonly Modifier[]
  marks?: readonly Mark[]
}

/** Brackets in a name stand for a choice, "Puissant (Art)"; a comma marks a variant, "Educated, Bardic". */
export type TraitRow = readonly [
  name: string,
  sizes: NonNullable<Trait['size']> | 'major or minor',
  type: TraitType,
  line: string,
  more?: Pick<TraitItem, 'otherType' | 'tainted' | 'animalsOnly'>,
]

export interface TraitEntry extends TraitItem, Mechanics {}
