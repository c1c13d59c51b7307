import type { Command } from 'commander'
import type { RuleView } from '#shared/contract/workshop'
import { type OpenSaga, withClient, withSaga } from '../client'
import { seasonTyped } from '../lookup'
import { ids, jsonOption } from '../options'
import { print, printJson } from '../output'

interface Options {
  on?: string[]
  off?: string[]
  from?: string
  json?: boolean
}

const switched = async ({ call, status }: OpenSaga, { on, off, from }: Options): Promise<RuleView[]> => {
  const at = seasonTyped(from, status)
  if (on || off) await call('rules.switch', { on, off, at })
  return call('rules.list', { at })
}

export const rulesCommand = (program: Command): Command =>
  program
    .command('rules')
    .description('list the house rules, or switch a saga’s on and off')
    .argument('[file]', 'the saga')
    .option('--on <ids>', 'switch on these packs or pack.rule, with commas between', ids)
    .option('--off <ids>', 'switch these off', ids)
    .option('--from <season>', 'from that season on (default: the current one)')
    .addOption(jsonOption())
    .action(async (file: string | undefined, options: Options, command: Command) => {
      if (file === undefined && (options.on || options.off || options.from))
        command.error('error: --on, --off and --from need a saga file')
      const rules = await (file === undefined
        ? withClient(({ call }) => call('rules.list', {}))
        : withSaga(file, (saga) => switched(saga, options)))
      if (options.json) printJson(rules)
      else
        print(
          ...rules.map(
            ({ on, id, title, summary }) => `${on ? 'on ' : 'off'}  ${id}: ${title}\n     ${summary}`,
          ),
        )
    })
