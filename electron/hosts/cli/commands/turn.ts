import { join } from 'node:path'
import type { Command } from 'commander'
import type { OrdersReview, Received, Taken } from '#shared/contract/turns'
import { Refusal } from '#shared/refusal'
import { counted, listed } from '#shared/words'
import { warnOfWithheld } from '../audience'
import { type OpenSaga, withSaga } from '../client'
import { makeFolder, readFile, writeDownload } from '../files'
import { dryRunOption, jsonOption } from '../options'
import { NOTHING_CHANGED, print, printJson, table, warn } from '../output'

interface TurnOptions {
  for?: string
  all?: boolean
  out: string
  aging?: boolean
}

export const turnCommand = (program: Command): Command =>
  program
    .command('turn')
    .description('write a player’s turn file: one page in which he plans his seasons, with no network')
    .argument('<file>', 'the saga')
    .option('--for <player>', 'whose turn file to write')
    .option('--all', 'write everyone’s')
    .requiredOption('--out <path>', 'the HTML file to write, or with --all the folder')
    .option('--aging', 'ask for the aging dice of this year')
    .action((file: string, { for: player, all, out, aging }: TurnOptions, command: Command) => {
      if (!player === !all) command.error('error: give either --for <player> or --all')
      return withSaga(file, async ({ call, status }) => {
        const files = await call('turns.write', { player, aging })
        await warnOfWithheld(call, player ?? '')
        if (all) makeFolder(out)
        for (const page of files) {
          const path = all ? join(out, page.name) : out
          writeDownload(path, page, status.path)
          print(`Wrote ${path}.`)
        }
      })
    })

/** One by one, from the last, since one who yields may leave the book to another. */
const yielding = async (call: OpenSaga['call'], received: Received): Promise<Record<string, Taken>> => {
  const picks: Record<string, Taken> = {}
  for (;;) {
    const { rows } = await call('orders.preview', { received, picks })
    const row = rows.findLast(({ pick, second, clashes }) => pick === 'first' && second && clashes.length)
    if (!row) return picks
    picks[row.key] = 'second'
  }
}

const told = ({ plans, clashes, notes, dice, waiting }: OrdersReview): string[] => [
  ...(plans.length ? [table(plans.map(({ name, season, summary }) => [name, season, summary]))] : []),
  ...clashes.map(({ season, summary }) => `Clash in ${season}: ${summary}`),
  ...dice.filter(({ pick }) => pick !== 'none').map(({ label }) => label),
  ...notes.map(({ player, text }) => `Note from ${player}: ${text}`),
  ...(waiting.length ? [`No answer yet from ${listed(waiting)}.`] : []),
]

interface OrdersOptions {
  secondChoices?: boolean
  dryRun?: boolean
  json?: boolean
}

export const ordersCommand = (program: Command): Command =>
  program
    .command('orders')
    .description('take players’ orders as plans: from their turn files, or as lines or a table of seasons')
    .argument('<file>', 'the saga')
    .argument('<source...>', 'the files with the orders')
    .option('--second-choices', 'where an order clashes, take its second choice')
    .addOption(dryRunOption())
    .addOption(jsonOption())
    .action((file: string, paths: string[], { secondChoices, dryRun, json }: OrdersOptions) =>
      withSaga(file, async ({ call }) => {
        const received = await call('orders.read', { sources: paths.map((path) => readFile(path)) })
        const given = { received, picks: secondChoices ? await yielding(call, received) : {} }
        const preview = await call('orders.preview', given)
        if (preview.refusals.length)
          throw new Refusal([...preview.refusals, 'Nothing was changed.'].join('\n'))
        const review = dryRun ? preview : await call('orders.commit', given)
        const { plans, clashes, notes, waiting } = review
        const warnings = [...review.problems, ...review.warnings, ...review.remarks]
        warn(warnings)
        if (json) printJson({ plans, clashes, warnings, notes, waiting })
        else print(...told(review), dryRun ? NOTHING_CHANGED : `Took ${counted(plans.length, 'order')}.`)
      }),
    )
