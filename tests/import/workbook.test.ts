import fc from 'fast-check'
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate'
import Papa from 'papaparse'
import { expect, test } from 'vitest'
import writeWorkbook from 'write-excel-file/node'
import { importing, input, table } from './support'

const workbook = (sheets) =>
  writeWorkbook(
    Object.entries(sheets).map(([sheet, csv]) => ({
      sheet,
      data: Papa.parse(csv, { dynamicTyping: true }).data,
    })),
  ).toBuffer()
const file = (bytes) => ({ name: 'saga.xlsx', base64: Buffer.from(bytes).toString('base64') })

const rewritten = (bytes, change) => {
  const parts = unzipSync(bytes)
  const path = 'xl/worksheets/sheet1.xml'
  return zipSync({ ...parts, [path]: strToU8(change(strFromU8(parts[path]))) }, { level: 1 })
}

test('each sheet of a workbook gives what its CSV gives', async () => {
  const [fromCsv, fromBook] = [await importing(), await importing()]
  const sheets = {
    Library: table('library-spreadsheet.csv'),
    Vis: table('vis-wide.csv'),
    Hints: 'Mind the step',
  }
  await fromCsv.take(sheets.Library, sheets.Vis)
  const { summary } = await fromBook.take(file(await workbook(sheets)))
  expect(summary[0]).toMatch(/12 books added.*a vis ledger.*kept as notes/)
  expect([await fromBook.books(), await fromBook.vis()]).toEqual([await fromCsv.books(), await fromCsv.vis()])
})

test('a fault names its sheet and row', async () => {
  const bytes = await workbook({ Vis: 'Art,Pawns\nVim,2', Books: '\nTitle,Art,Quality\nAsh,Ig,good' })
  expect((await (await importing()).take(file(bytes))).warnings[0]).toContain(
    'saga.xlsx, sheet “Books”, line 3: Quality “good”',
  )
})

test('books keep their owners, shelves and tablets, and a formula’s text stays text', async () => {
  const { take, add, session } = await importing()
  const owner = await add('Oriel of Merinita')
  await take(
    file(
      await workbook({
        Books: 'Title,Kind,Subject,Level,Owner,Shelf\n=1+1,Casting tablet,CrIg,20,Oriel,Tower',
      }),
    ),
  )
  expect([...session.saga.at().state.books.values()]).toMatchObject([
    { title: '=1+1', kind: 'tablet', subject: 'Creo Ignem', level: 20, owner, shelf: 'Tower' },
  ])
})

test('a zip that is no workbook, is cut short, or unfolds past a limit is refused', async () => {
  const { take, books } = await importing()
  const bytes = await workbook({ Books: 'Title,Art,Quality\nAsh,Ig,9' })
  const withRow = (row) => file(rewritten(bytes, (xml) => xml.replace('</sheetData>', `${row}</sheetData>`)))
  await expect(take(file(zipSync({ 'a.png': strToU8('a') })))).rejects.toThrow(
    'is a zip, but no xlsx workbook',
  )
  await expect(take(file(bytes.subarray(0, bytes.length / 2)))).rejects.toThrow(/^saga.xlsx is a/)
  await expect(take(withRow(' '.repeat(53_000_000)))).rejects.toThrow(
    'unfolds to more than the limit of 50 MB',
  )
  await expect(take(withRow('<row r="999999"><c r="A999999"><v>1</v></c></row>'))).rejects.toThrow(
    'limit of 20,000 rows',
  )
  await expect(take(withRow('<row r="3"><c r="XFD3"><v>1</v></c></row>'))).rejects.toThrow(
    'line 3: it is over the limit of 200 columns',
  )
  await take(withRow('<row r="1048576"><c r="XFD1048576" s="0"/></row>'))
  expect(await books()).toEqual(['Ash|tractatus|Ignem|-|9'])
})

test('no damage to a workbook crashes the reader', async () => {
  const { session } = await importing()
  const whole = zipSync(unzipSync(await workbook({ Books: table('library-spreadsheet.csv') })), { level: 0 })
  const survives = async (edits) => {
    const bytes = whole.slice()
    for (const [at, byte] of edits) bytes[at % bytes.length] = byte
    const result = await session.call('import.review', { sources: [file(bytes)] })
    expect(result.ok || result.error.kind).not.toBe('fault')
  }
  await fc.assert(fc.asyncProperty(fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1 }), survives), {
    seed: 1220,
    numRuns: 40,
  })
})

test('a cell merged downward holds for its rows, tables stand side by side, and a tab is someone’s store', async () => {
  const { take, call, books } = await importing()
  await take(input('side-by-side.xlsx'))
  expect(await books()).toHaveLength(5)
  expect(await books()).toContain('Last Book|tractatus|Perdo|-|6')
  await take(input('merged-owner.xlsx'), input('tab-per-store.xlsx'))
  const stores = (await call('vis.view')).stores.filter(({ total }) => total)
  expect(stores.map(({ name, total }) => [name, total])).toEqual([
    ['The covenant', 21],
    ['Isaura', 19],
  ])
  expect(await call('library.list')).toContainEqual(
    expect.objectContaining({ title: 'Third Sparks', author: 'Old Hob', language: 'Greek' }),
  )
})

test('a real date is a note, and a formula’s rounding error is none', async () => {
  const { take, call, sheet } = await importing()
  await take(input('dates.xlsx'))
  expect((await sheet('Wat')).abilities).toMatchObject([{ name: 'Brawl', xp: 7 }])
  expect((await call('journal.list', { last: 1 }))[0].input.note).toBe('Date: 2024-03-11')
})

test('what is hidden comes in as secret', async () => {
  const { take, call, session } = await importing()
  await take(input('hidden-sheet.xlsx'))
  const known = JSON.stringify(
    await Promise.all(
      ['people.list', 'journal.list'].map((method) => call('secrets.ask', { player: '', method })),
    ),
  )
  expect(known).toContain('Hob')
  expect(known).not.toMatch(/abbot|Mole/)
  expect([...session.saga.undated('secrets').values()]).toEqual(['spies for the abbot'])
  expect((await call('journal.list', { kinds: ['story'] }))[0].input.story).toContain('demon')
})

test('a chart’s tab is passed over, and a formula with no result is not taken for an empty cell', async () => {
  const { take, books } = await importing()
  const parts = unzipSync(await workbook({ Books: 'Title,Art,Quality\nAsh,Ig,9\nSoot,Ig,8' }))
  const change = (path, from, to) => (parts[path] = strToU8(strFromU8(parts[path]).replace(from, to)))
  change('xl/workbook.xml', '</sheets>', '<sheet name="Chart" sheetId="9" r:id="rId99"/></sheets>')
  change(
    'xl/_rels/workbook.xml.rels',
    '</Relationships>',
    '<Relationship Id="rId99" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/chartsheet" Target="chartsheets/sheet1.xml"/></Relationships>',
  )
  change('xl/worksheets/sheet1.xml', '<v>8</v>', '<f>4+4</f><v></v>')
  expect((await take(file(zipSync(parts)))).warnings).toEqual([
    expect.stringContaining('line 3: A formula has no stored result'),
  ])
  expect(await books()).toEqual(['Ash|tractatus|Ignem|-|9'])
})
