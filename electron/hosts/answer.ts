import { z } from 'zod'
import type { Dispatcher } from '#saga/dispatcher'
import { Ticks } from '#shared/contract/mending'
import { refused } from './failure'

const Call = z.object({
  method: z.string(),
  args: z.unknown().optional(),
  attended: z.object({ ticks: Ticks.optional(), looking: z.string().max(200).optional() }).optional(),
})

const callIn = (request: string): z.infer<typeof Call> | undefined => {
  try {
    return Call.parse(JSON.parse(request))
  } catch {
    return undefined
  }
}

/** Answers the window, JSON text for JSON text. Both hosts only carry it, so no value works in one alone. */
export const answer = async (session: Dispatcher, request: string): Promise<string> => {
  const call = callIn(request)
  return JSON.stringify(
    call
      ? await session.call(call.method, call.args, call.attended)
      : refused('A call is JSON with a method and its args.'),
  )
}
