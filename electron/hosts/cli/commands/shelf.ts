import type { Command } from 'commander'
import { counted } from '#shared/words'
import { withClient } from '../client'
import { booksAt } from '../files'
import { jsonOption } from '../options'
import { print, printJson, table } from '../output'

const EMPTY = 'The shelf is empty. Add Markdown books with `shelf add`.'

export const shelfCommand = (program: Command): Command => {
  const shelf = program.command('shelf').description('your own Markdown rulebooks, kept for all your sagas')
  shelf
    .command('add')
    .description('put books on the shelf')
    .argument('<source...>', 'Markdown files, or folders of them')
    .action((paths: string[]) =>
      withClient(async ({ call }) => {
        for (const read of paths.flatMap(booksAt)) {
          const { title, passages } = await call('shelf.add', { file: read() })
          print(`${title}: ${counted(passages, 'passage')}`)
        }
      }),
    )
  shelf
    .command('list')
    .description('list the books on the shelf')
    .addOption(jsonOption())
    .action(({ json }: { json?: boolean }) =>
      withClient(async ({ call }) => {
        const books = await call('shelf.list', {})
        if (json) printJson(books)
        else
          print(
            books.length
              ? table([['Title', 'Passages'], ...books.map(({ title, passages }) => [title, passages])])
              : EMPTY,
          )
      }),
    )
  shelf
    .command('remove')
    .description('take a book off the shelf')
    .argument('<title>', 'as `shelf list` gives it')
    .action((title: string) =>
      withClient(async ({ call }) => {
        await call('shelf.remove', { title })
        print(`Took ${title} off the shelf.`)
      }),
    )
  return shelf
}

export const lookupCommand = (program: Command): Command =>
  program
    .command('lookup')
    .description('the best passages on your shelf')
    .argument('<words...>', 'a rule, a spell, a Virtue or any words')
    .addOption(jsonOption())
    .action((words: string[], { json }: { json?: boolean }) =>
      withClient(async ({ call }) => {
        const passages = await call('shelf.lookup', { words: words.join(' '), most: json ? 8 : 3 })
        if (json) return printJson(passages)
        const nothing = (await call('shelf.list', {})).length
          ? 'Nothing on the shelf has those words.'
          : EMPTY
        print(
          passages.map(({ book, heading, text }) => `${heading} (${book})\n\n${text}`).join('\n\n\n') ||
            nothing,
        )
      }),
    )
