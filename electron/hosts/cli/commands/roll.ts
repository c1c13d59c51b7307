import { Argument, type Command } from 'commander'
import { DieKind, parseFaces } from '#shared/dice'
import { withClient } from '../client'
import { jsonOption, rulesOption, seedOption } from '../options'
import { print, printJson, table } from '../output'

const KINDS = DieKind.exclude(['botch', 'd6']).options

interface Options {
  dice?: string
  rules?: string[]
  seed?: string
  json?: boolean
}

export const rollCommand = (program: Command): Command =>
  program
    .command('roll')
    .description('throw one die, with no saga')
    .addArgument(new Argument('<kind>', 'the kind of die').choices(KINDS))
    .option('--dice <faces>', 'the faces thrown at the table, as in "1,4"')
    .addOption(rulesOption())
    .addOption(seedOption())
    .addOption(jsonOption())
    .action((kind: (typeof KINDS)[number], { dice, rules, seed, json }: Options) =>
      withClient(async ({ call }) => {
        const faces = dice === undefined ? undefined : parseFaces(dice)
        const thrown = await call('dice.roll', { kind, faces, rules, seed })
        if (json) return printJson(thrown)
        const terms = thrown.total.terms.map(({ label, tag, value }) => [
          tag ? `${label} (${tag})` : label,
          value,
        ])
        print(table(terms.length > 1 ? [...terms, ['Total', thrown.value]] : terms))
      }),
    )
