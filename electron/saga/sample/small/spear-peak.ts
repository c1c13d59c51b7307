import type { z } from 'zod'
import type { Art } from '#shared/arts'
import type { Book } from '#shared/book'
import type { Saga } from '../../saga'
import type { Person } from '../person'
import { Playing } from '../playing'
import { adventure, deed, event, type Scene, story } from '../script'

const FOUNDED = 'Spring 1220'
const YEARS = 3
const MAGUS = ['The Gift', 'Hermetic Magus']

// prettier-ignore
const PEOPLE: Person[] = [
  {
    name: 'Azalais', age: 61, looks: 47, storied: true, warping: 2,
    facts: { kind: 'magus', house: 'Criamon', confidence: 3, longevity: 8 },
    notes: 'She climbed the mountain to hear what the wind was asking, and answers it in the margins of her books.',
    characteristics: [3, 2, -2, 0, 0, 1, -1, -1],
    arts: [6, 14, 5, 4, 7, 0, 3, 12, 6, 0, 2, 8, 9, 0, 14],
    abilities: 'Artes Liberales 3, Concentration 5, Disputatio 3, Enigmatic Wisdom 5 (Vim), Magic Theory 6, Parma Magica 4, Scribe Latin 4, Speak Latin 5, Speak Occitan 5',
    traits: [...MAGUS, 'Clear Thinker', 'Reclusive'],
    spells: ['Whispering Winds', 'Sense the Nature of Vis', 'Posing the Silent Question'],
    favours: ['Vim', 'Intellego', 'Mentem'], usual: ['read', 'invent'],
  },
  {
    name: 'Bertran', age: 36, storied: true,
    facts: { kind: 'magus', house: 'Tytalus', confidence: 3 },
    notes: 'He is sure that any riddle gives way to a sufficiently loud argument.',
    characteristics: [2, 0, 1, 1, 1, 1, 0, -1],
    arts: [8, 2, 4, 9, 6, 0, 0, 5, 7, 0, 6, 8, 3, 0, 4],
    abilities: 'Alchemy 2, Artes Liberales 4, Concentration 4, Disputatio 4, Enigmatic Wisdom 1, Herbalism 3, Magic Theory 5, Parma Magica 3, Scribe Latin 3, Speak Latin 5, Speak Occitan 5',
    traits: [...MAGUS, 'Strong-Willed', 'Proud'],
    spells: ['Veil of Invisibility', 'Pilum of Fire', 'Bind Wound'],
    favours: ['Imaginem', 'Perdo', 'Ignem'], usual: ['read', 'invent'],
  },
  {
    name: 'Flavian', age: 52, storied: true,
    facts: { kind: 'companion', role: 'Mercurian magus', confidence: 3 },
    notes: 'Keeper of the wayside shrine at the pass, as his fathers were when it still had a roof.',
    characteristics: [3, 0, -1, 1, 1, 1, -1, -1],
    abilities: 'Ritual Magic 5, Philosophiae 5, Leadership 2, Artes Liberales 3, Disputatio 3, Scribe Latin 3, Speak Latin 5, Speak Occitan 5',
  },
  {
    name: 'Lucia', age: 27, storied: true,
    facts: { kind: 'companion', role: 'Mercurian magus', confidence: 3 },
    notes: 'Flavian’s daughter, who knows the responses better than he does.',
    characteristics: [2, 1, -1, 2, 0, 0, 0, 0],
    abilities: 'Ritual Magic 3, Philosophiae 3, Healer 5, Chirurgy 4, Scribe Latin 2, Speak Latin 4, Speak Occitan 5',
  },
  {
    name: 'Na Guilhema', age: 44, storied: true,
    facts: { kind: 'companion', role: 'Weather witch', confidence: 3 },
    notes: 'The shepherds pay her in cheeses to keep the hail on the far side of the ridge.',
    characteristics: [2, 2, -1, 1, 0, -1, 1, -1],
    abilities: 'Weather Magic 5, Weather Sense 4, Folk Magic 5, Animal Ken 5 (birds), Craft Weather Charms 4, Herbalism 4, Speak Occitan 5',
  },
  {
    name: 'Peire', age: 33, storied: true,
    facts: { kind: 'companion', role: 'Smith', confidence: 3 },
    characteristics: [0, 0, 2, 1, 0, 1, 2, -1],
    abilities: 'Craft: Smith 5 (bells), Bargain 2, Guild Lore 2, Speak Occitan 5',
  },
  {
    name: 'Jaufre', age: 24, storied: true,
    facts: { kind: 'grog', role: 'Shield grog' },
    characteristics: [-1, 1, 1, 2, 0, 0, 1, 1],
    abilities: 'Single Weapon 4, Climb 3, Awareness 2, Speak Occitan 5',
    personality: { Loyal: 2 },
  },
]

// prettier-ignore
const BOOKS: z.input<typeof Book>[] = [
  { title: 'The Knot with One End', subject: 'Vim', level: 12, quality: 10, enigmas: 4, author: 'Ambrose of Criamon' },
  { title: 'De Speculis', subject: 'Imaginem', level: 14, quality: 5, author: 'Orsola of Jerbiton' },
  { title: 'The Twelve Winds', subject: 'Auram', level: 15, quality: 7 },
  { title: 'On What Is Left', subject: 'Perdo', level: 13, quality: 6 },
  { title: 'The Inner Stair', subject: 'Mentem', level: 14, quality: 6 },
  { title: 'Questions on Sight', kind: 'liber', subject: 'Intellego', level: 14, quality: 11 },
  { title: 'A Physics for Travellers', subject: 'Philosophiae', level: 4, quality: 7 },
]

