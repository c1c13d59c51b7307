import { does, type Workings } from './does'

const deficiency = does(
  { total: 'labTotal', times: 0.5, when: { chosen: true } },
  { total: 'castingScore', times: 0.5, when: { chosen: true } },
  { total: 'certamen', times: 0.5, when: { chosen: true } },
)
const hindered = does({ total: 'labTotal', times: 0.5, when: { all: ['hindered'] } })
const unaided = { none: ['labText', 'taught'] }

export const LABORATORY: Workings = {
  'Puissant (Ability)': does({ total: 'scoreInUse', add: 2, when: { chosen: true } }),
  'Student of (Realm)': does({
    total: 'scoreInUse',
    add: 2,
    when: {
      chosen: true,
      means: (realm) => `${realm.replace(/^the /i, '').replace(/divine/i, 'Dominion')} Lore`,
    },
  }),
  'Puissant (Art)': does({ total: 'scoreInUse', add: 3, when: { chosen: true } }),
  'Major Magical Focus': { marks: ['focus'], asks: 'In what?' },
  'Minor Magical Focus': { marks: ['focus'], asks: 'In what?' },
  'Deficient (Form)': deficiency,
  'Deficient (Technique)': deficiency,
  'Waster of Vis': does({ total: 'pawnsUsed', times: 4 / 3, round: 'up' }),
  'Inventive Genius': does(
    { total: 'labTotal', add: 3, when: { none: [...unaided.none, 'experimenting'] } },
    { total: 'labTotal', add: 6, when: { ...unaided, all: ['experimenting'] } },
    { total: 'insight', add: 3 },
  ),
  'Cyclic Magic, positive': does({ total: 'labTotal', add: 3, when: { all: ['goodCycle'] } }),
  'Cyclic Magic, negative': does({ total: 'labTotal', add: -3, when: { all: ['badCycle'] } }),
  'Potent Magic': { rule: 'Lab Total +3 or +6 within its field', asks: 'In what field?' },
  'Incompatible Arts': {
    rule: 'Warns of work and spells that use them',
    asks: 'Which two pairs, as in InHe, InAn?',
  },
  'Deleterious Circumstances': hindered,
  'Environmental Magic Condition': hindered,
  'Unnatural Magic': does({ total: 'labTotal', max: 0, when: { all: ['extracting'] } }),
  'Suppressed Gift': does({ total: 'labTotal', max: 0 }),
  'The Constant Expression': does({ total: 'botchDice', add: 3, when: { all: ['laboratory'] } }),
  Unspecialized: does({ total: 'scoreInUse', add: -1, when: { all: ['speciality'] } }),
  'Surgical Empiricus': does({
    total: 'scoreInUse',
    times: 0.5,
    when: { subject: 'Chirurgy', none: ['speciality'] },
  }),
  'Exciting Experimentation': { rule: 'Throws a second die for each Extraordinary Result' },
  'Creative Block': does({ total: 'labTotal', add: -3, when: unaided }, { total: 'resultRolls', times: 2 }),
  'Adept Laboratory Student': does({ total: 'labTotal', add: 6, when: { all: ['othersText'] } }),
  'Weak Scholar': does({ total: 'labTotal', add: -6, when: { all: ['othersText'] } }),
  'Extractor of (Form) Vis': { marks: ['extractor'] },
  'Short-Ranged Magic': does({ total: 'labTotal', times: 0.5, when: { all: ['beyondTouch'] } }),
  'Cautious Sorcerer': does({ total: 'botchDice', add: -3, notBelow: 1, when: { all: ['laboratory'] } }),
}
