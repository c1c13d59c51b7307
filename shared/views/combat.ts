import type { Wound } from '../topics/combat'
import type { Total } from '../total'

/** A step of hurt or weariness. Without a penalty, the character cannot act at all. */
export interface Level {
  name: string
  penalty: number | null
}

export interface FatigueLevel extends Level {
  /** Of quiet rest, to win it back if it is short-term. */
  minutes: number
}

export interface WoundRange extends Level {
  /** The damage past Soak that makes such a wound: "6–10". */
  damage: string
  taken: number
}

export interface Condition {
  ranges: WoundRange[]
  wounds: (Wound & { key: string; name: string; outlook: string })[]
  fatigue: FatigueLevel[]
  fatigueLost: number
  /** How many of the lost levels are long-term. */
  longTermFatigue: number
  /** What wounds and fatigue take off every roll. */
  penalty: Total
  /** What the wounds do to the season's work, and how Virtues and Flaws bear on the penalties. */
  remarks: string[]
}

/** A Virtue or Flaw that a Warping Score has brought, and that has not been chosen. */
export interface Due {
  warping: number
  brings: string
}

export const XP_SOURCES = {
  books: 'Books',
  teaching: 'Teachers',
  vis: 'Vis',
  story: 'Stories',
  lab: 'Practice',
  plain: 'Exposure, other',
} as const
export type XpSource = keyof typeof XP_SOURCES
export type XpGains = Record<XpSource, number>

/** Where a character's experience came from. In each row, `start`, `gains` and `corrected` add up to `xp`. */
export interface Worksheet {
  rows: {
    subject: string
    start: number
    gains: XpGains
    corrected: number
    xp: number
    score: number
    toNext: number
  }[]
  years: { year: number; gains: XpGains; xp: number }[]
}

export interface Comparison {
  title: string
  rows: { label: string; left: string; right: string; change: string; differs: boolean }[]
}

/** The titles of the blocks that have places of their own on the screen and in the shorter layouts. */
export const BODY_BLOCKS = {
  atTimes: 'Combat, at times',
  combat: 'Combat',
  wounds: 'Wounds taken',
  resistance: 'Magic Resistance',
  equipment: 'Equipment',
  reputations: 'Reputations',
  scars: 'Twilight Scars',
  ritual: 'Longevity Ritual',
} as const
