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

test('a page’s end may break an Ability, or come between a spell and its Mastery', async () => {
  const { call } = await newSaga()
  const text = `Orsola
Characteristics: Int +2, Per 0, Pre 0, Com 0, Str 0, Sta +1, Dex 0, Qik 0
Abilities: Latin 4 (prose), Order of Hermes

Lore 3 (grogs), Single Weapon 7 (axe), Pen-

etration 2 (Ignem)
Arts: Cr 5, In 0, Mu 0, Pe 0, Re 5, An 0, Aq 0, Au 0, Co 5, He 0, Ig 5, Im 0, Me 0, Te 0, Vi 0
Spells Known:
Seven-League Stride (ReCo 30) +13 T Spell

Mastery 2 (Fast Casting, Still Casting) Pilum of Fire (CrIg 20/+11):

Mastery 1 (Penetration) Moonbeam (CrIg 3/+11)`
  await call('import.commit', { sources: [{ name: 'orsola.txt', text }] })
  const { abilities, spells } = await call('people.sheet', { id: (await call('people.list'))[0].id })
  expect(Object.fromEntries(abilities.map(({ name, score }) => [name, score]))).toMatchObject({
    'Order of Hermes Lore': 3,
    'Single Weapon': 7,
    Penetration: 2,
  })
  expect(spells.map(({ name, mastery }) => [name, mastery]).sort()).toEqual([
    ['Moonbeam', 0],
    ['Pilum of Fire', 1],
    ['Seven-League Stride', 2],
  ])
})

test('a book on a spell’s Mastery names the spell as a sheet does', async () => {
  const { call } = await newSaga()
  const text = 'Title,Kind,Subject,Quality\nOn Bolts,Tractatus,Mastery: Incantation of Lightening,9'
  await call('import.commit', { sources: [{ name: 'books.csv', text }] })
  expect(await call('library.list')).toMatchObject([{ subject: 'Mastery: The Incantation of Lightning' }])
})

test.each([
  ['Strong Willed²', 'Strong-Willed', undefined],
  ['Puissant Ignem House Virtue', 'Puissant (Art)', 'Ignem'],
  ['Venus’s Blessing', 'Venus’ Blessing', undefined],
  ['Vow of Celibacy', 'Vow', 'Celibacy'],
  ['Lesser Immunity to Poison', 'Lesser Immunity', 'Poison'],
  ['Plagued by Faerie', 'Plagued by Supernatural Entity', 'Faerie'],
  ['Deft Art (Herbam)', 'Deft (Form)', 'Herbam'],
])('a stat block’s “%s” is %s', (printed, name, choice) => {
  const found = BOOKS.traitNamed(printed)
  expect([found?.entry.name, found?.choice]).toEqual([name, choice])
})
