import { spawnSync } from 'node:child_process'
import { join } from 'node:path'
import { expect } from 'vitest'
import { BIN } from './launch'

/** The built command line, as typed in a folder. */
export const terminalIn = (folder: string) => {
  const env = () => ({ ...process.env, SAGA_KEEPER_HOME: join(folder, '.app') })
  const run = (...args: string[]) =>
    spawnSync(process.execPath, [BIN, ...args], {
      cwd: folder,
      env: env(),
      encoding: 'utf8',
      maxBuffer: 2 ** 27,
      timeout: 100_000,
    })
  const ok = (...args: string[]) => {
    const { status, stdout, stderr } = run(...args)
    expect(status, stderr).toBe(0)
    return stdout
  }
  /** Gives the one line that a failure prints. */
  const failing =
    (wanted: number) =>
    (...args: string[]) => {
      const { status, stdout, stderr } = run(...args)
      expect({ status, stdout, stderr }).toEqual({
        status: wanted,
        stdout: '',
        stderr: expect.stringMatching(/^.+\n$/),
      })
      return stderr
    }
  return {
    run,
    ok,
    json: (...args: string[]) => JSON.parse(ok(...args, '--json')),
    call: (file: string, method: string, args = {}) =>
      JSON.parse(ok('call', file, method, JSON.stringify(args))),
    refusal: failing(1),
    misuse: failing(2),
  }
}
