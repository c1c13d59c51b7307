import { spellNamed } from '#saga/sample/person'

type Size = 'major' | 'minor' | 'free'
export const virtue = (name: string, size: Size = 'minor') => ({ name, kind: 'virtue' as const, size })
export const flaw = (name: string, size: Size = 'minor') => ({ name, kind: 'flaw' as const, size })
export const spent = (xp: Record<string, number>) => Object.entries(xp).map(([name, xp]) => ({ name, xp }))
const fives = (...names: string[]) => names.map((name) => ({ name, xp: 5 }))

/** The core book's example of character creation, at the end of his apprenticeship. */
// prettier-ignore
export const DARIUS = {
  template: 'magus',
  name: 'Darius',
  house: 'Flambeau',
  houseVirtue: 'Puissant Perdo',
  traits: [
    flaw('Driven', 'major'), flaw('Enemies', 'major'), flaw('Blatant Gift', 'major'), flaw('Disfigured'),
    virtue('Affinity with Perdo'), virtue('Hermetic Prestige'), virtue('Premonitions'), virtue('Second Sight'),
    virtue('Fast Caster'), virtue('Flawless Magic', 'major'), virtue('Strong-Willed'), virtue('Enduring Constitution'),
  ],
  characteristics: { int: 3, per: 1, pre: -3, com: -1, str: 2, dex: 1, qik: 2 },
  age: 10,
  language: 'German',
  spent: {
    childhood: spent({ 'Bavaria Lore': 15, Awareness: 15, 'Folk Ken': 15 }),
    laterLife: [
      ...spent({ Brawl: 15, Guile: 15 }),
      ...fives('Athletics', 'Concentration', 'Etiquette', 'Intrigue', 'Leadership', 'Stealth', 'Survival', 'Swim', 'Order of Hermes Lore'),
    ],
    apprenticeship: [
      ...spent({ Latin: 50, 'Magic Theory': 50, 'Artes Liberales': 30, Penetration: 15, Perdo: 37, Creo: 15, Corpus: 3 }),
      ...fives('Finesse', 'Profession: Scribe', 'Chirurgy', 'Faerie Lore', 'Infernal Lore', 'Philosophiae', 'Magic Lore', 'Parma Magica'),
    ],
  },
  specialities: { 'Magic Theory': 'inventing spells' },
  spells: {
    spells: [
      'The Wound that Weeps', 'Dust to Dust', 'Parching Wind', 'Soothe the Raging Flames', 'Veil of Invisibility',
      'Calm the Motion of the Heart', 'Loss of But a Moment’s Memory',
    ].map(spellNamed),
  },
  personality: ['Brave', 'Dedicated to Cause', 'Efficient'].map((name) => ({ name, score: 3 })),
}
