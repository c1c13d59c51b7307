import type { Adjustment, Modifier } from '#rules/engine/modifier'
import type { Realm } from '#shared/arts'
import type { TraitItem, TraitType } from '#shared/catalogue'
import type { Characteristic, Kind, Trait } from '#shared/character'
import type { Printed } from '#shared/rulebooks'
import type { TotalName } from '#shared/total-names'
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
  | 'mute'
  | 'handless'
  | 'magicalAir'
  | 'unbothered'
  | 'deathless'
  | 'araquiel'
  | 'touched'

/** A modifier, with the conditions that only a Virtue or Flaw can have. */
export interface TraitModifier extends Modifier, Pick<Adjustment, 'becomes'> {
  /** It counts only when the GM ticks these words. Modifiers with the same words share one tick. */
  tick?: string
  /** Its tick may hold for a whole fight, though it changes no combat total. */
  lasting?: boolean
  /** Only in this size. */
  size?: 'major' | 'minor'
  /** Only if its choice fits, as in "Faerie Blood (Sidhe)". */
  variety?: RegExp
  /** Only for the Arts or Abilities that pass. */
  of?: (subject: string) => boolean
  /** Only beside the Virtue or Flaw of this id. */
  beside?: string
  /** Never beside one of these ids. */
  unless?: readonly string[]
  /** It counts so many times over: a figure of the situation, or the `rank` in "True Faith (2)". */
  per?: 'rank' | 'decrepitude' | 'warping' | 'twentyYears'
  /** A change that goes by her own scores. */
  worth?: (score: (subject: string) => number) => Omit<Adjustment, 'label'>
}

/** What comes with a Virtue or Flaw, besides an Ability. */
export interface Brings {
  /** Virtues and Flaws that are part of it. They work without being on the sheet. */
  traits?: readonly string[]
  /** Virtues and Flaws of the player's choice, outside the allowance. */
  picks?: readonly Pick<Trait, 'kind' | 'size'>[]
  /** One without content is named by the choice, or else after the Virtue or Flaw. */
  reputations?: readonly { content?: string; type: string; score: number }[]
  personality?: Readonly<Record<string, number>>
  /** Its auras do not warp. */
  realm?: Realm
}

/** Who may take a Virtue or Flaw. Others are named as a sheet would name them. */
export interface Limits {
  /** How often in all, and how often with one choice. */
  times?: number
  timesAlike?: number
  /** Each of these, and any one of an inner list. */
  needs?: readonly (string | readonly string[])[]
  excludes?: readonly string[]
  /** The Social Statuses that it may be held with. */
  alongside?: readonly string[] | 'any'
  kinds?: readonly Kind[]
  house?: string
  /** With `lessInt`, Intelligence comes off it. */
  age?: { least: number; lessInt?: boolean }
  scores?: Readonly<Record<string, number>>
  characteristics?: Partial<Record<Characteristic, { least?: number; most?: number }>>
  /** The furthest from 0 that a Personality Trait may be. */
  personality?: number
}

/** Xp that studying one subject gives in others. */
export interface AlsoTaught {
  /** An Ability that is named in brackets takes their place. */
  from?: readonly string[]
  to: readonly string[]
  /** Half the Source Quality, unless given. */
  xp?: number
  /** Only the weakest of them gains. */
  weakest?: boolean
}

export interface Mechanics extends Pick<TraitItem, 'xp' | 'xpFor' | 'opens' | 'grants'> {
  modifiers?: readonly TraitModifier[]
  marks?: readonly Mark[]
  /** What a rule that looks for it by its id works out, in words. */
  rule?: string
  /** The question whose answer goes in brackets after its name. */
  asks?: string
  alsoTeaches?: readonly AlsoTaught[]
  brings?: Brings
  limits?: Limits
}

/** Brackets in a name stand for a choice, "Puissant (Art)"; a comma marks a variant, "Educated, Bardic". */
export type TraitRow = readonly [
  name: string,
  sizes: NonNullable<Trait['size']> | 'major or minor',
  type: TraitType,
  line: string,
  more?: Pick<TraitItem, 'otherType' | 'tainted' | 'animalsOnly'> & Mechanics & Pick<Printed, 'otherNames'>,
]

export interface TraitEntry extends TraitItem, Mechanics, Printed {}

export const idOf = ({ id, name }: TraitEntry): string => id ?? idFor(name)

/** Whether it is the Virtue or Flaw of this id, or the GM's copy of it. */
export const worksAs = (entry: TraitEntry | undefined, id: string): boolean =>
  entry !== undefined && (entry.like ?? idOf(entry)) === id

/** The totals of the rolls on which a tick is offered. Any other that holds only at times is shown on the sheet. */
const ROLLED: readonly TotalName[] = [
  'abilityRoll',
  'botchDice',
  'zeroBotches',
  'mistakeXp',
  'attack',
  'defence',
  'castingScore',
  'castingTotal',
  'ceremonyMinutes',
  'otherVis',
  'ritualVis',
]

export const isTicked = ({ tick, total }: TraitModifier): boolean =>
  tick !== undefined && ROLLED.includes(total)

/** Whether it changes anything unasked. An empty list of modifiers stands for a rule that looks for it by its id. */
export const isCounted = (
  { modifiers, marks = [], rule, xp, opens, grants, brings, alsoTeaches }: Mechanics,
  held = modifiers,
): boolean =>
  modifiers?.length === 0 ||
  Boolean(held?.some((one) => !isTicked(one))) ||
  marks.some((mark) => mark !== 'childish') ||
  Boolean(rule ?? xp ?? grants ?? brings ?? alsoTeaches ?? opens?.length)

/** The number in "Withstand Casting (3)". */
export const rankOf = (choice = ''): number => Number(/^\D*(\d)\D*$/.exec(choice)?.[1] ?? 1)

/** A book's rows, each with its mechanics by name. One may be taken once, unless its limits say otherwise. */
export const traitEntries = (
  kind: Trait['kind'],
  rows: readonly TraitRow[],
  mechanics: Record<string, Mechanics> = {},
): TraitEntry[] =>
  rows.map(([name, sizes, type, line, more]) => ({
    id: idFor(name),
    name,
    kind,
    sizes: sizes === 'major or minor' ? ['major', 'minor'] : [sizes],
    type,
    line,
    ...mechanics[name],
    ...more,
    limits: { times: 1, ...mechanics[name]?.limits, ...more?.limits },
  }))
