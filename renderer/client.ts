import type { Bridge } from '#shared/bridge'
import { type Args, contract, type Method, type Result, type Value } from '#shared/contract/index'
import type { Ticks } from '#shared/contract/mending'
import { Refusal } from '#shared/refusal'
import { looking } from './looking'
import type { TurnHost } from '#shared/views/turn'
import { holdDraft, keepsDraft, releaseDraft, saving } from './saving'
import { useReview } from './stores/review'

declare global {
  interface Window {
    sagaKeeper?: Bridge
    sagaTurn?: TurnHost
  }
}

/** There only on the desktop. */
export const bridge = window.sagaKeeper

/** The page of a new launch hands its token to any that the last one left open, with what was typed in them. */
const launches = new BroadcastChannel('token')

export const onNewLaunch = (listener: () => unknown): void =>
  launches.addEventListener('message', ({ data }) => {
    sessionStorage.setItem('token', String(data))
    listener()
  })

const given = new URLSearchParams(location.search).get('token')
if (given) {
  sessionStorage.setItem('token', given)
  launches.postMessage(given)
  history.replaceState(null, '', location.pathname + location.hash)
}

const STOPPED =
  'Saga Keeper has stopped, so nothing is being saved. Leave this page open, start the app again, and open the address that it prints in a new tab. This page then carries on, with what you have typed.'
const NO_KEY = 'This page has no key to the saga. Open the full address that Saga Keeper printed.'

export const isListening = (): Promise<boolean> => fetch('/', { method: 'HEAD' }).then(Boolean, () => false)

const post = async (request: string): Promise<string> => {
  const response = await fetch('/api/call', {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      Authorization: `Bearer ${sessionStorage.getItem('token')}`,
    },
    body: request,
  }).catch(() => undefined)
  saving.stopped = !response ? STOPPED : [401, 403].includes(response.status) ? NO_KEY : undefined
  if (!response) throw new Error('Saga Keeper has stopped, and could not be asked.')
  if (saving.stopped) throw new Error(saving.stopped)
  return response.text()
}

/** A turn file's host is in the page itself. */
const near = bridge ?? window.sagaTurn

const send = async (request: string): Promise<Result> =>
  JSON.parse(await (near ? near.call(request) : post(request)))

const sendWrite = async (method: Method, request: string): Promise<Result> => {
  saving.waiting++
  try {
    const result = await send(request)
    if (keepsDraft(method)) {
      releaseDraft(method)
      saving.refused = result.ok ? undefined : result.error.message
    }
    return result
  } catch (error) {
    if (keepsDraft(method)) holdDraft(method, request)
    throw error
  } finally {
    saving.waiting--
  }
}

const isWrite = (method: Method): boolean =>
  contract[method].role === 'command' || keepsDraft(method) || /\.(commit|undo|redo)$/.test(method)

let mayHaveWritten = 0

/** How many calls so far were not queries. */
export const callsThatMayWrite = (): number => mayHaveWritten

const ask = (method: Method, args: unknown, ticks?: Ticks): Promise<Result> => {
  if (contract[method].role !== 'query') mayHaveWritten++
  const request = JSON.stringify({ method, args, attended: { ticks, looking } })
  return isWrite(method) && looking === undefined ? sendWrite(method, request) : send(request)
}

/**
 * Calls a handler, and throws what it refuses. If the host wants the call reviewed first, the answer
 * waits for that. To change the saga, use `commands.ts`.
 */
export const call = async <M extends Method>(method: M, args: Args<M>): Promise<Value<M>> => {
  let result = await ask(method, args)
  if (!result.ok && result.error.kind === 'review') {
    const { review, ticks } = result.error
    result = await ask(method, args, await useReview().ask(review, ticks, { method, args }))
  }
  if (result.ok) return result.value as Value<M>
  throw result.error.kind === 'refused' ? new Refusal(result.error.message) : new Error(result.error.message)
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
