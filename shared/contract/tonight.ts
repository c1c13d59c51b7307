import { z } from 'zod'
import type { Art, Realm } from '../arts'
import { Occasion } from '../topics/fights'
import type { Part } from '../topics/stories'
import { Note, Tonight } from '../topics/tonight'
import type { Total } from '../total'
import { command, query } from './spec'

export interface Participant {
  id: string
  name: string
  dead: boolean
  casts: boolean
  /** Their figures are those of the fight under way, which is not on the sheet yet. */
  fighting: boolean
  wounds: string[]
  fatigue: { name: string; lost: number; longTerm: number }
  penalty: Total
  confidence: { score: number; points: number } | null
  /** What is in their own store. */
  vis: { art: Art; pawns: number }[]
}

export interface TonightView extends Tonight {
  /** Null if its place is no longer known. */
  auraThere: { realm: Realm; aura: number } | null
  people: Participant[]
  /** What has been recorded since it began, the oldest first. */
  entries: { id: number; summary: string }[]
  /** The title of the fight that is under way. */
  fight: string | null
  /** What the story's form starts with. */
  tale: { title: string; story: string; party: Partial<Part>[] }
}

export const tonight = {
  'tonight.view': query<TonightView | null>()(z.object({})),
  /** Begins tonight's story in the current season, or changes it. `story.tell` ends it. */
  'tonight.set': command()(Occasion.extend({ party: Tonight.shape.party.default([]) })),
  'tonight.note': command()(z.object({ note: Note })),
  'tonight.dropNote': command()(z.object({ place: z.int().min(0) })),
  /** What was recorded meanwhile stays. */
  'tonight.discard': command()(z.object({})),
}
