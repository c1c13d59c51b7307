import { expect, test } from 'vitest'
import { BOOKS } from '#rules/catalogue/index'
import { isPrintedIn } from '#shared/rulebooks'

/**
 * Each figure is the number of entries that the book's text defines, whether or not another book has them too. They were
 * counted from the headings that are followed by a size and type, the lead-ins under headings of Boons, Hooks and
 * laboratory Virtues, and the rows of tables. Entries that are run into a paragraph or a box are added after a plus.
 */
const printedIn = (kind, book) => BOOKS.all(kind).filter((item) => isPrintedIn(item, [book])).length

// prettier-ignore
test.each(Object.entries({
  apprentices: { traits: 20, labTraits: 1 },
  // Seven styles of governance and five sorts of keep or gate; Castle, Unknown and a regio of another realm; and the
  // second forms of Magical Heating and Magical Lighting.
  covenants: { traits: 0, boons: 76 + 12, hooks: 124 + 3, labTraits: 128 + 2, labFeatures: 36, weapons: 2 },
  'houses-of-hermes-true-lineages': { traits: 34 + 8, abilities: 1, shapes: 6 },
  'houses-of-hermes-mystery-cults': { shapes: 26 + 16 + 3 + 17 },
  'houses-of-hermes-societates': { traits: 27 + 2, abilities: 7 },
  mysteries: { shapes: 29 + 2 },
  'realms-of-power-magic': { traits: 60, abilities: 2, shapes: 6 + 7 },
  'realms-of-power-faerie': { traits: 91, abilities: 16 },
  'realms-of-power-divine': { traits: 62, abilities: 19, shapes: 21 + 7 },
  'realms-of-power-infernal': { traits: 56, abilities: 16, shapes: 14 },
  'ancient-magic': { traits: 14 + 2, abilities: 7, shapes: 4, weapons: 2 + 7 + 2 },
  'hedge-magic': { traits: 102, abilities: 29, boons: 3, hooks: 3 },
  'art-and-academe': { traits: 29 + 1, abilities: 1, shapes: 5 },
  'city-and-guild': { traits: 12 + 13 },
  church: { traits: 18, boons: 6, hooks: 6 },
  // Of its weapons and shields, those that the core book lacks.
  'lords-of-men': { traits: 7 + 2, abilities: 3 + 1, weapons: 12, shields: 1, armour: 28 + 5 },
  grogs: { traits: 61, abilities: 1 },
  'magi-of-hermes': { traits: 5 },
  'legends-of-hermes': { traits: 6, abilities: 1 },
  'hermetic-projects': { traits: 0, labTraits: 6, labFeatures: 4, shapes: 7 + 19 },
  'transforming-mythic-europe': { traits: 1 },
  'mythic-locations': { traits: 1 },
  'dies-irae': { traits: 1 },
  'guardians-of-the-forests': { traits: 0 + 5, abilities: 1 },
  'lion-and-the-lily': { traits: 1 },
  'sundered-eagle': { traits: 6 + 2 },
  'against-the-dark': { traits: 12, abilities: 6, shapes: 1 },
  'lands-of-the-nile': { traits: 11, abilities: 1, boons: 2, hooks: 6 },
}))('%s has %j', (book, counts) =>
  expect(Object.fromEntries(Object.keys(counts).map((kind) => [kind, printedIn(kind, book)]))).toEqual(counts),
)
