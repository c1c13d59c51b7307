import { expect, test } from 'vitest'
import { exportAs } from '#export/index'
import { render } from '#export/pdf/render'
import { archmage, grog, imprint, magus, sheetFrom, unbroken } from './fixtures'
import { readPdf } from './read-pdf'

const printed = async (sheets, paper = 'A4', more = {}) =>
  readPdf(await exportAs({ sheets }, { ...imprint, ...more }, { format: 'pdf', paper }))

test.each([
  ['A4', [595, 842]],
  ['Letter', [612, 792]],
])(
  'on %s each sheet starts a page and counts its own, under its name and the credit',
  async (paper, size) => {
    const { pages } = await printed([grog(), magus(), sheetFrom('Wendel')], paper)
    expect(
      pages.map(({ text }) =>
        text.match(/(Hamo|Ford|Wendel) · Autumn 1231 · Fons Albus(Page \d of \d)/).slice(1),
      ),
    ).toEqual([
      ['Hamo', 'Page 1 of 1'],
      ['Ford', 'Page 1 of 3'],
      ['Ford', 'Page 2 of 3'],
      ['Ford', 'Page 3 of 3'],
      ['Wendel', 'Page 1 of 1'],
    ])
    for (const page of pages) {
      expect(page.size).toEqual(size)
      expect(page.text).toContain('licensed by Trident, Inc. d/b/a Atlas Games®')
    }
  },
)

test('a magus’s sheet has all of him, as text in embedded fonts', async () => {
  const { text, fonts } = await printed([magus()])
  for (const part of [
    'House Flambeau · born 1173 · played by Sam',
    'Presence−22 Aging Points',
    'Age58looks 44',
    'Confidence13 points',
    'Decrepitude03 of 5 points',
    'Warping311 of 20 points',
    'Ignem18+311/19',
    'Awareness  ambushes33/20',
    'MajorBlatant Gift',
    'Patient −2',
    // Creo 14, Ignem 18, Puissant 3, Stamina 2 and Mastery 2. Less the level, with Penetration 4 and its speciality.
    'CrIg20+39+242VoiceMomentaryIndividual',
    'Inventing The Salamander’s Coat14 of 35 points',
    'VisIgnem7',
    'His sigil is a smell of wet ash.',
    '2.or the Aegis',
  ])
    expect(text).toContain(part)
  expect(fonts.length).toBeGreaterThan(2)
  for (const font of fonts)
    expect(font).toMatchObject({ name: expect.stringMatching(/^NotoSerif/), embedded: true })
})

test('a grog has no Arts or spells, and the wound ranges of his Size', async () => {
  const { text } = await printed([grog()])
  expect(text).not.toMatch(/Creo|Spells/)
  expect(text).toMatch(/Light1–6−1.*Medium7–12−3.*Heavy13–18−5.*Incapacitating19–24.*Dead25\+/)
})

test('an older edition’s sheet says whose wounds and Fatigue it borrows', async () => {
  expect((await printed([grog()], 'A4', { edition: 4 })).text).toMatch(/Wounds +5th edition/)
})

test('60 spells and 60 Abilities are each there once', async () => {
  const { text } = await printed([archmage()], 'Letter')
  expect(text).toContain('Θεόδωρος Łukasz Þórðr')
  for (let n = 1; n <= 60; n++) {
    expect(text.split(`Working ${n} of the Tower`)).toHaveLength(2)
    expect(text.split(`Lore of Land ${n}  shire ${n}`)).toHaveLength(2)
  }
})

test('the longest unbroken names wrap inside the margins and lose no letter', async () => {
  const { pages, text } = await printed([unbroken()], 'A4', { saga: 'G'.repeat(200) })
  for (const letter of 'WHRYGAsVFPSrdtn') expect(text).toContain(letter.repeat(200))
  for (const page of pages) {
    expect(page.right).toBeLessThan(560)
    expect(page.text).toMatch(/Page \d of \d.*CC BY-SA/)
  }
})

test('a paragraph longer than a page runs on to its end', async () => {
  const { pages, text } = await printed([sheetFrom('Anselm', {}, { notes: `${'psalm '.repeat(3000)}Amen.` })])
  expect(pages.length).toBeGreaterThan(2)
  expect(text.match(/psalm/g)).toHaveLength(3000)
  expect(text).toContain('Amen.')
})

test('the lines for pencil never add a page', async () => {
  const sheets = Array.from({ length: 30 }, (_, n) =>
    sheetFrom('Anselm', {}, { notes: 'psalm\n\n'.repeat(n + 10) }),
  )
  const { pages } = await printed(sheets)
  expect(pages.length).toBeGreaterThan(30)
  for (const { text } of pages) expect(text).toContain('psalm')
})

test('letters that the font lacks print as something that it has, in the footer too', async () => {
  const { text } = await printed([sheetFrom('𝐁ob 魔', {}, { notes: 'Vim 9 → 10 ≥ ✓\u0007 a\tb Zoe\u0308' })])
  expect(text).toContain('Vim 9 to 10 >= (yes) a b Zoë')
  expect(text).toContain('Bob ? · Autumn 1231')
  expect(text).not.toContain('□')
})

test('HTML, pictures and links in notes are only words', async () => {
  const notes = '<b>bold</b> ![a map](map.png) [the wiki](https://example.org/x)'
  const { text } = await printed([sheetFrom('Wendel', {}, { notes })])
  expect(text).toContain('<b>bold</b> a map the wiki (https://example.org/x)')
})

test('a document can read no file but the fonts', async () => {
  await expect(render({ content: [{ image: import.meta.filename }] })).rejects.toThrow(/denied/)
})

const onePage = async (sheet, paper = 'Letter') =>
  readPdf(await exportAs({ sheets: [sheet], layout: 'one-page' }, imprint, { format: 'pdf', paper }))

test.each([
  ['a grog', grog, false],
  ['a magus', magus, true],
  ['an archmage', archmage, true],
])(
  'the one-page layout has %s on one page in 8 points or more, and says what it leaves out',
  async (_, sheet, abridged) => {
    const { pages, text } = await onePage(sheet())
    expect(pages).toHaveLength(1)
    expect(pages[0].smallestType).toBe(8)
    expect(text.includes('Left out to fit one page')).toBe(abridged)
  },
)

test('one page keeps a magus’s spells and Lab Totals, and counts the spells that it drops', async () => {
  const { text } = await onePage(magus())
  for (const name of ['Lab Totals', 'Casting scores', ...magus().spells.map(({ name }) => name)])
    expect(text).toContain(name)
  const crowded = (await onePage(archmage())).text
  const dropped = Number(/the (\d+) lowest spells/.exec(crowded)[1])
  expect(crowded.match(/Working \d+ of the Tower/g)).toHaveLength(60 - dropped)
})
