import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { withoutMarkup } from '#import/markup'
import { importing } from './support'

const RELATION = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships'

/** A workbook from the XML of its sheets, and the texts that they share. */
const workbook = (sheets, texts = []) => {
  const each = (write) => sheets.map((_, at) => write(at)).join('')
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${RELATION}"><sheets>${each((at) => `<sheet name="S${at}" r:id="r${at}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((at) => `<Relationship Id="r${at}" Type="${RELATION}/worksheet" Target="${at}.xml"/>`)}</Relationships>`,
    'xl/sharedStrings.xml': `<sst>${texts.map((text) => `<si><t>${text}</t></si>`).join('')}</sst>`,
    ...Object.fromEntries(sheets.map((xml, at) => [`xl/${at}.xml`, `<worksheet>${xml}</worksheet>`])),
  }
  const zip = zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])))
  return { name: 'saga.xlsx', base64: Buffer.from(zip).toString('base64') }
}
const data = (rows) => `<sheetData>${rows}</sheetData>`
const cell = (address, text = 0) => `<c r="${address}" t="s"><v>${text}</v></c>`
const only = (address) => data(`<row>${cell(address)}</row>`)
const times = (count, write) => Array.from({ length: count }, (_, at) => write(at + 1))

test.each([
  ['a far cell in each sheet', times(100, () => only('GR20000')), 'limit of 2,000,000 cells'],
  ['a low cell in each sheet', times(6, () => only('A20000')), 'limit of 100,000 rows'],
  ['many sheets', times(501, () => only('A1')), 'limit of 500 sheets'],
  ['rows without numbers', [data('<row/>'.repeat(20_001))], 'limit of 20,000 rows'],
  ['a far cell in row 0', [only('ZZZZZZ0')], 'limit of 200 columns'],
  ['an address that is none', [only('zzzzzz1')], 'damaged workbook'],
  [
    'one long text in many cells',
    [data(times(400, (row) => `<row>${cell(`A${row}`)}</row>`).join(''))],
    'limit of 5 MB',
  ],
])('a workbook with %s is refused before it is written out', async (_, sheets, cause) => {
  await expect((await importing()).take(workbook(sheets, ['vis '.repeat(4500)]))).rejects.toThrow(cause)
})

test('cells merged across a whole sheet cost nothing', async () => {
  const { take, vis } = await importing()
  const rows = `<row>${cell('A1', 0)}${cell('B1', 1)}</row><row>${cell('A2', 2)}${cell('B2', 3)}</row>`
  const merged = '<mergeCells><mergeCell ref="C3:XFD1048576"/></mergeCells>'
  await take(workbook([data(rows) + merged], ['Art', 'Pawns', 'Vim', '4']))
  expect(await vis()).toEqual({ Vim: 4 })
})

test('ditto marks and cells that span rows count as the text that they repeat', async () => {
  const { take } = await importing()
  const long = 'vis '.repeat(4500)
  const dittos = `Title,Art,Quality,Notes\nAsh,Ig,9,${long}\n${'Oak,He,8,〃\n'.repeat(400)}`
  const span = `|-\n| Ash || Ig || 9 || rowspan=200 | ${long}\n${'|-\n| Oak || He || 8\n'.repeat(199)}`
  for (const text of [dittos, `{|\n! Title !! Art !! Quality !! Notes\n${span}${span}|}`])
    await expect(take(text)).rejects.toThrow('with its repeated cells written out, is over the limit of 5 MB')
})

test('a field that runs on for thousands of lines is read to its end', async () => {
  const { take, sheet } = await importing()
  const head = 'Odo\nCharacteristics: Int 0, Per +1, Pre 0, Com 0, Str +2, Sta +1, Dex 0, Qik 0\n'
  await take(`${head}Abilities: Brawl 2,\n${'none,\n'.repeat(3000)}Swim 4`)
  expect((await sheet('Odo')).abilities.map(({ name }) => name)).toEqual(['Brawl', 'Swim'])
})

test('every entity of HTML is read, and none is taken for markup', () => {
  expect(
    withoutMarkup('Cert&aacute;men &#8211; &THORN;&#xF3;r&shy;&eth;r&nbsp;&lt;b&gt; &ast; R&D &nosuch;'),
  ).toBe('Certámen – Þórðr <b> * R&D &nosuch;')
})
