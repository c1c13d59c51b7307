import { Command, CommanderError } from 'commander'
import { version } from '../../../package.json'
import { codeOf } from '../failure'
import { COMMANDS } from './commands/index'
import { tell } from './output'

const REFUSED = 1
const WRONG_USAGE = 2

const program = new Command('saga-keeper')
  .description('Keep an Ars Magica saga. With no command, opens the app.')
  .version(version)
  .helpCommand(true)
  .configureOutput({ outputError: (text) => tell(text.replace(/^error: /, 'Wrong usage: ')) })
  .exitOverride()
for (const register of COMMANDS) register(program)

const fail = (error: unknown): void => {
  tell(error instanceof Error ? error.message : String(error))
  process.exitCode = REFUSED
}

// A reader that has had enough, such as `head`, is no failure.
process.stdout.on('error', (error) => {
  if (codeOf(error) !== 'EPIPE') fail(error)
})

program.parseAsync().catch((error: unknown) => {
  if (error instanceof CommanderError) process.exitCode = error.exitCode && WRONG_USAGE
  else fail(error)
})
