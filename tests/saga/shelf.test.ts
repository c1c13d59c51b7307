import { expect, test } from 'vitest'
import { newSession } from '../support/saga'

const OURS = `# The Stonehaven Charter

# Chapter 1: Study

## Exposure

A season of chores gives 3 experience points, as the [council](#council) ruled.

## The Miller’s Due

Exposure to flour is no study. Exposure to rain is none either. The miller pays in vis.

\`\`\`
# not a heading
\`\`\`
`

const shelved = async () => {
  const { call } = newSession()
  const add = (name, text) =>
    call('shelf.add', {
      file: typeof text === 'string' ? { name, text } : { name, base64: text.toString('base64') },
    })
  const headings = async (words) => (await call('shelf.lookup', { words })).map(({ heading }) => heading)
  expect(await headings('exposure')).toEqual([])
  expect(await add('charter.md', OURS)).toEqual({ title: 'The Stonehaven Charter', passages: 2 })
  return { call, add, headings }
}

test('a passage is found by its heading first, and then by its words, with no saga open', async () => {
  const { call, headings } = await shelved()
  expect(await call('shelf.lookup', { words: 'EXPOSURE', most: 1 })).toEqual([
    {
      book: 'The Stonehaven Charter',
      chapter: 'Chapter 1: Study',
      heading: 'Exposure',
      text: 'A season of chores gives 3 experience points, as the council ruled.',
    },
  ])
  expect(await headings('exposure')).toEqual(['Exposure', 'The Miller’s Due'])
  expect(await headings('how does a miller pay?')).toEqual(['The Miller’s Due'])
  expect(await headings('chores for dragons')).toEqual(['Exposure'])
})

test('a Virtue is found as a sheet names it', async () => {
  const { add, headings } = await shelved()
  await add(
    'virtues.md',
    '## Ignem\n\nAn affinity with Ignem, of Ignem.\n\n## Affinity with (Art)\n\nHalf again.',
  )
  expect(await headings('Affinity with Ignem')).toEqual(['Affinity with (Art)', 'Ignem'])
})

test.each(["miller's", 'miller-vis', 'miller AND', '"miller', 'miller* NEAR(', 'heading:miller'])(
  '%s is words, and not a query',
  async (words) => expect(await (await shelved()).headings(words)).toEqual(['The Miller’s Due']),
)

test('a book is read again in its place, a namesake stands beside it, and one that is removed is not found', async () => {
  const { call, add, headings } = await shelved()
  await add('charter.md', OURS.replace('chores', 'errands'))
  expect([await headings('chores'), await headings('errands')]).toEqual([[], ['Exposure']])
  await add('draft.md', OURS)
  expect((await call('shelf.list')).map(({ title }) => title)).toEqual([
    'The Stonehaven Charter',
    'The Stonehaven Charter (draft.md)',
  ])
  await call('shelf.remove', { title: 'the stonehaven charter' })
  expect([await headings('chores'), await headings('errands')]).toEqual([['Exposure'], []])
  await expect(call('shelf.remove', { title: 'Other' })).rejects.toThrow('is not on the shelf')
})

test('a page without a title is called after its file, however Windows saved it', async () => {
  const { add, headings } = await shelved()
  const saved = Buffer.from('\ufeff## Certámen\r\n\r\nNo vis is allowed.', 'utf16le')
  expect(await add('house-rules.txt', saved)).toEqual({ title: 'House rules', passages: 1 })
  expect(await headings('certamen')).toEqual(['Certámen'])
})

test.each([
  [Buffer.from('%PDF-1.7 words'), 'is not text'],
  [Buffer.from([0x50, 0x4b, 3, 4, 0, 0]), 'is not text'],
  [' \n', 'is empty'],
  ['a '.repeat(11 * 2 ** 20), 'over the limit of 20 MB'],
])('what is no book is refused, and the shelf stays as it was (%#)', async (text, refusal) => {
  const { call, add } = await shelved()
  await expect(add('charter.md', text)).rejects.toThrow(refusal)
  expect(await call('shelf.list')).toEqual([{ title: 'The Stonehaven Charter', passages: 2 }])
})

// prettier-ignore
test.each([
  [{ words: 'pilum of fire', kind: 'spells' }, 'Pilum of Fire', 'core', 'Chapter 9: Spells'],
  [{ words: 'Our word for it', id: 'inventive-genius' }, 'Inventive Genius', 'core', 'Chapter 4: Virtues and Flaws'],
  [{ words: 'Elder Runes', kind: 'traits' }, 'Verditius Elder Runes', 'houses-of-hermes-mystery-cults', 'Chapter 4: House Verditius'],
  [{ words: 'Magic Theory', within: 'CrIg Lab Total' }, 'Magic Theory', 'core', 'Chapter 5: Abilities'],
  [{ words: 'Ignem', within: 'CrIg Lab Total' }, 'Ignem (Ig)', 'core', 'Chapter 7: Hermetic Magic'],
  [{ words: 'Magic aura 3', within: 'CrIg Lab Total' }, 'Realm Interaction', 'core', 'Chapter 12: Realms'],
  [{ words: 'Wand/Staff: repelling things' }, 'Shape and Material', 'core', 'Chapter 8: Laboratory'],
  [{ words: 'Base', within: 'Level of the bond' }, 'Enchanting the Familiar', 'core', 'Chapter 8: Laboratory'],
  [{ words: 'With Rigid Magic, Will cannot use vis.' }, 'Rigid Magic', 'core', 'Chapter 4: Virtues and Flaws'],
  [{ words: 'Pious can direct 1 assistant.' }, 'Help in the Laboratory', 'core', 'Chapter 8: Laboratory'],
])('with an empty shelf, %j is still given its book and chapter', async (question, heading, book, chapter) =>
  expect(await newSession().call('shelf.explain', question)).toEqual({ source: { heading, book, chapter }, passages: [], isEmpty: true }),
)

test('a name opens its own book’s passage, with or without a heading, before any other', async () => {
  const { call, add } = await shelved()
  await add('ours.md', '# Ours\n\n## Periapt\n\nWe allow it.')
  const book =
    '# The Mysteries (Revised Edition)\n\n## Contents\n\nPeriapt. Celestial Magic.\n\n# Chapter 6: Hermetic Astrology'
  await add(
    'm.md',
    `${book}\n\n### Periapt — Minor Mystery Virtue\n\nAmulets.\n\n### Stars\n\n**Celestial Magic:** hours.`,
  )
  const texts = async (words) =>
    (await call('shelf.explain', { words, kind: 'traits' })).passages.map(({ text }) => text)
  expect(await texts('Periapt')).toEqual(['Amulets.', 'We allow it.'])
  expect(await texts('celestial magic')).toEqual(['**Celestial Magic:** hours.'])
})
