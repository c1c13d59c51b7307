import { event, type Scene } from '../script'

const arm = (when: string, name: string, ...items: string[]): Scene =>
  event(when, { kind: 'equip', who: `@${name}`, items: items.map((item) => ({ name: item })) })

// prettier-ignore
export const body: Scene[] = [
  arm('Spring 1220', 'Guiraut', 'Mace', 'Round Shield', 'Dagger', 'Chain Mail, partial'),
  arm('Spring 1220', 'Arnaut', 'Axe', 'Heater Shield', 'Metal Scale, partial'),
  arm('Spring 1220', 'Sicarda', 'Short Bow', 'Knife', 'Quilted or Fur, partial'),
  arm('Spring 1220', 'Raimon', 'Short Spear', 'Round Shield', 'Heavy Leather, partial'),
  arm('Spring 1220', 'Ferran', 'Dagger'),
  arm('Summer 1227', 'Thibaut', 'Long Sword', 'Heater Shield', 'Chain Mail, full'),
  event('Autumn 1223', { kind: 'reputation', who: '@Sicarda', content: 'Tracker of the white izard' }),
  event('Autumn 1226', { kind: 'reputation', who: '@Guiraut', content: 'Held the Pass of the Bear', deeds: 3 }),
  event('Autumn 1226', { kind: 'wound', who: '@Guiraut', severity: 'medium', cause: 'a lance at the Pass of the Bear' }),
  event('Autumn 1226', { kind: 'confidencePoints', who: '@Ferran', points: 2, reason: 'Forty lives at the pass' }),
  event('Winter 1226', { kind: 'recovery', who: '@Guiraut', medic: '@Father Benezet', aid: 9 }),
  event('Summer 1228', { kind: 'reputation', who: '@Ferran', content: 'Careless with brushwood', type: 'Hermetic', score: 2 }),
  event('Summer 1231', { kind: 'trait', who: '@Thibaut', name: 'Tough', reason: 'Holding the tower door' }),
  event('Autumn 1231', { kind: 'masteryAbilities', who: '@Ferran', spell: 'Pilum of Fire', abilities: ['Penetration'] }),
  event('Winter 1231', { kind: 'award', who: '@Sicarda', subject: 'Chirurgy', xp: 75, reason: 'All that the midwife taught her' }),
  event('Winter 1231', { kind: 'wound', who: '@Thibaut', severity: 'medium', cause: 'a fall on the ice' }),
]
