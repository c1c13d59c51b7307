import { does, type Workings } from './does'

const affinity = does({ total: 'advancement', times: 1.5, round: 'up', when: { chosen: true } })

export const ADVANCEMENT: Workings = {
  'Affinity with (Ability)': affinity,
  'Affinity with (Art)': affinity,
  Linguist: does({ total: 'advancement', times: 1.25, round: 'up', when: { all: ['language'] } }),
  'Flawless Magic': {
    ...does({ total: 'advancement', times: 2, when: { all: ['mastery'] } }),
    marks: ['flawless'],
  },
  'Loose Magic': does({ total: 'advancement', times: 0.5, when: { all: ['mastery'] } }),
  'Apt Student': does({ total: 'sourceQuality', add: 5, when: { any: ['teaching', 'training'] } }),
  'Book Learner': does({ total: 'sourceQuality', add: 3, when: { all: ['book'] } }),
  'Free Study': does({ total: 'sourceQuality', add: 3, when: { all: ['vis'] } }),
  'Study Bonus': does({
    total: 'sourceQuality',
    add: 2,
    when: { any: ['book', 'vis'], all: ['art', 'surroundings'] },
  }),
  'Study Requirement': { marks: ['needsSurroundings'] },
  'Independent Study': does(
    { total: 'sourceQuality', add: 2, when: { all: ['practice'] } },
    { total: 'sourceQuality', add: 3, when: { all: ['adventure'] } },
  ),
  'Good Teacher': does({ total: 'bookQuality', add: 3 }, { total: 'teachingQuality', add: 5 }),
  Incomprehensible: does({ total: 'pupilAdvancement', times: 0.5 }),
  'Poor Student': does({ total: 'advancement', add: -3, notBelow: 1, when: { any: ['teaching', 'book'] } }),
  'Unimaginative Learner': does({ total: 'sourceQuality', add: -3, when: { all: ['vis'] } }),
  Savantism: does({ total: 'advancement', times: 0.5, when: { chosen: false } }),
  'Secondary Insight': { marks: ['insight'] },
  'Elemental Magic': { marks: ['elemental'] },
  // It adds no term: `faerie-raised.ts` turns its experience into spells.
  'Faerie-Raised Magic': does(),
  'Master of None': { marks: ['onceAYear'] },
  'Restricted Learning': { marks: ['restricted'] },
  Wealthy: does({ total: 'freeSeasons', add: 1 }),
  Poor: does({ total: 'freeSeasons', add: -1 }),
  'License of Absence': does({ total: 'freeSeasons', add: 1 }),
  Regular: { marks: ['regular'] },
  'The Gift': { marks: ['gift'] },
  'Gentle Gift': { ...does({ total: 'giftPenalty', add: 3 }), marks: ['gift'] },
  'Blatant Gift': { ...does({ total: 'giftPenalty', add: -3 }), marks: ['gift'] },
}
