import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { codeOf } from '../failure'
import { COMMANDS } from './commands/index'
import { tell } from './output'

const [DONE, REFUSED, WRONG_USAGE] = [0, 1, 2]

const refused = (error: unknown): number => {
  tell(error instanceof Error ? error.message : String(error))
  return REFUSED
}

/** Does what was typed after `saga-keeper`, and answers with the exit status. */
export const run = async (args: readonly string[]): Promise<number> => {
  const program = new Command('saga-keeper')
    .description('Keep an Ars Magica saga. With no command, opens the app.')
    .version(version)
    .helpCommand(true)
    .configureOutput({ outputError: (text) => tell(text.replace(/^error: /, 'Wrong usage: ')) })
    .exitOverride()
  for (const register of COMMANDS) register(program)
  try {
    await program.parseAsync(args, { from: 'user' })
    return DONE
  } catch (error) {
    return error instanceof CommanderError ? error.exitCode && WRONG_USAGE : refused(error)
  }
}

export const main = async (): Promise<void> => {
  // A reader that has had enough, such as `head`, is no failure.
  process.stdout.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') process.exitCode = refused(error)
  })
  const status = await run(process.argv.slice(2))
  if (status !== DONE) process.exitCode = status
}
