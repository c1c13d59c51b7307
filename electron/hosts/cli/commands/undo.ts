import type { Command } from 'commander'
import { withSaga } from '../client'
import { print } from '../output'

export const undoCommand = (program: Command): Command =>
  program
    .command('undo')
    .description('take back the last action')
    .argument('<file>', 'the saga')
    .action((file: string) =>
      withSaga(file, async ({ call }) => print(`Undone: ${(await call('saga.undo', {})).label}`)),
    )
