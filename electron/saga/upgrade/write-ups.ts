import type { Archive } from '../archive-schema'
import type { Conversion } from './conversion'

/** Nobody learnt the shorthand in a season of writing up that format 1 stored. */
export const nobodyAtWriteUps = ({ entries, plans, routines }: Archive): Conversion => {
  const inputs = [
    ...entries.map(({ input }) => input),
    ...plans.map(({ activity }) => activity),
    ...routines.flatMap(({ routine }) => routine),
  ]
  for (const input of inputs) if (input?.kind === 'writeUp') input.assistants = []
  return {}
}
