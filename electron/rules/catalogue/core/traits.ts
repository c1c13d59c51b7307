import { traitEntries, type TraitEntry } from '../trait-entry'
import { FLAWS } from './flaws'
import { MECHANICS } from './mechanics/index'
import { VIRTUES } from './virtues'

export const TRAITS: readonly TraitEntry[] = [
  ...traitEntries('virtue', VIRTUES, MECHANICS),
  ...traitEntries('flaw', FLAWS, MECHANICS),
]
