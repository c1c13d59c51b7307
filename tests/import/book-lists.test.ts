import { describe, expect, test } from 'vitest'
import { importing } from './support'

const BOOKS = [
  ['Zeno of Tytalus', 'On Embers', 'Ignem', 9, 12],
  ['Brother Odo', 'Salt, Clay and Chalk', 'Terram', 8, 10],
  ['Hild', 'Nine Knots', 'Rego', 11, 13],
]

const LAYOUTS = {
  commas: (rows) => rows.map((cells) => cells.join(', ')),
  tabs: (rows) => rows.map((cells) => cells.join('\t')),
  semicolons: (rows) => rows.map((cells) => cells.join(';')),
  'quoted cells': (rows) => rows.map((cells) => cells.map((cell) => `"${cell}"`).join(',')),
  'reversed columns': (rows) => rows.map((cells) => cells.toReversed().join(',')),
  'reversed tabs': (rows) => rows.map((cells) => cells.toReversed().join('\t')),
  'a title row': (rows) => ['Our shelves,,,,', ',,,,', ...rows.map((cells) => cells.join(', '))],
}

const read = async (lines) => {
  const { take, call } = await importing()
  const { warnings } = await take(lines.join('\n'))
  const books = (await call('library.list')).map(({ author, title, subject, level, quality }) => [
    author,
    title,
    subject,
    level,
    quality,
  ])
  return { books: books.sort((a, b) => a[4] - b[4]), warnings }
}

const EXPECTED = { books: BOOKS.toSorted((a, b) => a[4] - b[4]), warnings: [] }

describe.each([
  ['plain', ''],
  ['italic', '*'],
])('a list with %s titles', (_, mark) => {
  const rows = BOOKS.map(([author, title, art, level, quality]) => [
    author,
    mark + title + mark,
    `${art} summa`,
    `Level ${level}`,
    `Quality ${quality}`,
  ])
  test.each(Object.keys(LAYOUTS))('is the same with %s', async (layout) =>
    expect(await read(LAYOUTS[layout](rows))).toEqual(EXPECTED),
  )
})

test.each(['tabs', 'reversed tabs'])('columns without headings keep their authors: %s', async (layout) => {
  const rows = BOOKS.map(([author, title, art, level, quality]) => [
    author,
    title,
    art,
    `L${level}`,
    `Q${quality}`,
  ])
  expect(await read(LAYOUTS[layout](rows))).toEqual(EXPECTED)
})

test('a remark that comes first in reversed columns is no title', async () =>
  expect(await read(['much worn, Quality 12, Level 9, Ignem summa, *On Embers*, Zeno of Tytalus'])).toEqual({
    books: [BOOKS[0]],
    warnings: [],
  }))

test.each([
  ['Hild\tNine Knots\tRego summa\tL11 Q13', 'may have the author’s name in it'],
  ['Q13, L11, Rego summa, *Nine Knots*, Hild', '“Hild” is taken for the author'],
  ['Damaged, Q13, L11, Rego summa, Nine Knots, Zeno of Tytalus', 'may be its author'],
  ['Hild\tNine Knots\tRego\tL11\tQ13', '“Hild” is taken for a title'],
])('an author who cannot be told from a title is a doubt: %j', async (line, doubt) =>
  expect((await read([line])).warnings).toEqual([expect.stringContaining(doubt)]),
)

test('headings and an author’s own line count in a file whose every cell is quoted', async () =>
  expect(
    await read(['"Terram"', '"Salt"," Clay and Chalk Summa L8 Q10"', '"  Written by Brother Odo"']),
  ).toMatchObject({ books: [BOOKS[1]] }))
