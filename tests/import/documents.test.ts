import { deflateSync } from 'node:zlib'
import { strToU8, zipSync } from 'fflate'
import { expect, test } from 'vitest'
import { importing } from './support'

const CHARACTERISTICS = 'Characteristics: Int +2, Per 0, Pre 0, Com 0, Str 0, Sta +1, Dex 0, Qik 0'

const file = (name, bytes) => ({ name, base64: Buffer.from(bytes).toString('base64') })
const zip = (name, files) =>
  file(name, zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, strToU8(text)]))))

const toldToPlayers = async ({ call }) =>
  JSON.stringify([
    await call('secrets.sheets', { player: '' }),
    await call('secrets.ask', { player: '', method: 'journal.list' }),
  ])

const VAULT = {
  'People/Sabina.md': `---\ntags: [magi]\nage: 30\nhouse: "[[Bonisagus]]"\n---\n![[sabina.png]]\n${CHARACTERISTICS}\nVirtues:: [[Tough]] %%and a traitor%%\n\n> [!secret]\n> She serves the abbot.\n`,
  'People/mole.md': `---\ntitle: The Mole\npublish: false\n---\n${CHARACTERISTICS}\nAge: 40`,
  'Library.html': `<html><head><title>x</title><style>p{}</style></head><body><nav>Home</nav><h2>Books<span class="mw-editsection">[edit]</span></h2>
    <table><tr><th>Art<th>Title<th>Quality<tr><td rowspan=2>Ignem<td><i>Ash &amp; Soot</i><td>9<tr><td>Smoke<td>8</table>
    <p hidden>The abbot stole one.</p></body></html>`,
  'Boons and Hooks.md': 'Boons\n- Edifice\n\nHooks\n- Road (Major)',
  'Plots.md': 'The abbot will strike in spring.',
  '.obsidian/app.json': '{}',
}

test.each([
  ['folder', { name: 'vault', files: Object.entries(VAULT).map(([name, text]) => ({ name, text })) }],
  ['zip', zip('vault.zip', VAULT)],
])('a %s of pages, with what it hides kept secret', async (_, source) => {
  const saga = await importing()
  await saga.take(source)
  expect(await saga.sheet('Sabina')).toMatchObject({
    age: 30,
    facts: { house: 'Bonisagus' },
    virtues: [{ name: 'Tough' }],
  })
  expect((await saga.sheet('The Mole')).age).toBe(40)
  expect(await saga.books()).toEqual(['Ash & Soot|tractatus|Ignem|-|9', 'Smoke|tractatus|Ignem|-|8'])
  expect([...saga.session.saga.at().state.hooks.values()]).toMatchObject([{ name: 'Road', size: 'major' }])
  expect(await toldToPlayers(saga)).not.toMatch(/abbot|traitor|Mole/)
  const chronicle = JSON.stringify(await saga.call('journal.list'))
  for (const secret of ['stole one', 'traitor', 'serves the abbot', 'will strike'])
    expect(chronicle).toContain(secret)
  expect((await saga.review(source)).changes).toBe(false)
})

test('a Word file, with its hidden text kept secret', async () => {
  const run = (text, look = '') => `<w:r><w:rPr>${look}</w:rPr><w:t xml:space="preserve">${text}</w:t></w:r>`
  const row = (...cells) =>
    `<w:tr>${cells.map((cell) => `<w:tc><w:p>${run(cell)}</w:p></w:tc>`).join('')}</w:tr>`
  const body = [
    run('Sabina'),
    run(CHARACTERISTICS),
    run('Appearance: Tall. ') + run('A traitor.', '<w:vanish/>'),
  ]
    .map((runs) => `<w:p>${runs}</w:p>`)
    .join('')
  const heading = `<w:p><w:pPr><w:pStyle w:val="Heading1"/></w:pPr>${run('Library')}</w:p>`
  const document = `<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body>${body}${heading}<w:tbl>${row('Title', 'Art', 'Quality')}${row('Ash', 'Ig', '9')}</w:tbl></w:body></w:document>`
  const saga = await importing()
  await saga.take(zip('saga.docx', { 'word/document.xml': document }))
  expect(await saga.sheet('Sabina')).toMatchObject({
    characteristics: { int: 2 },
    notes: 'Appearance: Tall.',
  })
  expect(await saga.books()).toEqual(['Ash|tractatus|Ignem|-|9'])
  expect(await toldToPlayers(saga)).not.toContain('traitor')
  await expect(saga.take(zip('bad.docx', { 'word/document.xml': '<w:' }))).rejects.toThrow(
    'damaged Word file',
  )
})

const pdf = (content, pages = 1) => {
  const packed = deflateSync(content).toString('latin1')
  const kids = Array.from({ length: pages }, (_, at) => 5 + at)
  const objects = [
    '<</Type/Catalog/Pages 2 0 R>>',
    `<</Type/Pages/Count ${pages}/Kids[${kids.map((kid) => `${kid} 0 R`).join(' ')}]>>`,
    '<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>',
    `<</Filter/FlateDecode/Length ${packed.length}>>\nstream\n${packed}\nendstream`,
    ...kids.map(
      () => '<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Contents 4 0 R/Resources<</Font<</F 3 0 R>>>>>>',
    ),
  ]
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join('')
  return file('sheet.pdf', Buffer.from(`%PDF-1.4\n${body}trailer\n<</Root 1 0 R>>\n%%EOF`, 'latin1'))
}

test('a PDF that has text', async () => {
  const { take, sheet } = await importing()
  await take(
    pdf(
      `BT /F 10 Tf 14 TL 40 800 Td (Sabina)' (${CHARACTERISTICS})' (Abilities: Latin 4, Magic)' (Theory 3)' ET`,
    ),
  )
  expect((await sheet('Sabina')).abilities).toMatchObject([
    { name: 'Latin' },
    { name: 'Magic Theory', score: 3 },
  ])
})

test('what cannot be read, or is past a limit, is refused with its cause', async () => {
  const { take } = await importing()
  await expect(take(pdf(''))).rejects.toThrow('has no text')
  await expect(take(pdf('', 201))).rejects.toThrow('limit of 200 pages')
  await expect(take(pdf(' '.repeat(53_000_000)))).rejects.toThrow('unfolds to more than')
  await expect(take(file('cut.pdf', '%PDF-1.4\n1 0 obj'))).rejects.toThrow('damaged PDF')
  await expect(take('<div>'.repeat(600))).rejects.toThrow('levels deep')
  await expect(
    take(zip('many.zip', Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.md`, 'a'])))),
  ).rejects.toThrow('limit of 1000 files')
})
