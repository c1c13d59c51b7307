import type { Command } from 'commander'
import { checkSaga } from '../client'
import { wholeNumber } from '../options'
import { serve } from '../serving'

export const serveCommand = (program: Command): Command =>
  program
    .command('serve')
    .description('serve the app to a browser on this machine, and print its address')
    .argument('[file]', 'the saga to open')
    .option(
      '--port <number>',
      'the port (default: the last one used, or any that is free)',
      wholeNumber(0, 65_535),
    )
    .action(async (file: string | undefined, { port = 0 }: { port?: number }) => {
      if (file !== undefined) await checkSaga(file)
      await serve(file, port)
    })
