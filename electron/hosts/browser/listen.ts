import { getRequestListener } from '@hono/node-server'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { join } from 'node:path'
import { z } from 'zod'
import { keepNote, readNote } from '#saga/notes'
import type { Dispatcher } from '#saga/dispatcher'
import { Refusal } from '#shared/refusal'
import { codeOf } from '../failure'
import { routes } from './routes'

export interface BrowserHost {
  /** With this launch's token in it. */
  address: string
  stop(): void
}

/** Serves the app to this machine only. Port 0 is any that is free, and if possible the last one, where a
 * page that was left open is waiting. */
export const listen = async (session: Dispatcher, port: number): Promise<BrowserHost> => {
  const token = randomBytes(24).toString('hex')
  const server = createServer(getRequestListener(routes(session, token).fetch))
  const note = join(session.surroundings.home, 'port.json')
  const listenOn = (one: number): Promise<unknown> => once(server.listen(one, '127.0.0.1'), 'listening')
  const last = readNote(note, z.int().min(1024).max(65_535))
  await (port || !last ? listenOn(port) : listenOn(last).catch(() => listenOn(0))).catch((cause: unknown) => {
    const why = codeOf(cause) === 'EADDRINUSE' ? 'is in use' : 'cannot be used'
    throw new Refusal(`Port ${port} ${why}. Choose another with --port.`, { cause })
  })
  const used = (server.address() as AddressInfo).port
  if (!port) keepNote(note, used)
  return {
    address: `http://127.0.0.1:${used}/?token=${token}`,
    stop: () => server.close().closeAllConnections(),
  }
}
