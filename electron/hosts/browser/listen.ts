import { getRequestListener } from '@hono/node-server'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { Session } from '#saga/session'
import { Refusal } from '#shared/refusal'
import { codeOf } from '../failure'
import { routes } from './routes'

export interface BrowserHost {
  /** With this launch's token in it. */
  address: string
  stop(): void
}

/** Serves the app to this machine only. Port 0 is any that is free. */
export const listen = async (session: Session, port: number): Promise<BrowserHost> => {
  const token = randomBytes(24).toString('hex')
  const server = createServer(getRequestListener(routes(session, token).fetch))
  await once(server.listen(port, '127.0.0.1'), 'listening').catch((cause: unknown) => {
    const why = codeOf(cause) === 'EADDRINUSE' ? 'is in use' : 'cannot be used'
    throw new Refusal(`Port ${port} ${why}. Choose another with --port.`, { cause })
  })
  return {
    address: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    stop: () => server.close().closeAllConnections(),
  }
}
