import type { Bridge } from '#shared/bridge'
import type { Args, Method, Result, Value } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'

declare global {
  interface Window {
    sagaKeeper?: Bridge
  }
}

/** There only on the desktop. */
export const bridge = window.sagaKeeper

const given = new URLSearchParams(location.search).get('token')
if (given) {
  sessionStorage.setItem('token', given)
  history.replaceState(null, '', location.pathname + location.hash)
}

const post = async (request: string): Promise<string> => {
  const response = await fetch('/api/call', {
    method: 'POST',
    headers: {
      'Content-Type': 'application/json',
      Authorization: `Bearer ${sessionStorage.getItem('token')}`,
    },
    body: request,
  }).catch(() => {
    throw new Error('Saga Keeper has stopped. Start it again and open the address that it prints.')
  })
  if (response.status === 401 || response.status === 403)
    throw new Error('This page has no key to the saga. Open the full address that Saga Keeper printed.')
  return response.text()
}

/** Calls a handler, and throws what it refuses. To change the saga, use `commands.ts`. */
export const call = async <M extends Method>(method: M, args: Args<M>): Promise<Value<M>> => {
  const request = JSON.stringify({ method, args })
  const result: Result = JSON.parse(await (bridge ? bridge.call(request) : post(request)))
  if (result.ok) return result.value as Value<M>
  throw result.error.kind === 'refused' ? new Refusal(result.error.message) : new Error(result.error.message)
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error))
