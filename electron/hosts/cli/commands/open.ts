import type { Command } from 'commander'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { electronBinary, sandboxAdvice } from '../../electron-binary'
import { ROOT } from '../../surroundings'
import { checkSaga } from '../client'
import { tell } from '../output'
import { serve } from '../serving'

/** A window that fails sooner than this never opened: there is no display, or a library is missing. */
const START_UP_MS = 10_000

const OPENERS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['open'],
  win32: ['rundll32', 'url.dll,FileProtocolHandler'],
}

/** Only for a person at a terminal: a script wants the address, and no window. */
const openBrowser = (address: string): void => {
  if (!process.stdout.isTTY) return
  const [opener = 'xdg-open', ...args] = OPENERS[process.platform] ?? []
  spawn(opener, [...args, address], { stdio: 'ignore', detached: true })
    .on('error', () => tell('Open the address in your browser.'))
    .unref()
}

/** Runs the desktop app to its end, and says whether it opened. */
const runDesktop = async (binary: string, file: string | undefined): Promise<boolean> => {
  // An editor's terminal may set this, which would turn Electron into plain Node.
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const started = Date.now()
  const desktop = spawn(binary, file === undefined ? [ROOT] : [ROOT, resolve(file)], {
    env,
    stdio: 'inherit',
  })
  process.once('SIGTERM', () => desktop.kill())
  const [status] = await once(desktop, 'close').catch(() => [1])
  if (status === 0 || desktop.killed) return true
  if (Date.now() - started < START_UP_MS) return false
  throw new Error('The desktop app stopped unexpectedly. Every finished action is in the saga’s file.')
}

export const openCommand = (program: Command): Command =>
  program
    .argument('[file]', 'the saga to open in the app')
    .usage('[file] | <command> [options]')
    .allowExcessArguments()
    .action(async (file: string | undefined) => {
      // A mistyped command arrives here as a file.
      if (file !== undefined && !/[./\\]/.test(file) && !existsSync(file))
        program.error(`error: there is no command or file "${file}". See saga-keeper --help.`)
      if (program.args.length > 1) program.error('error: the command comes first. See saga-keeper --help.')
      if (file !== undefined) await checkSaga(file)
      const binary = electronBinary()
      if (binary && (await runDesktop(binary, file))) return
      const why = binary ? 'The desktop window could not start' : 'Electron’s binary is not installed'
      tell(`${why}, so Saga Keeper runs in your browser instead.`)
      const advice = binary && sandboxAdvice(binary)
      if (advice) tell(advice)
      await serve(file, 0, openBrowser)
    })
