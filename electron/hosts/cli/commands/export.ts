import { extname } from 'node:path'
import { type Command, Option } from 'commander'
import { Format, Handout, HANDOUTS, Paper } from '#shared/contract/exports'
import type { Download } from '#shared/contract/spec'
import { counted } from '#shared/words'
import { type Audience, forOption, playerOf, playerOption, warnOfWithheld } from '../audience'
import { type OpenSaga, withSaga } from '../client'
import { writeDownload } from '../files'
import { seasonTyped } from '../lookup'
import { atOption, choiceOption, wholeNumber } from '../options'
import { print, warnOfUnprintable } from '../output'
import { writePages } from '../pages'
import { withProgress } from '../progress'

interface Options extends Audience {
  what?: Handout | 'pages' | 'packs'
  at?: string
  from?: number
  year?: number
  paper?: Paper
  md?: boolean
}

const endingOf = (out: string): string => extname(out).slice(1).toLowerCase()

const write = async ({ call, status }: OpenSaga, out: string, options: Options): Promise<void> => {
  const { what, from, year, paper } = options
  const asked = { player: playerOf(options), at: seasonTyped(options.at, status) }
  await warnOfWithheld(call, asked.player ?? (what === 'packs' ? '' : undefined))
  const site = { ...asked, format: options.md ? 'md' : 'html' } as const
  if (what === 'pages' && endingOf(out) !== 'zip') {
    const pages = await withProgress('Exporting', () => call('export.pages', site))
    writePages(out, pages, status.path)
    return print(`Wrote ${counted(pages.length, 'page')} to ${out}.`)
  }
  const made = (): Promise<Download> => {
    if (!what) return call('export.saga', {})
    if (what === 'pages') return call('export.site', site)
    if (what === 'packs') return call('export.packs', { ...asked, paper })
    return call('export.handout', { ...asked, what, format: Format.parse(endingOf(out)), from, year, paper })
  }
  const file = await withProgress('Exporting', made)
  warnOfUnprintable(file)
  writeDownload(out, file, status.path)
  print(`Wrote ${out}.`)
}

export const exportCommand = (program: Command): Command =>
  program
    .command('export')
    .description('write the whole saga as JSON, which `import` restores, or with --what a handout')
    .argument('<file>', 'the saga')
    .argument(
      '<out>',
      'the file to write, whose ending gives a handout’s format; for pages, a folder or a zip',
    )
    .addOption(choiceOption('--what <handout>', 'what to write', [...Handout.options, 'pages', 'packs']))
    .addOption(atOption())
    .addOption(
      new Option('--from <year>', 'the first year of a ledger, log or chronicle').argParser(
        wholeNumber(1, 9999),
      ),
    )
    .addOption(new Option('--year <year>', 'the year of a report').argParser(wholeNumber(1, 9999)))
    .addOption(choiceOption('--paper <size>', 'for a PDF; by default A4', Paper.options))
    .option('--md', 'pages in Markdown, for a wiki')
    .addOption(playerOption())
    .addOption(forOption())
    .action((file: string, out: string, options: Options, command: Command) => {
      const { what } = options
      const [other] = Object.keys(options)
      if (!what && other)
        command.error(`error: --${other} goes with --what; the JSON is the whole saga, secrets and all`)
      const endings: readonly string[] | undefined =
        what === 'packs' ? ['zip'] : what && what !== 'pages' ? HANDOUTS[what].formats : undefined
      if (endings && !endings.includes(endingOf(out)))
        command.error(`error: give the file one of the endings ${endings.map((one) => `.${one}`).join(', ')}`)
      return withSaga(file, (saga) => write(saga, out, options))
    })
