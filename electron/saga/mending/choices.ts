import { Input } from '#shared/entry'
import { parsed } from '../parse'

/** An input with what the GM chose for it in a review, such as the doctor at a crisis. */
export const withChoices = (input: Input, choices?: Record<string, unknown>): Input =>
  choices ? parsed(Input, { ...input, ...choices, kind: input.kind }) : input
