import { expect, test } from 'vitest'
import { newSaga } from '../support/saga'
import { readPdf } from './read-pdf'

const pagesOf = (base64) => readPdf({ base64 }).pages.map(({ text }) => text)

test('a preview of the sheets is the first pages of the file itself', async () => {
  const { call, add } = await newSaga()
  for (const name of ['Aurelia', 'Bruno', 'Clara']) await add(name)
  const whole = pagesOf((await call('export.handout', { what: 'sheets' })).base64)
  const { pdf, excerpt } = await call('export.preview', { what: 'sheets' })
  expect(excerpt).toEqual({ shown: 2, total: 3, of: 'sheets' })
  expect(pagesOf(pdf)).toEqual(whole.filter((page) => !page.includes('Clara')))
  const all = await call('export.preview', { what: 'sheets', first: 6 })
  expect([pagesOf(all.pdf), all.excerpt]).toEqual([whole, undefined])
})

test('a long list is cut to its first rows, in each format, and does not count its pages', async () => {
  const { call } = await newSaga()
  for (const title of ['Alpha', 'Beta', 'Gamma'])
    await call('journal.record', {
      event: { kind: 'book', book: { title, subject: 'Vim', level: 5, quality: 9 } },
    })
  const preview = (format) => call('export.preview', { what: 'library', first: 2, format })
  const [page] = pagesOf((await preview('pdf')).pdf)
  expect(page).toMatch(/Alpha.*Beta.*Page 1(?! of)/)
  expect(page + (await preview('html')).markdown).not.toContain('Gamma')
  const { headings, rows, excerpt } = await preview('xlsx')
  expect(rows.map((row) => row[headings.indexOf('Title')])).toEqual(['Alpha', 'Beta'])
  expect(excerpt).toEqual({ shown: 2, total: 3, of: 'rows' })
})

test('a player’s preview neither shows nor counts a secret person', async () => {
  const { call, add } = await newSaga()
  await add('Aurelia')
  await add('Bruno')
  await call('secrets.mark', { what: 'person', id: await add('Abaddon'), knownTo: '' })
  const { text, excerpt } = await call('export.preview', { what: 'statblocks', player: '', first: 1 })
  expect(text).toContain('Aurelia')
  expect(excerpt.total).toBe(2)
})
