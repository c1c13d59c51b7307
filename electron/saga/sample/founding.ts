import type { Art } from '#shared/arts'
import { LIBRARY } from './library'
import { event, type Scene } from './script'

export const FOUNDED = 'Spring 1220'

const source = (
  name: string,
  art: Art,
  pawns: number,
  season: 'Spring' | 'Summer' | 'Autumn' | 'Winter',
): Scene => event(FOUNDED, { kind: 'visSource', source: { name, art, pawns, season } })

const stock = (store: string, pawns: [Art, number][]): Scene[] =>
  pawns.map(([art, held]) =>
    event(FOUNDED, { kind: 'vis', store, art, pawns: held, reason: 'brought to the founding' }),
  )

/** What the covenant has on its first day, at any size. */
export const FOUNDING: Scene[] = [
  event(FOUNDED, { kind: 'covenant', set: { aura: 5, livingConditions: 0, magusLivingConditions: 1 } }),
  ...LIBRARY.map((book) => event(FOUNDED, { kind: 'book', book })),
  source('Verdigris from the bell', 'Vim', 7, 'Summer'),
  source('The first meltwater', 'Aquam', 4, 'Spring'),
  source('The lightning pine’s resin', 'Ignem', 3, 'Autumn'),
  source('The white izard’s winter coat', 'Animal', 2, 'Spring'),
  source('Snowdrops in the old graveyard', 'Creo', 3, 'Winter'),
  ...stock('covenant', [
    ['Creo', 6],
    ['Intellego', 8],
    ['Muto', 5],
    ['Rego', 6],
    ['Corpus', 12],
    ['Herbam', 4],
    ['Terram', 4],
    ['Vim', 14],
  ]),
  ...stock('@Esclarmonda', [
    ['Intellego', 8],
    ['Vim', 6],
  ]),
  ...stock('@Odalric', [['Mentem', 4]]),
  ...stock('@Isaut', [
    ['Aquam', 6],
    ['Imaginem', 5],
  ]),
  ...stock('@Ferran', [['Ignem', 7]]),
  ...stock('@Maurina', [['Herbam', 3]]),
]
