import type { Command } from 'commander'
import { withSaga } from '../client'
import { readSource } from '../files'
import { dryRunOption, jsonOption } from '../options'
import { NOTHING_CHANGED, print, printJson, warn } from '../output'
import { withProgress } from '../progress'

export const importCommand = (program: Command): Command =>
  program
    .command('import')
    .description(
      'bring in stat blocks, tables, Foundry actors, a hArM saga or an export: all of them or none',
    )
    .argument('<file>', 'the saga')
    .argument('<source...>', 'the files to read, each known by its content, or the folder of a hArM saga')
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action((file: string, paths: string[], { dryRun, json }: { dryRun?: boolean; json?: boolean }) =>
      withSaga(file, async ({ call }) => {
        const sources = await Promise.all(
          paths.map((path) => readSource(path, (one) => call('import.needs', { file: one }))),
        )
        const report = await withProgress('Importing', () =>
          call(dryRun ? 'import.preview' : 'import.commit', { sources }),
        )
        warn(report.warnings)
        if (json) printJson(report)
        else print(...report.summary, ...(dryRun ? [NOTHING_CHANGED] : []))
      }),
    )
