import { resolve } from 'node:path'
import type { Dispatcher } from '#saga/dispatcher'
import type { Args, Method, Result, Value } from '#shared/contract/index'
import type { SagaStatus } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { appHome, MIGRATIONS, TURN_PAGE } from '../surroundings'
import { warn } from './output'

export const valueOf = <T>(result: Result<T>): T => {
  if (result.ok) return result.value
  throw new (result.error.kind === 'refused' ? Refusal : Error)(result.error.message)
}

/** The handlers as a command uses them: a failure is thrown, and ends the command. */
export interface Client {
  session: Dispatcher
  call<M extends Method>(method: M, args: Args<M>): Promise<Value<M>>
}

export interface OpenSaga extends Client {
  status: SagaStatus
}

/** Without a `home` it is a script's, and adds nothing to the app's recent files. */
export const withClient = async <T>(work: (client: Client) => Promise<T>, home?: string): Promise<T> => {
  // Loaded late, so that --help and wrong usage answer at once.
  const { Dispatcher } = await import('#saga/dispatcher')
  // Left alone, V8 lets garbage grow to three times what is in use, and a window stays open all evening.
  if (home) (await import('node:v8')).setFlagsFromString('--heap-growing-percent=30')
  const session = new Dispatcher({
    migrations: MIGRATIONS,
    turnPage: TURN_PAGE,
    home: home ?? appHome(),
    scripted: !home,
  })
  try {
    return await work({ session, call: async (method, args) => valueOf(await session.call(method, args)) })
  } finally {
    session.close()
    warn(session.takeNotices().warnings)
  }
}

/** A bad file is refused on the terminal, with its last good backup named, before any window opens. */
export const checkSaga = (file: string): Promise<void> =>
  withClient(async ({ session }) => session.check(resolve(file)))

export const withSaga = <T>(file: string, work: (saga: OpenSaga) => Promise<T>): Promise<T> =>
  withClient(async (client) =>
    work({ ...client, status: await client.call('saga.open', { path: resolve(file) }) }),
  )
