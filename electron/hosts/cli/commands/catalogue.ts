import { Argument, type Command, InvalidArgumentError } from 'commander'
import type { CatalogueRow } from '#shared/contract/catalogue'
import type { ItemKind } from '#shared/catalogue'
import { isPrintedIn, RULEBOOK_IDS, type RulebookId, RULEBOOKS, rulebooksNamed } from '#shared/rulebooks'
import { withClient, withSaga } from '../client'
import { jsonOption } from '../options'
import { print, printJson, table, warn } from '../output'

/** What each word of the command stands for in the catalogue. */
const KINDS: Record<string, { kinds: ItemKind[]; side?: 'virtue' | 'flaw' }> = {
  spells: { kinds: ['spells'] },
  guidelines: { kinds: ['guidelines'] },
  virtues: { kinds: ['traits'], side: 'virtue' },
  flaws: { kinds: ['traits'], side: 'flaw' },
  abilities: { kinds: ['abilities'] },
  boons: { kinds: ['boons'] },
  hooks: { kinds: ['hooks'] },
  'lab-traits': { kinds: ['labTraits'] },
  'lab-features': { kinds: ['labFeatures'] },
  arms: { kinds: ['weapons', 'shields', 'armour'] },
  shapes: { kinds: ['shapes'] },
  masteries: { kinds: ['masteries'] },
}

const kindTyped = (text: string): (typeof KINDS)[string] => {
  const kind = Object.entries(KINDS).find(([word]) => word === text.toLowerCase())
  if (!kind) throw new InvalidArgumentError(`Choose from ${Object.keys(KINDS).join(', ')}.`)
  return kind[1]
}

const bookTyped = (text: string): RulebookId => {
  const meant = rulebooksNamed(text)
  if (meant[0] && meant.length === 1) return meant[0]
  throw new InvalidArgumentError(`Choose from ${(meant.length ? meant : RULEBOOK_IDS).join(', ')}.`)
}

/** An item that several books print is listed under the one that was asked for. */
const asJson = ({ id, item, printed, source }: CatalogueRow, asked?: RulebookId): object => {
  const book = asked ?? printed.book
  return {
    ...item,
    id,
    book: book ?? (source === 'rule' ? 'house-rule' : 'own'),
    bookTitle: book ? RULEBOOKS[book] : null,
    chapter: (book === printed.book && printed.chapter) || null,
    alsoIn: [printed.book ?? [], printed.alsoIn ?? []].flat().filter((other) => other !== book),
    ...('technique' in item && { level: item.level ?? null }),
  }
}

const asText = (rows: CatalogueRow[]): string =>
  table([
    ['Name', 'Figures', 'Book'],
    ...rows.map(({ item, figures, printed, source }) => [
      item.name,
      figures,
      printed.book ? RULEBOOKS[printed.book] : source === 'rule' ? 'A house rule' : 'Your own',
    ]),
  ])

export const catalogueCommand = (program: Command): Command =>
  program
    .command('catalogue')
    .description('list what the books print, or what a saga uses')
    .addArgument(new Argument('<kind>', Object.keys(KINDS).join(', ')).argParser(kindTyped))
    .argument('[file]', 'the saga')
    .option('--book <book>', 'only this book’s: its id or title', bookTyped)
    .addOption(jsonOption())
    .action(
      async (
        { kinds, side }: (typeof KINDS)[string],
        file: string | undefined,
        { book, json }: { book?: RulebookId; json?: boolean },
      ) => {
        const lists = await (file === undefined
          ? withClient(({ call }) => Promise.all(kinds.map((kind) => call('catalogue.printed', { kind }))))
          : withSaga(file, async ({ call }) => {
              if (book && !(await call('catalogue.books', {})).includes(book))
                warn([`This saga does not use ${RULEBOOKS[book]}. Leave out the file to see its items.`])
              return Promise.all(kinds.map((kind) => call('catalogue.list', { kind })))
            }))
        const rows = lists
          .flat()
          .filter(({ item }) => !side || ('kind' in item && item.kind === side))
          .filter(({ printed }) => !book || isPrintedIn(printed, [book]))
        if (json) printJson(rows.map((row) => asJson(row, book)))
        else print(rows.length ? asText(rows) : 'There are none.')
      },
    )
