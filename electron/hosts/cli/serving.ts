import { once } from 'node:events'
import { resolve } from 'node:path'
import { appHome } from '../surroundings'
import { withClient } from './client'
import { print, tell, warn } from './output'

/** Runs the browser host until it is told to stop. */
export const serve = (
  file: string | undefined,
  port: number,
  onReady?: (address: string) => void,
): Promise<void> =>
  withClient(async ({ session, call }) => {
    if (file !== undefined) await call('saga.open', { path: resolve(file) })
    warn(session.notices.warnings)
    const { listen } = await import('../browser/listen')
    const host = await listen(session, port)
    const stopped = Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')])
    print(host.address)
    if (process.stderr.isTTY) tell('Saga Keeper is at that address until you press Ctrl+C.')
    onReady?.(host.address)
    await stopped
    host.stop()
  }, appHome())
