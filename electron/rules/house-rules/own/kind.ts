import { z } from 'zod'
import { name } from '#shared/fields'
import type { State } from '#rules/engine/state'
import type { HouseRule, When, Workings } from '../house-rule'

/** A form in which the GM makes rules of her own. What she enters is the rule: data, never code. */
export interface OwnKind<Settings extends z.ZodObject = z.ZodObject> {
  /** Permanent. Its rules are `own.<id>-<number>`. */
  id: string
  title: string
  hint: string
  settings: Settings
  notIn?: HouseRule['notIn']
  /** The rule in a sentence or two. */
  says(settings: z.output<Settings>, state: State): string
  workings(settings: z.output<Settings>, when: When): Workings
}

export const ownKind = <Settings extends z.ZodObject>(kind: OwnKind<Settings>): OwnKind => kind

export const Named = z.object({ title: name('Name of the rule') })
