import type { Facts } from '#shared/character'
import type { Power } from '#shared/power'
import type { Person } from '../person'
import { arrival, event, type Scene } from '../script'

const creature = (when: string, { facts, ...person }: Person, powers: Power[]): Scene[] => {
  const apart: Facts = { kind: 'creature', offStage: true, ageless: true }
  return [
    arrival(when, { ...person, facts: { ...apart, ...facts } }),
    event(when, {
      kind: 'sheet',
      who: `@${person.name}`,
      reason: 'Powers seen',
      puts: powers.map((value) => ({ list: 'powers', key: value.name, value })),
    }),
  ]
}

export const creation: Scene[] = [
  ...creature(
    'Autumn 1223',
    {
      name: 'The Grey Bear of Orlu',
      age: 140,
      facts: { role: 'Beast of Virtue', might: 20, alignedWith: 'Magic', size: 3 },
      characteristics: [1, 2, 7, 4, 2, -4, 1, -2],
      abilities: 'Brawl 6 (claws), Awareness 4 (scent), Survival 6 (mountains), Penetration 2',
      personality: { Patient: 3, Territorial: 2 },
      notes: 'Sleeps above the high pasture. The shepherds leave it the first cheese of the year.',
    },
    [
      {
        name: 'Winter Breath',
        cost: 2,
        initiative: -3,
        form: 'Corpus',
        effect: 'Whoever it breathes on sleeps until warmed.',
      },
      {
        name: 'Trackless',
        cost: 0,
        initiative: 0,
        form: 'Terram',
        effect: 'Leaves no print in snow or mud.',
      },
    ],
  ),
  ...creature(
    'Summer 1226',
    {
      name: 'The Washer at the Ford',
      age: 300,
      facts: { role: 'Faerie spirit', might: 15, alignedWith: 'Faerie' },
      characteristics: [1, 3, -1, 0, 3, 2, 2, 1],
      abilities: 'Bargain 5 (names), Guile 4, Swim 7, Occitan 5',
      personality: { Mournful: 3 },
    },
    [
      {
        name: 'Raise the Ford',
        cost: 3,
        initiative: -5,
        form: 'Aquam',
        effect: 'The stream runs chest-deep until dawn.',
      },
    ],
  ),
]
