import { Argument, type Command } from 'commander'
import { ARTS } from '#shared/arts'
import { BOOK_KINDS } from '#shared/book'
import { KIND_NAMES } from '#shared/character'
import type { Value } from '#shared/contract/index'
import type { PLAYER_LISTS } from '#shared/contract/secrets'
import { formatSeason } from '#shared/season'
import { type Audience, forOption, playerOf, playerOption, warnOfWithheld } from '../audience'
import { type OpenSaga, withSaga } from '../client'
import { seasonTyped } from '../lookup'
import { atOption, jsonOption } from '../options'
import { type Cell, print, printJson, table } from '../output'

interface Listing {
  json: unknown
  heading: string[]
  rows: Cell[][]
}

type Ask = <M extends (typeof PLAYER_LISTS)[number]>(method: M) => Promise<Value<M>>

const LISTS = {
  async characters(ask) {
    const people = await ask('people.list')
    return {
      json: people,
      heading: ['Name', 'Kind', 'House or role', 'Age', ''],
      rows: people.map(({ name, kind, title, age, alive, offStage }) => [
        name,
        KIND_NAMES[kind],
        title,
        age,
        !alive ? 'dead' : offStage ? 'off stage' : '',
      ]),
    }
  },
  async books(ask) {
    const books = await ask('library.list')
    return {
      json: books.map((book) => ({ ...book, level: book.level ?? null, quality: book.quality ?? null })),
      heading: ['Title', 'Kind', 'Subject', 'Level', 'Quality'],
      rows: books.map((book) => [book.title, BOOK_KINDS[book.kind], book.subject, book.level, book.quality]),
    }
  },
  async vis(ask) {
    const { all } = await ask('vis.view')
    return { json: all, heading: ['Art', 'Pawns'], rows: ARTS.map((art) => [art, all[art]]) }
  },
  async entries(ask, { status }) {
    const entries = (await ask('journal.list'))
      .filter(({ account }) => account.summary)
      .map(({ id, season, kind, people, account }) => ({
        id,
        season: formatSeason(season, status.yearOpens),
        kind,
        summary: account.summary,
        people,
      }))
    return {
      json: entries,
      heading: ['Season', 'Entry'],
      rows: entries.map(({ season, summary }) => [season, summary]),
    }
  },
} satisfies Record<string, (ask: Ask, saga: OpenSaga) => Promise<Listing>>

export const listCommand = (program: Command): Command =>
  program
    .command('list')
    .description('list the characters, books, vis or entries')
    .argument('<file>', 'the saga')
    .addArgument(new Argument('<what>', 'what to list').choices(Object.keys(LISTS)))
    .addOption(atOption())
    .addOption(jsonOption())
    .addOption(playerOption())
    .addOption(forOption())
    .action((file: string, what: keyof typeof LISTS, options: Audience & { at?: string; json?: boolean }) =>
      withSaga(file, async (saga) => {
        const [at, player] = [seasonTyped(options.at, saga.status), playerOf(options)]
        await warnOfWithheld(saga.call, player)
        const ask = ((method: (typeof PLAYER_LISTS)[number]) =>
          player === undefined
            ? saga.call(method, { at })
            : saga.call('secrets.ask', { player, method, at })) as Ask
        const { json, heading, rows } = await LISTS[what](ask, saga)
        if (options.json) printJson(json)
        else print(rows.length ? table([heading, ...rows]) : `There are no ${what}.`)
      }),
    )
