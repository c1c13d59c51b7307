import { z } from 'zod'
import { type Field, Name } from '../fields'
import type { Season } from '../season'
import type { Total } from '../total'
import { Paper } from './exports'
import { at } from './people'
import { app, command, type Download, query } from './spec'

/** The id of the pack that holds the GM's own rules. */
export const OWN = 'own'
export const RULES_FILE_LIMITS = { megabytes: 1, rules: 500 }

export interface RuleView {
  id: string
  title: string
  summary: string
  /** What its source leaves open, and how that is settled here. */
  ours: string | null
  pack: { id: string; title: string; credit: string }
  on: boolean
  /** Switching its pack on leaves it off. */
  optional: boolean
  /** The titles of the rules with which it cannot be in force. */
  excludes: string[]
  /** Why it cannot be used in this saga's edition. */
  unusable: string | null
  fields: Field[]
  settings: Record<string, unknown>
  /** The label of what each character may choose under this rule. */
  asks: string | null
  /** The key of the setting that is asked for when it is switched on with others. */
  needs: string | null
  history: { season: Season; on: boolean }[]
}

export interface Example {
  of: string
  off: string | Total
  on: string | Total
}

/** Someone whose sheet or coming year a change of rules would alter. */
export interface Affected {
  name: string
  changes: string[]
}

/**
 * Rules or whole packs, from a season on. Settings apply when one rule is named, or to the one that needs them. `own.<kind>` with
 * settings makes a new rule of the GM's own.
 */
const change = z.object({
  on: z.array(Name).default([]),
  off: z.array(Name).default([]),
  settings: z.record(z.string(), z.unknown()).optional(),
  at,
})

export const workshop = {
  /** Works without a saga too, and then shows every rule off. */
  'rules.list': app<RuleView[]>()(z.object({ at })),
  'rules.switch': command()(change),
  'rules.affects': query<Affected[]>()(change),
  /** By rule id, with the settings in force. */
  'rules.examples': query<Record<string, Example>>()(z.object({ pack: Name, at })),
  /** The forms in which the GM makes rules of her own. */
  'rules.kinds': app<{ id: string; title: string; hint: string; fields: Field[] }[]>()(z.object({})),
  'export.rulesHandout': query<Download>()(
    z.object({ at, format: z.enum(['pdf', 'md']).default('pdf'), paper: Paper.default('A4') }),
  ),
  /** The rules in force as a file, and the adoption of such a file. */
  'export.rules': query<Download>()(z.object({ at })),
  'rules.adopt': command<{ adopted: number; warnings: string[] }>()(z.object({ base64: z.string(), at })),
}
