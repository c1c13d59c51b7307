import type { TraitEntry } from '#rules/catalogue/trait-entry'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { Build, BuildWarning, Spending, Step } from '#shared/build'
import type { Kind, Trait } from '#shared/character'
import type { Spell } from '#shared/spell'
import type { Total } from '#shared/total'

declare module '#rules/engine/ruleset' {
  interface Ruleset {
    creation: Creation
  }
  interface Variant {
    /** The parts of character creation that it replaces. */
    creation?: Partial<Creation>
    /** Further sorts of character to build. */
    templates?: Creation['templates']
    /** Sets of Abilities that a new character has without paying. Where two name the same, the higher counts. */
    freeScores?(making: Making): Record<string, number>[]
    /** Further warnings in the character builder. */
    creationChecks?: readonly CreationCheck[]
  }
}

/** A sort of character that can be created. */
export interface Template {
  label: string
  line: string
  kind: Kind
  /** Has a House, an apprenticeship and spells. */
  hermetic?: boolean
  /** The usual age; for a magus, that at which apprenticeship begins. */
  age: number
  flawPoints: number
  virtuesPerFlaw: number
  confidence: { score: number; points: number }
  /** The Virtues that everyone of the sort has. */
  given?: readonly string[]
  /** Its own points to spend, in place of the usual ones. */
  pools?(making: Making, usual: Pool[]): Pool[]
}

/** Points to spend in one part of a life. */
export interface Pool {
  id: string
  step: Step
  label: string
  allowed: Total
  /** Groups of subjects, as `inGroup` reads them. Null allows any subject. */
  among: readonly string[] | null
  hint: string
  buys: 'xp' | 'spells' | 'both'
  /** The points that one xp in an Ability takes, if not one. */
  abilityPrice?: number
  packages?: { label: string; rows: Spending[] }[]
}

export interface ChosenTrait extends Trait {
  /** Outside the allowance. */
  free: boolean
  /** It came with the template or the House. */
  given: boolean
  entry?: TraitEntry
  choice?: string
}

/** A character in the making. */
export interface Making {
  world: World
  build: Build
  template: Template
  traits: ChosenTrait[]
  /** Has the Virtues and Flaws from the first, and by the time of the checks everything else. */
  who: Character
  age: number
}

export type CreationCheck = (making: Making) => BuildWarning[]

/** The length of each part of a life, and the xp that it gives. */
export type Life = Record<
  | 'childhoodYears'
  | 'childhoodXp'
  | 'laterLifeXp'
  | 'apprenticeshipYears'
  | 'apprenticeshipXp'
  | 'apprenticeshipSpells'
  | 'magusYearPoints'
  | 'labSeasonCost',
  number
>

/** Every cost, budget and cap of character creation. An edition or a house rule may replace any part. */
export interface Creation {
  templates: Record<string, Template>
  /** What a Virtue costs or a Flaw gives. */
  traitPoints(trait: ChosenTrait): number
  characteristicPoints: number
  characteristicCost(score: number): number
  /** The furthest from 0 that a Characteristic can be bought. */
  characteristicLimit: number
  age(build: Build, template: Template): number
  abilityCap(age: number): number
  life: Life
  /** In the order in which they are lived. */
  pools(making: Making): Pool[]
  /** The native language's xp. */
  nativeLanguage: number
  spellCap(making: Making, spell: Spell): Total
  checks: readonly CreationCheck[]
}
