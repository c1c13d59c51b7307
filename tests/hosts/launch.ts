import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { createInterface } from 'node:readline'

export const ROOT = join(import.meta.dirname, '../..')
export const BIN = join(ROOT, 'bin/saga-keeper.js')

export const environmentIn = (folder: string, more: NodeJS.ProcessEnv) => ({
  ...process.env,
  // Playwright forces colour, and Node warns of that where NO_COLOR is set.
  FORCE_COLOR: undefined,
  HOME: folder,
  USERPROFILE: folder,
  SAGA_KEEPER_HOME: join(folder, '.app'),
  ...more,
})

export const valueOf = (method: string, result) => {
  if (!result.ok) throw new Error(`${method}: ${result.error.message}`)
  return result.value
}

/** Starts a script that serves the app, with its home in `folder`, and waits for the address. */
export const launch = async (folder: string, args: string[], env: NodeJS.ProcessEnv = {}) => {
  const child = spawn(process.execPath, args, { cwd: folder, env: environmentIn(folder, env) })
  const closed = once(child, 'close')
  let errors = ''
  child.stderr.on('data', (chunk) => (errors += chunk))
  const address = await new Promise<string>((resolve, reject) => {
    createInterface(child.stdout).once('line', resolve)
    void closed.then(() => reject(new Error(`The host did not start: ${errors}`)))
  })
  const { origin, searchParams } = new URL(address)
  const token = searchParams.get('token')
  return {
    address,
    origin,
    token,
    pid: child.pid,
    errors: () => errors,
    async call(method: string, args: unknown = {}) {
      const response = await fetch(`${origin}/api/call`, {
        method: 'POST',
        headers: { Authorization: `Bearer ${token}` },
        body: JSON.stringify({ method, args }),
      })
      return valueOf(method, await response.json())
    },
    async stop(signal: NodeJS.Signals = 'SIGTERM') {
      child.kill(signal)
      const [status] = await closed
      return status
    },
  }
}

export type Host = Awaited<ReturnType<typeof launch>>
