import type { Command } from 'commander'
import { withSaga } from '../client'
import { readSource } from '../files'
import { dryRunOption, jsonOption } from '../options'
import { NOTHING_CHANGED, print, printJson, warn } from '../output'
import { withProgress } from '../progress'

export const importCommand = (program: Command): Command =>
  program
    .command('import')
    .description('bring in stat blocks, tables or an exported saga: all of them or none')
    .argument('<file>', 'the saga')
    .argument('<source...>', 'the files to read, each known by its content')
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action((file: string, paths: string[], { dryRun, json }: { dryRun?: boolean; json?: boolean }) =>
      withSaga(file, async ({ call }) => {
        const report = await withProgress('Importing', () =>
          call(dryRun ? 'import.preview' : 'import.commit', { sources: paths.map(readSource) }),
        )
        warn(report.warnings)
        if (json) printJson(report)
        else print(...report.summary, ...(dryRun ? [NOTHING_CHANGED] : []))
      }),
    )
