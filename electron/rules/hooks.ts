import type { Input } from '#shared/entry'
import type { TotalName } from '#shared/total-names'
import type { Sheet } from '#shared/views/sheet'
import type { Training, TrainingMode } from './apprentices/training'
import type { RuleFeature } from './feature'
import type { LabHelp } from './laboratory'
import type { Adjustment, Situation } from './modifier'
import type { Outcome } from './outcome'
import type { Context, Moment } from './ruleset'

type ByKind = {
  [Kind in Input['kind']]?: (input: Extract<Input, { kind: Kind }>, context: Context, out: Outcome) => void
}

/** What an edition or a house rule may bring besides terms, tables and procedures. */
export interface Hooks extends Pick<RuleFeature, 'blocks' | 'notices' | 'closingSteps'> {
  /** Alters what a Virtue, the base rule or an earlier variant does to a total. It answers with what differs, if anything. */
  revise?: Partial<
    Record<TotalName, (change: Adjustment, situation: Situation) => Partial<Adjustment> | undefined>
  >
  /** Its own rule for a kind of entry, in place of the base one. */
  replaces?: ByKind
  /** Runs once an entry has been worked out, to warn or to add to it. */
  after?(input: Input, context: Context, out: Outcome): void
  /** The parts of a sheet that it writes in another way. */
  writes?: (moment: Moment, sheet: Sheet) => Partial<Sheet>
  /** Its own way of directing assistants, in place of `usualHelp`. */
  labHelp?: LabHelp
  /** Laboratory work needs no Hermetic Arts. */
  withoutArts?: boolean
  /** The figures of an apprenticeship that it replaces. */
  training?: Partial<Training>
  /** Kinds of training, by a permanent id. They come before the book's, so the first is the one proposed. */
  trainingModes?: Record<string, TrainingMode>
  /** The kinds of activity that are no longer offered. */
  withdraws?: readonly Input['kind'][]
}
