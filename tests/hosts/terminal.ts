import { spawnSync } from 'node:child_process'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { format } from 'node:util'
import { expect, vi } from 'vitest'
import { BIN, ROOT } from './launch'

/** Runs the built command line as a program of its own. */
export const asProcess = async (folder: string, args: string[]) =>
  spawnSync(process.execPath, [BIN, ...args], {
    cwd: folder,
    env: { ...process.env, SAGA_KEEPER_HOME: join(folder, '.app') },
    encoding: 'utf8',
    maxBuffer: 2 ** 27,
    timeout: 100_000,
  })

/** Runs the same build in this process, since starting takes longer than most commands. */
const inThisProcess = async (folder: string, args: string[]) => {
  const said = { stdout: '', stderr: '' }
  const spies = Object.entries({ stdout: 'log', stderr: 'error' }).flatMap(([stream, method]) => [
    vi.spyOn(console, method).mockImplementation((...parts) => (said[stream] += `${format(...parts)}\n`)),
    vi.spyOn(process[stream], 'write').mockImplementation((text) => (said[stream] += text)),
  ])
  const before = process.cwd()
  process.chdir(folder)
  vi.stubEnv('SAGA_KEEPER_HOME', join(folder, '.app'))
  try {
    const status = await createRequire(import.meta.url)(join(ROOT, 'out/cli/index.cjs')).run(args)
    return { status, ...said }
  } finally {
    vi.unstubAllEnvs()
    process.chdir(before)
    for (const spy of spies) spy.mockRestore()
  }
}

/** The built command line, as typed in a folder. */
export const terminalIn = (folder: string, running = inThisProcess) => {
  const run = (...args: string[]) => running(folder, args)
  const ok = async (...args: string[]) => {
    const { status, stdout, stderr } = await run(...args)
    expect(status, stderr).toBe(0)
    return stdout
  }
  /** Gives the one line that a failure prints. */
  const failing =
    (wanted: number) =>
    async (...args: string[]) => {
      const { status, stdout, stderr } = await run(...args)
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
    json: async (...args: string[]) => JSON.parse(await ok(...args, '--json')),
    call: async (file: string, method: string, args = {}) =>
      JSON.parse(await ok('call', file, method, JSON.stringify(args))),
    refusal: failing(1),
    misuse: failing(2),
  }
}