const STOCK: [Art, number][] = [
  ['Animal', 10],
  ['Auram', 6],
  ['Corpus', 9],
  ['Perdo', 4],
  ['Vim', 4],
]

const ROAD = { name: 'The Open Road', technique: 'Rego', form: 'Auram', level: 10 } as const
const riddles = {
  kind: 'writeEnigmas',
  who: '@Azalais',
  title: 'What the Wind Asked',
  subject: 'Intellego',
  level: 7,
  enigmas: 3,
} as const
const road = (when: string): Scene =>
  deed(when, { kind: 'designRite', who: '@Flavian', spell: ROAD, assistants: ['@Lucia'] })

// prettier-ignore
const SCENES: Scene[] = [
  event(FOUNDED, { kind: 'covenant', set: { aura: 4 } }),
  ...BOOKS.map((book) => event(FOUNDED, { kind: 'book', book })),
  ...STOCK.map(([art, pawns]) => event(FOUNDED, { kind: 'vis', art, pawns, reason: 'brought up the mountain' })),
  event(FOUNDED, { kind: 'visSource', source: { name: 'Rime from the summit cross', art: 'Auram', pawns: 3, season: 'Winter' } }),
  event(FOUNDED, { kind: 'sheet', who: '@Peire', reason: 'Master of the smiths of Meyrueis', puts: [{ list: 'traits', key: 'master craftsman smith', value: { name: 'Master Craftsman (Smith)', kind: 'virtue', points: 3 } }] }),
  event(FOUNDED, { kind: 'equip', who: '@Jaufre', items: [{ name: 'Full chain mail' }, { name: 'Long sword' }] }),
  event(FOUNDED, { kind: 'labConfidence', who: '@Bertran', points: 2 }),
  story(FOUNDED, 'Three claims to one summit', 'The magi come to the Aigoual with a charter, and find a priest of Mercury at the pass and a witch on the ridge, each of whom was there first. By midsummer it is easier to share the well.'),
  deed(FOUNDED, { kind: 'read', who: '@Bertran', book: '#The Knot with One End' }),
  deed(FOUNDED, { kind: 'read', who: '@Azalais', book: '#Questions on Sight' }),
  deed('Summer 1220', { kind: 'readEnigmas', who: '@Azalais', book: '#The Knot with One End', way: 'wisdom' }),
  deed('Summer 1220', { kind: 'longevity', who: '@Bertran' }),
  deed('Autumn 1220', { kind: 'studyPawns', who: '@Bertran', art: 'Perdo', pawns: 3 }),
  deed('Autumn 1220', { kind: 'brew', who: '@Na Guilhema', herbs: 2, spell: { name: 'Shepherd’s Warmth', technique: 'Creo', form: 'Corpus', level: 5 } }),
  road('Autumn 1220'),
  road('Winter 1220'),
  deed('Spring 1221', { kind: 'bindFamiliar', who: '@Na Guilhema', familiar: { name: 'Grisa', animal: 'Chough', might: 5, size: -4, technique: 'Rego', form: 'Animal', gold: 1, silver: 1, bronze: 2 } }),
  deed('Spring 1221', riddles),
  deed('Summer 1221', riddles),
  deed('Summer 1221', { kind: 'readEnigmas', who: '@Bertran', book: '#The Knot with One End' }),
  adventure('Autumn 1221', 'The drovers in the snow', 6, { Jaufre: ['Climb', 'Awareness'], Lucia: ['Healer', 'Chirurgy'] }),
  story('Autumn 1221', 'The drovers in the snow', 'An early storm shuts the pass on forty head of cattle. Flavian and Lucia chant at the shrine, Na Guilhema argues with the clouds, and afterwards neither will say that the other helped.'),
  event('Autumn 1221', { kind: 'roll', roll: 'mercurianRite', values: { who: '@Flavian', text: `#${ROAD.name}`, helpers: ['@Lucia'], paraphernalia: 2 } }),
  event('Autumn 1221', { kind: 'roll', roll: 'weatherSpell', values: { who: '@Na Guilhema', effect: 'Turning the Snow', technique: 'Rego', level: 20 } }),
  deed('Spring 1222', { kind: 'lesser', who: '@Na Guilhema', name: 'Knotted cord', parts: [{ material: 'cloth', size: 'medium' }], power: { spell: { name: 'A Fair Breeze', technique: 'Creo', form: 'Auram', level: 5 } } }),
  event('Winter 1222', { kind: 'befuddlement', who: '@Bertran', subject: 'Intellego', levels: 2 }),
  story('Winter 1222', 'Bertran wins an argument', 'He sets out to refute Azalais’s new book in one night, and succeeds so thoroughly that he no longer knows how anyone perceives anything.'),
  deed('Spring 1223', { kind: 'reorient', who: '@Bertran', subject: 'Intellego' }),
]

export const spearPeakSample = {
  id: 'spear-peak',
  name: 'Mons Aqualis',
  subtitle: 'In the Cévennes, since 1220',
  edition: 4 as const,
  rules: ['spear-peak'],
  play(saga: Saga): void {
    const playing = new Playing(saga, { seed: 'aigoual', founders: PEOPLE, scenes: SCENES, least: 0 })
    for (let year = 0; year < YEARS; year++) playing.playYear()
    playing.planAhead()
  },
}
