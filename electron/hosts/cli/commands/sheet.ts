import { type Command, Option } from 'commander'
import { formatArts, FORMS, TECHNIQUES } from '#shared/arts'
import { Layout, Paper } from '#shared/contract/exports'
import { formatSeason } from '#shared/season'
import type { Sheet } from '#shared/views/sheet'
import type { PairTable } from '#shared/views/sheet-totals'
import { type Audience, forOption, playerOf, playerOption, warnOfWithheld } from '../audience'
import { type OpenSaga, withSaga } from '../client'
import { writeDownload } from '../files'
import { personNamed, seasonTyped } from '../lookup'
import { atOption, choiceOption, jsonOption } from '../options'
import { print, printJson, warnOfUnprintable } from '../output'
import { withProgress } from '../progress'
import { sheetText } from '../sheet-text'

interface Options extends Audience {
  all?: boolean
  at?: string
  json?: boolean
  md?: boolean
  html?: boolean
  statBlock?: boolean
  pdf?: string
  paper?: Paper
  layout?: Layout
  gmNotes?: boolean
}

/** By pair, as in `CrIg`. Someone whose Arts have not been opened has none. */
const byPair = ({ totals }: Sheet, id: PairTable['id']): Record<string, number> =>
  Object.fromEntries(
    TECHNIQUES.flatMap((technique, row) =>
      FORMS.flatMap((form, column) => {
        const sum = totals?.pairs.find((table) => table.id === id)?.totals[row]?.[column]
        return sum ? [[formatArts({ technique, form }), sum.value]] : []
      }),
    ),
  )

const sheetJson = (sheet: Sheet, season: string): unknown => ({
  ...sheet,
  season,
  labTotals: byPair(sheet, 'lab'),
  castingScores: byPair(sheet, 'casting'),
  wounds: sheet.condition.wounds.map(({ severity, cause }) => ({ level: severity, cause })),
  abilities: sheet.abilities.map((ability) => ({ ...ability, speciality: ability.speciality ?? null })),
})

const show = async (
  { call, status }: OpenSaga,
  name: string | undefined,
  options: Options,
): Promise<void> => {
  const at = seasonTyped(options.at, status)
  const season = formatSeason(at ?? status.current, status.yearOpens)
  const player = playerOf(options)
  await warnOfWithheld(call, player)
  const known = player === undefined ? undefined : await call('secrets.sheets', { player, at })
  const everyone: Pick<Sheet, 'id' | 'name' | 'alive'>[] = known ?? (await call('people.list', { at }))
  const named = name === undefined ? undefined : personNamed(name, everyone, `in the saga by ${season}`)
  const people = named && [named.id]

  if (options.pdf !== undefined) {
    const pdf = await withProgress('Setting the sheets', () =>
      call('export.sheets', {
        people,
        at,
        format: 'pdf',
        paper: options.paper,
        layout: options.layout,
        secrets: options.gmNotes,
        player,
      }),
    )
    warnOfUnprintable(pdf)
    writeDownload(options.pdf, pdf, status.path)
    return print(`Wrote ${options.pdf}.`)
  }
  if (options.md || options.html || options.statBlock) {
    const { base64 } = await call('export.handout', {
      what: options.statBlock ? 'statblocks' : 'sheets',
      format: options.md ? 'md' : options.html ? 'html' : 'txt',
      people,
      at,
      player,
      secrets: options.gmNotes,
    })
    return print(Buffer.from(base64, 'base64').toString().trimEnd())
  }

  const wanted = named ? [named] : everyone.filter(({ alive }) => alive || options.json)
  const sheets = await Promise.all(
    wanted.map(
      ({ id }) =>
        known?.find((sheet) => sheet.id === id) ??
        call('people.sheet', { id, at, pairs: Boolean(options.json) }),
    ),
  )
  if (!options.json)
    return print(sheets.map((sheet) => sheetText(sheet, season)).join('\n\n\n') || 'There is nobody.')
  const json = sheets.map((sheet) => sheetJson(sheet, season))
  printJson(named ? json[0] : json)
}

export const sheetCommand = (program: Command): Command =>
  program
    .command('sheet')
    .description('show a character’s sheet, or write it as a PDF')
    .argument('<file>', 'the saga')
    .argument('[name]', 'a name, or the start of one')
    .option('--all', 'everyone living, in place of a name; with --json, the dead too')
    .addOption(atOption())
    .addOption(jsonOption().conflicts(['md', 'pdf', 'html', 'statBlock']))
    .addOption(new Option('--md', 'print Markdown').conflicts('pdf'))
    .addOption(new Option('--html', 'print one web page').conflicts(['md', 'pdf']))
    .addOption(
      new Option('--stat-block', 'print the standard stat block; with --md, as Markdown').conflicts([
        'html',
        'pdf',
      ]),
    )
    .option('--pdf <out>', 'write a PDF to this file')
    .addOption(choiceOption('--paper <size>', 'with --pdf; by default A4', Paper.options))
    .addOption(choiceOption('--layout <name>', 'with --pdf; by default full', Layout.options))
    .addOption(
      new Option('--gm-notes', 'with --pdf, --md or --html: add the GM’s own notes to full sheets').conflicts(
        ['player', 'for', 'statBlock'],
      ),
    )
    .addOption(playerOption())
    .addOption(forOption())
    .action((file: string, name: string | undefined, options: Options, command: Command) => {
      if ((name === undefined) === !options.all) command.error('error: give either a name or --all')
      if (options.paper && options.pdf === undefined) command.error('error: --paper goes with --pdf')
      if (options.layout && options.pdf === undefined) command.error('error: --layout goes with --pdf')
      if (options.gmNotes && options.pdf === undefined && !options.md && !options.html)
        command.error('error: --gm-notes goes with --pdf, --md or --html')
      return withSaga(file, (saga) => show(saga, name, options))
    })
