import type { Command } from 'commander'
import { randomUUID } from 'node:crypto'
import { MOST_YEARS_TO_PASS } from '#shared/contract/off-stage'
import { formatSeason } from '#shared/season'
import { counted } from '#shared/words'
import { withSaga } from '../client'
import { seedOption, wholeNumber } from '../options'
import { print, warn } from '../output'
import { showProgress, withProgress } from '../progress'

export const advanceCommand = (program: Command): Command =>
  program
    .command('advance')
    .description('let years pass on plans and routines')
    .argument('<file>', 'the saga')
    .requiredOption('--years <number>', 'how many', wholeNumber(1, MOST_YEARS_TO_PASS))
    .addOption(seedOption())
    .action((file: string, { years, seed = randomUUID() }: { years: number; seed?: string }) =>
      withSaga(file, async ({ call, status }) => {
        for (let year = 1; year < years; year++) {
          showProgress(`Year ${year} of ${years}…`)
          await call('years.work', { years, seed })
        }
        showProgress('')
        const { to, entries, people, warnings } = await withProgress('Writing the years', () =>
          call('years.pass', { years, seed }),
        )
        warn(warnings)
        print(
          ...people.flatMap(({ name, death }) => (death ? `${name}: ${death}.` : [])),
          `${counted(years, 'year')} passed, in ${counted(entries, 'entry', 'entries')}. It is now ${formatSeason(to, status.yearOpens)}.`,
        )
      }),
    )
