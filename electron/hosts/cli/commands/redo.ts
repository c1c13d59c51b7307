import type { Command } from 'commander'
import { withSaga } from '../client'
import { print } from '../output'

export const redoCommand = (program: Command): Command =>
  program
    .command('redo')
    .description('do again what was last undone')
    .argument('<file>', 'the saga')
    .action((file: string) =>
      withSaga(file, async ({ call }) => print(`Redone: ${(await call('saga.redo', {})).label}`)),
    )
