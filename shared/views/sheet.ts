import type { Art } from '../arts'
import type { AbilityGroup } from '../catalogue'
import type { Characteristic, Facts, Kind, Profile, Project, Trait } from '../character'
import type { Gear, Reputation } from '../topics/combat'
import type { Season } from '../season'
import type { Spell } from '../spell'
import { plain, signed } from '../words'
import type { Condition, Due } from './combat'
import type { Rollable, SheetTotals } from './sheet-totals'

/** Points gathered on a rising scale. */
export interface Progress {
  score: number
  /** Gathered toward the next score, and how many that takes. */
  extra: number
  step: number
}

export interface ScoreView extends Progress {
  name: string
  xp: number
  /** What Puissant and the like add when the score is used. */
  bonus: number
  inUse: Rollable
  speciality?: string
  /** In an edition that has Talents, Skills and Knowledges. */
  group?: AbilityGroup
}

export interface SpellView extends Spell {
  /** As a stat block prints it: no die and no aura. */
  castingTotal: number
  /** The same. On a sheet with `totals`, a Ritual's has Artes Liberales and Philosophiae too. */
  casting: Rollable
  /** Before the die, the aura and any Arcane Connection. It comes with a sheet's `totals`. */
  penetration?: Rollable
  mastery: number
  masteryAbilities: string[]
}

export interface TraitView extends Trait {
  /** Which of the character's it is. */
  key: string
  /** Only for one that the catalogue does not know, and so has no effect: what may have been meant. */
  likely?: string[]
  /** Whether it changes a number that the app works out. */
  computed: boolean
  /** Whether it is a tick on the rolls that it can bear on. With neither, it is for the table. */
  ticked: boolean
  /** "Major", or in an edition of points "+3". */
  cost: string
}

/** How an edition names and writes things. */
export interface Notation {
  /** "Warping" or "Twilight"; empty where the figure is withheld. */
  warping: string
  ritual: string
  /** Decrepitude, Twilight and Confidence are each one number, and Virtues and Flaws have points. */
  plainPoints: boolean
  negativeLoads: boolean
}

/** A small table that a feature or a house rule adds to a sheet. Screen, PDF and Markdown all draw it. */
export interface Block {
  title: string
  headings?: string[]
  rows: (string | Rollable)[][]
  /** A sentence under the table. */
  note?: string
  /** Its feature has a tab of its own, so the first tab leaves it out. */
  ownTab?: boolean
  /** Left out of what players are given. */
  secret?: boolean
  /** Its totals are added to a die, and are written "+7". */
  signed?: boolean
}

export const holdsTotals = ({ rows }: Block, column: number): boolean =>
  rows.some((row) => typeof row[column] === 'object')

/** A block's cells as they are printed. */
export const blockTexts = (block: Block): string[][] =>
  block.rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? cell : (block.signed ? signed : plain)(cell.value))),
  )

/** A character at the end of a season, with everything derived. Screen, PDF and command line all show this. */
export interface Sheet extends Profile {
  id: string
  season: Season
  /** The season of the opening sheet. */
  since: Season
  kind: Kind
  facts: Facts
  alive: boolean
  age: number | null
  apparentAge: number | null
  size: number
  characteristics: Record<Characteristic, number>
  characteristicTotals: Record<Characteristic, Rollable>
  agingPoints: Partial<Record<Characteristic, number>>
  decrepitude: Progress & { points: number }
  warping: Progress & { points: number }
  confidence: { score: number; points: number } | null
  /** Empty for someone whose Arts have not been opened. */
  arts: Partial<Record<Art, ScoreView>>
  abilities: ScoreView[]
  virtues: TraitView[]
  flaws: TraitView[]
  personality: { name: string; score: number }[]
  reputations: (Reputation & Progress)[]
  sigil: string
  due: Due[]
  equipment: Gear[]
  condition: Condition
  spells: SpellView[]
  projects: Omit<Project, 'resume'>[]
  /** The character's own store. */
  vis: Partial<Record<Art, number>>
  blocks: Block[]
  /** Only on a sheet that is shown or printed. */
  totals?: SheetTotals
  notation: Notation
}

export interface PersonRow {
  id: string
  name: string
  kind: Kind
  /** House or role. */
  title: string
  player: string
  alive: boolean
  offStage: boolean
  age: number | null
  /** Takes part in the year's aging pass when old enough. */
  ages: boolean
  decrepitude: number
  warping: number
  best: string
}

/** Scores at each date, for the subjects that the character has. */
export interface Growth {
  seasons: Season[]
  series: { subject: string; art: boolean; scores: number[] }[]
}
