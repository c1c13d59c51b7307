import type { Command } from 'commander'
import { withSaga } from '../client'
import { writeDownload } from '../files'
import { print } from '../output'
import { withProgress } from '../progress'

export const exportCommand = (program: Command): Command =>
  program
    .command('export')
    .description('write the whole saga as JSON, which `import` restores')
    .argument('<file>', 'the saga')
    .argument('<out>', 'the JSON file to write')
    .action((file: string, out: string) =>
      withSaga(file, async ({ call, status }) => {
        writeDownload(out, await withProgress('Exporting', () => call('export.saga', {})), status.path)
        print(`Wrote ${out}.`)
      }),
    )
