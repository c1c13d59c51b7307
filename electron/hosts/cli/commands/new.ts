import { type Command, Option } from 'commander'
import { parse, resolve } from 'node:path'
import { Edition, type SagaStatus } from '#shared/contract/session'
import { formatSeason, YearOpens } from '#shared/season'
import { type Client, withClient } from '../client'
import { choiceOption, rulesOption, seedOption, wholeNumber } from '../options'
import { print } from '../output'
import { withProgress } from '../progress'

interface Options {
  name?: string
  edition?: string
  start?: string
  yearOpens?: YearOpens
  rules?: string[]
  demo?: boolean
  characters?: number
  years?: number
  seed?: string
}

const empty = ({ call }: Client, path: string, options: Options): Promise<SagaStatus> =>
  call('saga.create', {
    path,
    name: options.name ?? parse(path).name,
    edition: Edition.optional().parse(options.edition && Number(options.edition)),
    start: options.start,
    yearOpens: options.yearOpens,
    rules: options.rules,
  })

const sample = ({ call }: Client, path: string, { characters, years, seed }: Options): Promise<SagaStatus> =>
  withProgress('Playing the sample saga', () => call('saga.sample', { path, characters, years, seed }))

export const newCommand = (program: Command): Command =>
  program
    .command('new')
    .description('make an empty saga, or the sample')
    .argument('<file>', 'the file to make; an existing one is never overwritten')
    .option('--name <name>', 'the saga’s name (default: the file’s)')
    .addOption(choiceOption('--edition <number>', 'by default the 5th', ['5', '4', '3']))
    .option('--start <season>', 'the first season (default: "Spring 1220")')
    .addOption(choiceOption('--year-opens <season>', 'by default in spring', YearOpens.options))
    .addOption(rulesOption())
    .addOption(
      new Option('--demo', 'the sample saga').conflicts(['name', 'edition', 'start', 'yearOpens', 'rules']),
    )
    .option('--characters <number>', 'with --demo: how many living characters', wholeNumber(1, 500))
    .option('--years <number>', 'with --demo: how many years are played', wholeNumber(1, 500))
    .addOption(seedOption())
    .action(async (file: string, options: Options, command: Command) => {
      if (!options.demo && (options.characters || options.years || options.seed))
        command.error('error: --characters, --years and --seed go with --demo')
      const { name, current, yearOpens } = await withClient((client) =>
        (options.demo ? sample : empty)(client, resolve(file), options),
      )
      print(`Made ${file}: ${name}, in ${formatSeason(current, yearOpens)}.`)
    })
