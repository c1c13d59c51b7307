import { Argument, type Command } from 'commander'
import { ARTS } from '#shared/arts'
import { BOOK_KINDS } from '#shared/book'
import { KIND_NAMES } from '#shared/character'
import { formatSeason, type Season } from '#shared/season'
import { type OpenSaga, withSaga } from '../client'
import { seasonTyped } from '../lookup'
import { atOption, jsonOption } from '../options'
import { type Cell, print, printJson, table } from '../output'

interface Listing {
  json: unknown
  heading: string[]
  rows: Cell[][]
}

const LISTS = {
  async characters({ call }, at) {
    const people = await call('people.list', { at })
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
  async books({ call }, at) {
    const books = await call('library.list', { at })
    return {
      json: books.map((book) => ({ ...book, level: book.level ?? null, quality: book.quality ?? null })),
      heading: ['Title', 'Kind', 'Subject', 'Level', 'Quality'],
      rows: books.map((book) => [book.title, BOOK_KINDS[book.kind], book.subject, book.level, book.quality]),
    }
  },
  async vis({ call }, at) {
    const { all } = await call('vis.view', { at })
    return { json: all, heading: ['Art', 'Pawns'], rows: ARTS.map((art) => [art, all[art]]) }
  },
  async entries({ call, status }, at) {
    const entries = (await call('journal.list', { at })).map(({ id, season, kind, people, account }) => ({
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
} satisfies Record<string, (saga: OpenSaga, at: Season | undefined) => Promise<Listing>>

export const listCommand = (program: Command): Command =>
  program
    .command('list')
    .description('list the characters, books, vis or entries')
    .argument('<file>', 'the saga')
    .addArgument(new Argument('<what>', 'what to list').choices(Object.keys(LISTS)))
    .addOption(atOption())
    .addOption(jsonOption())
    .action((file: string, what: keyof typeof LISTS, options: { at?: string; json?: boolean }) =>
      withSaga(file, async (saga) => {
        const { json, heading, rows } = await LISTS[what](saga, seasonTyped(options.at, saga.status))
        if (options.json) printJson(json)
        else print(rows.length ? table([heading, ...rows]) : `There are no ${what}.`)
      }),
    )
