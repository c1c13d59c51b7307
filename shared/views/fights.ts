import type { Roller } from '../contract/casting'
import type { Explanation } from '../entry'
import type { Field } from '../fields'
import type { Season } from '../season'
import type { Fight, Side, Stance } from '../topics/fights'
import type { Total } from '../total'

export interface FighterView {
  id: string
  name: string
  /** False for a quick or a pasted foe. */
  inSaga: boolean
  /** Why they cannot act: "Dead", "Unconscious", "Flees". */
  down: string | null
  /** With the weapon in hand, or the Arts of a certamen, before wounds and Fatigue. Each is under its heading. */
  totals: Partial<Record<string, Total>>
  /** Those that can attack. */
  weapons: { name: string; range?: number }[]
  stance: Stance
  ticks: Roller['ticks']
  wounds: string[]
  fatigue: string | null
  penalty: Total
  confidence: number | null
  /** What else holds just now: "Mounted", "Held by Gerard at 4". */
  notes: string[]
}

/** One fighter, or a group that acts as one. Its id is the vanguard's. */
export interface PartyView {
  id: string
  name: string
  side: Side
  /** Its place among those of its side, from 1, which it keeps as others fall. */
  number: number
  initiative: Total | null
  acted: boolean
  standing: boolean
  members: FighterView[]
  leader?: string
  bonus: { total: Total; to: 'attack' | 'defence' } | null
  /** Whom it attacks, unless the GM says otherwise. */
  target?: string
  held: boolean
  /** In a certamen, the Art with which it attacks. */
  attacksWith: 'technique' | 'form'
}

export interface StepView {
  round: number
  account: Explanation
  /** Why it is skipped, since an earlier step or a sheet has changed. */
  skipped?: string
}

export interface FightView {
  fight: Fight
  season: Season
  round: number
  /** In the order of Initiative. */
  parties: PartyView[]
  /** The party whose turn it is. */
  next: string | null
  needsInitiative: boolean
  /** Who has won, once someone has. */
  verdict: string | null
  /** One for each step. */
  log: StepView[]
  /** What house rules and editions add to each die. */
  extras: Field[]
}
