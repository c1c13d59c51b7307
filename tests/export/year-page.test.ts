import { expect, test } from 'vitest'
import { reportDocument } from '#export/pdf/report'
import { render } from '#export/pdf/render'
import { season } from '../support/saga'
import { readPdf } from './read-pdf'

const times = (count, make) => Array.from({ length: count }, (_, place) => make(place + 1))

const printed = async ({ people, news, stories, paragraphs }, paper = 'Letter') => {
  const report = {
    year: 1220,
    stories: times(stories, (number) => ({
      season: season('Spring 1220'),
      title: `Story ${number}.`,
      story: times(paragraphs, (part) => `Part ${part}. ${'The bell rang under the tarn. '.repeat(12)}`).join(
        '\n\n',
      ),
    })),
    sections: [{ title: 'The toll of years', sentences: times(news, (one) => `Grog ${one} looks older.`) }],
    people: times(people, (number) => ({
      id: `p${number}`,
      name: `Grog ${number}`,
      xp: 9,
      gains: [
        { subject: 'Brawl', xp: 5, from: 0, to: 1 },
        { subject: 'Swim', xp: 4, from: 0, to: 0 },
      ],
    })),
    tally: { xp: 0, raised: 0, harvested: 0, spent: 0, books: 0 },
  }
  const imprint = { saga: 'Stonehaven', opens: 'spring', current: season('Spring 1221') }
  const { bytes } = await render(await reportDocument(report, imprint, paper))
  const { pages } = readPdf({ base64: Buffer.from(bytes).toString('base64') })
  expect(pages).toHaveLength(1)
  return pages[0].text
}

test('a small covenant’s year lists every gain', async () => {
  expect(await printed({ people: 8, news: 3, stories: 1, paragraphs: 2 })).toContain('Swim +4 xp')
})

test('a large covenant’s year keeps its stories whole, and names the scores that rose', async () => {
  const text = await printed({ people: 50, news: 20, stories: 2, paragraphs: 2 })
  for (const words of ['Part 2.', 'Grog 20 looks older.', 'Grog 50 Brawl 1.']) expect(text).toContain(words)
  expect(text).not.toMatch(/Swim|chronicle/)
})

test('a year too full for any page says what it leaves out', async () => {
  const text = await printed({ people: 200, news: 100, stories: 4, paragraphs: 5 }, 'A4')
  expect(text).toMatch(/Story 4\.Part 1\..*And \d+ more\..*The chronicle has/)
})
