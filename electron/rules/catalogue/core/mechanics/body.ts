import { does, type Workings } from './does'

export const BODY: Workings = {
  'Enduring Constitution': does({ total: 'tolerance', add: 1 }),
  'Low Tolerance': does({ total: 'tolerance', add: -1 }),
  Tough: does({ total: 'soak', add: 3 }),
  Frail: does({ total: 'soak', add: -3 }),
  'Rapid Convalescence': does({ total: 'recovery', add: 3, when: { none: ['illness'] } }),
  'Fragile Constitution': does({ total: 'recovery', add: -3 }),
  Lame: does(
    { total: 'initiative', add: -1 },
    { total: 'attack', add: -1 },
    { total: 'defence', add: -1, when: { none: ['dodge'] } },
    { total: 'defence', add: -3, when: { all: ['dodge'] } },
  ),
  Hobbled: does(
    { total: 'initiative', add: -6 },
    { total: 'attack', add: -6 },
    { total: 'defence', add: -6 },
  ),
  'Missing Eye': does(
    { total: 'attack', add: -1, when: { none: ['missile'] } },
    { total: 'attack', add: -3, when: { all: ['missile'] } },
  ),
  'Poor Eyesight': does({ total: 'attack', add: -3 }, { total: 'defence', add: -3 }),
  'Palsied Hands': does(
    { total: 'attack', add: -2, when: { all: ['wielded'] } },
    { total: 'defence', add: -2, when: { all: ['wielded'] } },
  ),
  'Slow Reflexes': does({ total: 'initiative', add: -3 }),
  'Flawed Parma Magica': does({ total: 'parmaResistance', times: 0.5, when: { chosen: true } }),
  'Limited Magic Resistance': does({ total: 'formResistance', max: 0, when: { chosen: true } }),
  'Magic Sensitivity': does(),
}
