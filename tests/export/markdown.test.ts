import fc from 'fast-check'
import MarkdownIt from 'markdown-it'
import { expect, test } from 'vitest'
import { download } from '#export/download'
import { sheetsMarkdown } from '#export/markdown/sheet'
import { heading, list, prose, table, text } from '#export/markdown/text'
import { grog, imprint, magus, sheetFrom } from './fixtures'

/** As permissive as any wiki. */
const wiki = new MarkdownIt({ html: true })

test('a magus’s sheet has his figures in tables', () => {
  const lines = sheetsMarkdown([magus()], imprint).split('\n')
  for (const line of [
    '# Berthold of the Ford',
    'Fons Albus · Autumn 1231',
    '- Age: 58 (looks 44)',
    '| Presence | −2 | 2 |',
    '| Ignem | 18+3 | 11/19 |',
    '| Awareness | ambushes | 3 | 3/20 |',
    '- Blatant Gift (Major)',
    '| Pilum of Fire | CrIg | 20 | Voice | Momentary | Individual | 2 | +39 | +24 |  |',
    '| Creo | 18 | 8 | 22 | 24 | 17 | 37 | 21 | 19 | 22 | 24 |',
    '| Aiming | +6 | Perception +1, Finesse +4, Speciality: aiming +1 |',
    '- Inventing The Salamander’s Coat: 14 of 35 points',
    '- Ignem: 7',
  ])
    expect(lines).toContain(line)
})

test('a sheet has no heading for what it lacks', () => {
  expect(sheetsMarkdown([sheetFrom('Wendel'), grog()], imprint).match(/^#+ .*/gm)).toEqual([
    '# Wendel',
    '## Characteristics',
    '## Rolls',
    '## In a season',
    '## Wound ranges',
    '## Combat',
    '# Hamo',
    '## Characteristics',
    '## Abilities',
    '## Virtues',
    '## Flaws',
    '## Personality',
    '## Rolls',
    '## In a season',
    '## Wound ranges',
    '## Combat',
  ])
})

test('any text reads as typed, in a paragraph, heading, list or table', () => {
  const unit = fc.constantFrom(...'a1 \n\\`*_[]()<>|~#!&;.-+=:', '&amp;', '<b>', '---', '1.')
  const typed = fc.string({ unit }).filter((one) => one.trim() !== '')
  fc.assert(
    fc.property(typed, (one) => {
      const shown = wiki.utils.escapeHtml(one.replace(/\s+/g, ' ').trim())
      expect(wiki.render(text(one))).toBe(`<p>${shown}</p>\n`)
      expect(wiki.render(heading(1, one))).toBe(`<h1>${shown}</h1>\n`)
      expect(wiki.render(list([one]))).toBe(`<ul>\n<li>${shown}</li>\n</ul>\n`)
      expect(wiki.render(table(['A', 'B'], [[one, 'b']]))).toContain(`<td>${shown}</td>\n<td>b</td>`)
    }),
    { seed: 1220, numRuns: 500 },
  )
})

test('notes keep their emphasis and lists', () => {
  const notes = 'A **bold** and *sly* man\n\n- owes\n  1. vis\n  2. silver\n- is owed\n\n> Never again'
  const tags = (markdown) => wiki.render(markdown).replace(/<\/?p>|\n/g, '')
  expect(tags(prose(notes))).toBe(tags(notes))
})

test('notes bring no HTML, picture or link, and an open fence swallows nothing', () => {
  const page = wiki.render(`${prose('<i>x</i> ![map](map.png) [go](there)\n\n```\n<hr>')}\n\n# Next`)
  expect(page).toBe('<p>&lt;i&gt;x&lt;/i&gt; map go (there)</p>\n<p>&lt;hr&gt;</p>\n<h1>Next</h1>\n')
})

test.each([
  ['Łukasz', 'Łukasz, Spring 1220.md'],
  ['../Odo: "the/Bold"?\n', 'Odo the Bold, Spring 1220.md'],
  ['Con. of Trier', 'Con of Trier, Spring 1220.md'],
  ['???', 'Saga, Spring 1220.md'],
  ['𝐁'.repeat(100), `${'𝐁'.repeat(48)}, Spring 1220.md`],
])('%j names one plain file', (name, file) => {
  expect(download(name, 'Spring 1220', 'md', '').name).toBe(file)
})
