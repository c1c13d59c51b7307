import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { FROM_A_PDF, HERON, ODO, SERJEANT, THIRD_EDITION, YSOLDE } from './blocks'
import { COVENANT, json, MAGA } from './actors'
import { AUDRIC, WEIR } from './histories'
import { importing, sourcesOf, table } from './support'
import { WRITE_UP } from './write-up'

const ALL = [
  YSOLDE,
  ODO,
  SERJEANT,
  HERON,
  json(MAGA),
  json(COVENANT),
  FROM_A_PDF,
  THIRD_EDITION,
  ...readdirSync(join(import.meta.dirname, 'tables')).map(table),
]

test.each(['Spring 1220', 'Spring 1230'])(
  'from %s: the preview is the commit, a second import adds nothing, one Undo takes it back',
  async (start) => {
    const { take, review, call, exported } = await importing({ start })
    const empty = await exported()
    const preview = await call('import.preview', { sources: sourcesOf(ALL) })
    expect(await exported()).toBe(empty)
    expect(await take(...ALL)).toEqual(preview)
    const full = await exported()
    expect((await review(...ALL)).changes).toBe(false)
    await take(...ALL)
    expect(await exported()).toBe(full)
    await call('saga.undo')
    expect(await exported()).toBe(empty)
  },
)

test('an export is told by its content, and restored', async () => {
  const [first, second] = [await importing(), await importing()]
  await first.take(YSOLDE)
  await second.take(await first.exported())
  expect(await second.exported()).toBe(await first.exported())
})

test.each([
  ['Title,Art,Quality\nSoot,Ig,good', /^bad, line 2: Quality “good” is not a plain number/],
  ['Season,Art,Pawns\nSprang 1221,Vim,2', /^bad, line 2: “Sprang 1221” is not a season/],
  ['Season,Art,Pawns\nSpring 1221,Fire,2', /^bad, line 2: “Fire” is not one of the fifteen Arts/],
  ['Season,Art,Pawns\nSpring 1221,Vim,1.234', /^bad, line 2: Pawns “1.234”/],
  ['Season,Art,Pawns\nSpring 2121,Vim,1', /^bad, line 2: Spring 2121 is over 200 years after/],
  ['Title,Art,Quality\n"Ash,Ig,9\nSoot,Ig,8', /^bad, line 2: A quotation mark opens a cell/],
  ['Title,Art,Quality', /^bad, line 1: there are headings, but no rows/],
  ['\nDear troupe, no game this week.', /^bad, line 2: this is no stat block/],
  ['{"format":"saga-keeper",\n"version":', /^bad, line 2: the JSON is damaged/],
  ['{"name":"Hamo"}', /^bad is JSON, but not a saga/],
  ['PK\u0003\u0004\0\0', /^bad is not a text file/],
  [' \n', /^bad is empty/],
])('%j is refused, and the good file beside it is not taken', async (text, message) => {
  const { take, exported } = await importing()
  const before = await exported()
  await expect(take(YSOLDE, { name: 'bad', text })).rejects.toThrow(message)
  expect(await exported()).toBe(before)
})

test('input past a limit is refused', async () => {
  const { take } = await importing()
  await expect(take('x'.repeat(6_000_000))).rejects.toThrow('limit of 5 MB')
  await expect(take('a,b\n'.repeat(20_001))).rejects.toThrow('limit of 20,000 lines')
  await expect(take('x'.repeat(20_001))).rejects.toThrow('line 1: it is over the limit of 20,000 characters')
  await expect(take(`Title,Art,Quality${',x'.repeat(200)}`)).rejects.toThrow('limit of 200 columns')
  await expect(take(ODO.repeat(501))).rejects.toThrow('limit of 500 stat blocks')
})

test('a column’s meaning and a value can be corrected, and a row kept as a note', async () => {
  const { take, review, books, call } = await importing()
  const text = 'Kept over the bakehouse\nTitle,Art,Worth\nAsh,Ig,9\nSoot,Ig,good\nSmoke,Ig,lost'
  const meanings = { 2: 'quality' }
  expect((await review({ name: 'books', text, corrections: { 0: { meanings } } })).warnings).toHaveLength(2)
  await take({ name: 'books', text, corrections: { 0: { meanings, cells: { '1:2': '11' }, asNotes: [2] } } })
  expect(await books()).toEqual(['Ash|tractatus|Ignem|-|9', 'Soot|tractatus|Ignem|-|11'])
  expect(await call('journal.list', { kinds: ['story'] })).toMatchObject([
    { input: { title: 'Notes from books', story: 'Kept over the bakehouse\n\nSmoke | Ig | lost' } },
  ])
})

test(
  'no text crashes or hangs a parser, and what is imported can be restored',
  { timeout: 120_000 },
  async () => {
    const { session, call, exported } = await importing()
    const other = await importing()
    const scrap = fc.oneof(
      fc.string({ unit: 'grapheme', maxLength: 5 }),
      fc.constantFrom(...'\n|\t|,|;|(|)|"|:|*|[[|{|^| |-|0|999999|constructor|Age: |(CrIg 0'.split('|'), '|'),
    )
    const edit = fc.record({ at: fc.nat(), cut: fc.nat(12), scrap, times: fc.constantFrom(1, 1, 1, 2, 400) })
    const mangled = fc
      .tuple(
        fc.constantFrom(
          '',
          ...ALL,
          WRITE_UP,
          WRITE_UP,
          AUDRIC,
          AUDRIC,
          WEIR.replace(/.*bookcsv.*/, '  - type: Build Points'),
        ),
        fc.array(edit, { minLength: 1, maxLength: 4 }),
      )
      .map(([whole, edits]) =>
        edits.reduce((text, { at, cut, scrap, times }) => {
          const place = at % (text.length + 1)
          return text.slice(0, place) + scrap.repeat(times) + text.slice(place + cut)
        }, whole),
      )
    const survives = async (text) => {
      const result = await session.call('import.commit', { sources: sourcesOf([text]) })
      if (!result.ok)
        return void expect(result.error).toMatchObject({
          kind: 'refused',
          message: expect.stringMatching(/^notes\.txt/),
        })
      await other.review(await exported())
      await call('saga.undo')
    }
    await fc.assert(fc.asyncProperty(mangled, survives), { seed: 1220, numRuns: 200 })
  },
)

test('backticks, a totals row in any column and a spreadsheet’s exponent change nothing', async () => {
  const { take, books } = await importing()
  await take('```csv\nArt,Title,Quality\nIg,Ash,1.1E+01\n1 book,Total,11\n```\n')
  expect(await books()).toEqual(['Ash|tractatus|Ignem|-|11'])
})
