import type { Command } from 'commander'
import { Refusal } from '#shared/refusal'
import { formatSeason } from '#shared/season'
import { counted } from '#shared/words'
import { type OpenSaga, withSaga } from '../client'
import { jsonOption } from '../options'
import { print, printJson } from '../output'
import { withProgress } from '../progress'

/** A damaged file is refused. Entries that differ from the rules are the GM's to keep, so they only show. */
const check = async ({ call, status }: OpenSaga, json = false): Promise<void> => {
  const { damage, entries, differences } = await withProgress('Checking', () => call('mend.check', {}))
  if (damage.length) throw new Refusal(`${status.path} is damaged: ${damage[0]}`)
  const dated = differences.map((one) => ({ ...one, season: formatSeason(one.season, status.yearOpens) }))
  if (json) return printJson({ entries, differences: dated })
  print(
    ...dated.map(({ season, summary, before, after }) =>
      [
        `${season}: ${summary}`,
        `  as played: ${before.join('; ') || 'nothing'}`,
        `  by the rules: ${after.join('; ') || 'nothing'}`,
      ].join('\n'),
    ),
    `The file is sound. Of ${counted(entries, 'entry', 'entries')}, ${dated.length || 'none'} would come out differently.`,
  )
}

export const checkCommand = (program: Command): Command =>
  program
    .command('check')
    .description('check the file, then the journal against the rules')
    .argument('<file>', 'the saga')
    .addOption(jsonOption())
    .action((file: string, { json }: { json?: boolean }) => withSaga(file, (saga) => check(saga, json)))
