import type { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Variant, World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { Sandbox } from '#rules/game/sandbox'
import type { SheetAction } from '#shared/contract/packs'
import type { Edition } from '#shared/contract/session'
import type { Total } from '#shared/total'

/** What a rule does while it is in force. */
export interface Workings extends Omit<Variant, 'label' | 'tag'> {
  /** What adopting it does, once. */
  adopted?(context: Context, out: Outcome): void
}

/** The saga in which a rule is in force. Read it when a total is worked out, not before: it moves on. */
export type When = Pick<World, 'state' | 'season'>

/** One house rule. The journal, not the rule, says when it is in force. */
export interface HouseRule<Settings extends z.ZodObject = z.ZodObject> {
  /** Permanent, and unique within its pack. */
  id: string
  title: string
  summary: string
  /** What its source leaves open or has lost, and how that is settled here. */
  ours?: string
  /** Every setting has a default. Its titles draw the form. */
  settings: Settings
  /** The label of something that each character chooses, kept on the sheet under the rule's full id. */
  asks?: string
  /** The key of a setting that is asked for whenever it is switched on, alone or with its pack. */
  needs?: string
  /** Switching its pack on leaves it off. */
  optional?: boolean
  /** Full ids of rules that cannot be in force with it. Two that replace the same thing need not say so. */
  excludes?: readonly string[]
  /** Why it makes no sense in an edition. */
  notIn?: Partial<Record<Edition, string>>
  /** A small case, played on an empty sandbox with the rule off and then on. */
  example: { of: string; shows(sandbox: Sandbox, on: boolean): string | Total }
  workings(settings: z.output<Settings>, when: When): Workings
}

export const houseRule = <Settings extends z.ZodObject>(rule: HouseRule<Settings>): HouseRule => rule

export interface Pack {
  id: string
  title: string
  credit: string
  /** The edition that it was written for, in which its examples are played. */
  edition: Edition
  rules: readonly HouseRule[]
  /** What its rules in force add to a sheet's House rules menu. */
  sheetActions?(world: World, who: Character): SheetAction[]
}

export type InForce = Workings & Pick<HouseRule, 'excludes'> & { id: string; label: string }
