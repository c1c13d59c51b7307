import { expect, test } from 'vitest'
import { gains, Table, warnings } from '../../../support/table'

test.each([
  ['Provence Lore', 'Area Lore: Provence', 'Provence Lore'],
  ['Organization Lore: Order of Hermes', 'Order of Hermes Lore', 'Organization Lore: Order of Hermes'],
  ['Bjornaer Lore', 'Organization Lore: House Bjornaer', 'Bjornaer Lore'],
  ['Craft Woodworking', 'Craft: Woodworking', 'Craft Woodworking'],
  ['Area Lore: Durenmar', 'Organization Lore: Durenmar', 'Organization Lore: Durenmar'],
  ['Area Lore: Normandy Coast', 'Area Lore: Normandy', 'Area Lore: Normandy'],
])('someone with %s who reads of %s gains in %s', (own, subject, gained) => {
  const table = new Table()
  table.magus('Ilse', { scores: { [own]: 1 } })
  const book = table.book({ subject, level: 2, quality: 20 })
  expect(gains(table.preview({ kind: 'read', who: 'Ilse', book }))).toEqual({
    [gained]: gained === own ? 10 : 15,
  })
})

test('a teacher who words it otherwise teaches the same Ability', () => {
  const table = new Table()
  table.add('Odo', { scores: { 'Area Lore: Provence': 2 } })
  table.add('Pia', { scores: { 'Provence Lore': 1 } })
  const lesson = table.preview({ kind: 'teach', who: 'Odo', subject: 'Provence Lore', pupils: ['Pia'] })
  expect(gains(lesson, 'Pia')).toEqual({ 'Provence Lore': 9 })
})

test('a tractatus that words it otherwise is still read only once', () => {
  const table = new Table()
  table.magus('Ilse', { scores: { 'Provence Lore': 1 } })
  const read = {
    kind: 'read',
    who: 'Ilse',
    book: table.book({ kind: 'tractatus', subject: 'Area Lore: Provence', quality: 8 }),
  }
  table.spend(read)
  expect(warnings(table.preview(read))).toEqual(['Read in Spring 1220.'])
})
