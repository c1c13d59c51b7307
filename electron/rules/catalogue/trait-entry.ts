import type { Modifier } from '#rules/engine/modifier'
import type { TraitItem, TraitType } from '#shared/catalogue'
import { Trait } from '#shared/character'
import { idFor } from './names'

/** Ways of behaving that no term can express. The rule that each one bears on looks for it. */
export type Mark =
  | 'gift'
  | 'childish'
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
  more?: Pick<TraitItem, 'otherType' | 'tainted' | 'animalsOnly'> & Mechanics,
]

export interface TraitEntry extends TraitItem, Mechanics {}

export const idOf = ({ id, name }: TraitEntry): string => id ?? idFor(name)

/** Whether it is the Virtue or Flaw of this id, or the GM's copy of it. */
export const worksAs = (entry: TraitEntry | undefined, id: string): boolean =>
  entry !== undefined && (entry.like ?? idOf(entry)) === id

/** A book's rows, each with its mechanics by name. */
export const traitEntries = (kind: Trait['kind'], rows: readonly TraitRow[], mechanics: Record<string, Mechanics>): TraitEntry[] =>
  rows.map(([name, sizes, type, line, more]) => ({
    id: idFor(name),
    name,
    kind,
    sizes: sizes === 'major or minor' ? ['major', 'minor'] : [sizes],
    type,
    line,
    ...mechanics[name],
    ...more,
  }))

