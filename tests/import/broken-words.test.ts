import { expect, test } from 'vitest'
import { subjectNamed } from '#rules/catalogue/abilities'
import { BOOKS } from '#rules/catalogue/index'
import { newSaga } from '../support/saga'

test.each([
  ['Ter ram', 'Terram'],
  ['Magic The ory', 'Magic Theory'],
  ['PARMA MAG ICA', 'Parma Magica'],
  ['Organi zation Lore: House Bjor naer', 'Organization Lore: House Bjornaer'],
  ['Rhine Tribu nal Lore', 'Rhine Tribunal Lore'],
  ['Craft: glass blowing', 'Craft: glass blowing'],
])('“%s” is %s', (typed, subject) => expect(subjectNamed(typed)).toBe(subject))

test('a Virtue and a spell are known through a stray space', () => {
  expect(BOOKS.traitNamed('Affin ity with Ter ram')).toMatchObject({ choice: 'Terram' })
  expect(BOOKS.named('spells', 'Ball of Abysmal Fla me').name).toBe('Ball of Abysmal Flame')
})

test('a book’s broken subject is mended, or else marked as doubtful', async () => {
  const { call } = await newSaga()
  const text = [
    'Orsola of Bjornaer, The Old Stones; Organization Lore: House Bjor naer summa, Quality: 12; Level: 3',
    'Orsola of Bjornaer, The High Roads; Area Lore: Langue doc summa, Quality: 9; Level: 2',
    'Orsola of Bjornaer, The Low Roads; Area Lore: Vale of Aure summa, Quality: 9; Level: 2',
    'Orsola of Bjornaer, Under the Hill; Ter ram sum ma, Quality: 9; Level: 12',
  ].join('\n')
  const { warnings } = await call('import.commit', { sources: [{ name: 'books.txt', text }] })
  expect(
    (await call('library.list')).map(({ title, kind, subject }) => [title, kind, subject]).sort(),
  ).toEqual([
    ['The High Roads', 'summa', 'Area Lore: Langue doc'],
    ['The Low Roads', 'summa', 'Area Lore: Vale of Aure'],
    ['The Old Stones', 'summa', 'Organization Lore: House Bjornaer'],
    ['Under the Hill', 'summa', 'Terram'],
  ])
  expect(warnings).toEqual([expect.stringContaining('The High Roads')])
})
