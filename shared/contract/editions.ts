import { z } from 'zod'
import { Art } from '../arts'
import { Profile } from '../character'
import { Beast, FoundDevice, Power } from '../enchantments'
import { type Field, Prose } from '../fields'
import { Figure, SheetDraft } from '../sheet-draft'
import { Gear, Portrait, Sigil, Wound } from '../topics/combat'
import { at } from './people'
import { app, command, query } from './spec'

/** How surely a rule of an old edition is known. */
export type Standing = 'confirmed' | 'unconfirmed' | 'standIn'

export interface Topic {
  title: string
  standing: Standing
  /** What Saga Keeper does. */
  rule: string
  source: string
  /** Her rule that has taken its place, in words. */
  typed: string | null
  /** A form of the GM's own rules, filled in with what is in force; or else the page on which it is changed. */
  form?: { rule: string; hint: string; fields: Field[]; settings: Record<string, unknown> }
  to?: string
}

/** What a converted character takes along beside the figures of the sheet. Any person that a device names is that character. */
export const Belongings = z.object({
  equipment: z.array(Gear),
  scars: z.array(z.object({ scar: z.string(), good: z.boolean() })),
  wounds: z.array(Wound.omit({ since: true, tended: true })),
  vis: z.array(z.object({ art: Art, pawns: z.int().min(1) })),
  devices: z.array(FoundDevice),
  familiar: z.object({ profile: Profile, sheet: SheetDraft, bond: Beast, powers: z.array(Power) }).optional(),
  portrait: Portrait.optional(),
  sigil: Sigil.optional(),
  secrets: Prose.optional(),
})
export type Belongings = z.infer<typeof Belongings>

/** A 4th edition character as the 5th has them, with what is left for the troupe to settle. */
export interface Converted {
  profile: Profile
  sheet: SheetDraft
  belongings: Belongings
  notes: string[]
}

export const editions = {
  /** Empty in a 5th edition saga. */
  'editions.topics': query<Topic[]>()(z.object({ at })),
  /** A draft's Warping figure as the plain count that Twilight points are. */
  'editions.twilightPoints': query<number>()(Figure),
  /** The living of the 4th edition saga in that file, which is only read. A familiar goes with its maga. */
  'editions.convert': app<{ saga: string; people: Converted[] }>()(
    z.object({ path: z.string().min(1).max(4096), older: z.boolean().default(true), at }),
  ),
  /** Adds one of them, as the troupe has settled the sheet, with equipment, vis, devices and familiar. */
  'editions.copy': command<{ id: string }>()(
    z.object({ profile: Profile, sheet: SheetDraft, belongings: Belongings, at }),
  ),
}
