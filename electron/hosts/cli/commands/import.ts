import { type Command, Option } from 'commander'
import { AHEAD, type Ahead } from '#shared/contract/imports'
import { withSaga } from '../client'
import { readSource } from '../files'
import { dryRunOption, jsonOption } from '../options'
import { NOTHING_CHANGED, print, printJson, warn } from '../output'
import { withProgress } from '../progress'

interface Options {
  as?: Ahead
  neighbour?: boolean
  dryRun?: boolean
  json?: boolean
}

export const importCommand = (program: Command): Command =>
  program
    .command('import')
    .description(
      'bring in stat blocks, tables, a covenant’s write-up, Foundry actors, a hArM saga or an export: all of them or none',
    )
    .argument('<file>', 'the saga')
    .argument('<source...>', 'the files to read, each known by its content, or the folder of a hArM saga')
    .addOption(
      new Option('--as <kind>', 'what rows dated after the current season are').choices(Object.keys(AHEAD)),
    )
    .option('--neighbour', 'take a covenant’s write-up for another covenant’s, with its people off stage')
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action((file: string, paths: string[], { as, neighbour, dryRun, json }: Options) =>
      withSaga(file, async ({ call }) => {
        const sources = await Promise.all(
          paths.map(async (path) => ({
            ...(await readSource(path, (one) => call('import.needs', { file: one }))),
            neighbour,
          })),
        )
        const report = await withProgress('Importing', () =>
          call(dryRun ? 'import.preview' : 'import.commit', { sources, as }),
        )
        warn(report.warnings)
        if (json) printJson(report)
        else print(...report.summary, ...(dryRun ? [NOTHING_CHANGED] : []))
      }),
    )
