import { expect, test } from 'vitest'
import { newSaga } from '../support/saga'
import { readPdf } from './read-pdf'

const backwards = (text) => [...text].reverse().join('')

/** A PDF with this text in it. It is read back as it is seen, from left to right. */
const printed = async (notes) => {
  const { call } = await newSaga()
  await call('journal.record', { event: { kind: 'charter', record: { name: 'Oath', notes } } })
  const file = await call('export.handout', { what: 'covenant' })
  return { ...readPdf(file), unprintable: file.unprintable }
}

test.each([
  ['Ask משה בן מימון today', `Ask ${backwards('משה בן מימון')} today`],
  ['משה wrote to the council', `${backwards('משה')} wrote to the council`],
  ['משה (הזקן) 1135', `1135 (${backwards('הזקן')}) ${backwards('משה')}`],
  ['ספר **המלאך** Raziel הגדול.', `.${backwards('הגדול')} Raziel ${backwards('ספר המלאך')}`],
  ['משה · 1220 · שרה', `${backwards('משה')} · 1220 · ${backwards('שרה')}`],
  ['In ١٢٢٠ then', 'In ١٢٢٠ then'],
  ['Հեթում and *თამარი*', 'Հեթում and თამარი'],
])('“%s” is seen in the right order', async (typed, seen) => {
  const { text, unprintable } = await printed(typed)
  expect([text, unprintable]).toEqual([expect.stringContaining(seen), undefined])
})

test('a long Hebrew paragraph begins on its first line, and stays within the margins', async () => {
  const { text, pages } = await printed(`ראשון ${'שלום עולם '.repeat(60)}אחרון`)
  expect(text.indexOf(backwards('ראשון'))).toBeGreaterThan(0)
  expect(text.indexOf(backwards('ראשון'))).toBeLessThan(text.indexOf(backwards('אחרון')))
  expect(pages[0].right).toBeLessThan(559)
})

test('Arabic letters are joined, and a font is embedded only when it is used', async () => {
  const [apart, joined] = [await printed('ع ع ع'), await printed('ععع')]
  const arabic = ({ fonts }) => fonts.filter(({ name }) => !name.startsWith('NotoSerif-'))
  // Alone the letter has one form. In a word it has an initial, a medial and a final one.
  expect(arabic(apart)).toMatchObject([{ name: 'NotoNaskhArabic-Regular', embedded: true }])
  expect(arabic(apart)[0].letters.filter((letter) => letter === 'ع')).toHaveLength(1)
  expect(arabic(joined)[0].letters.filter((letter) => letter === 'ع')).toHaveLength(3)
})

test('words that no font has are named with every PDF, and with the packs', async () => {
  const { call, add } = await newSaga()
  await add('王小明 of Cathay')
  for (const [method, args] of [
    ['export.sheets', {}],
    ['export.plan', { year: 1220 }],
    ['export.handout', { what: 'roster' }],
    ['export.packs', {}],
  ])
    expect((await call(method, args)).unprintable).toEqual(['王小明'])
  expect(await call('export.sheets', { format: 'md' })).not.toHaveProperty('unprintable')
})
