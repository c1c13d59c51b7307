import type { TraitModifier } from '../../trait-entry'
import { does, type Workings } from './does'

/** A rank in the Church gives five times as much Magic Resistance as Soak. */
const rank = (variety: RegExp, soak: number): TraitModifier[] => [
  { total: 'soak', add: soak, variety },
  { total: 'officeResistance', add: 5 * soak, variety },
]

const inBeastForm = does({ total: 'soak', add: 3, tick: 'in animal form' })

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
  'Slow Reflexes': does({ total: 'initiative', add: -3, tick: 'Initiative, when taken by surprise' }),
  'Lightning Reflexes': does({ total: 'initiative', add: 9, tick: 'Initiative, attacking by reflex' }),
  Berserk: does(
    { total: 'attack', add: 2, tick: 'in a rage' },
    { total: 'defence', add: -2, tick: 'in a rage' },
    { total: 'soak', add: 2, tick: 'in a rage' },
  ),
  'Primitive Equipment': does(
    { total: 'attack', add: -1, when: { all: ['fineWeapon'] } },
    { total: 'defence', add: -1, when: { all: ['fineWeapon'] } },
    { total: 'burden', add: 1, when: { all: ['fineWeapon'] } },
    { total: 'initiative', add: -1, when: { all: ['fineArmour'] } },
    { total: 'soak', add: -1, when: { all: ['fineArmour'] } },
    { total: 'burden', add: 1, when: { all: ['fineArmour'] } },
  ),
  Skinchanger: inBeastForm,
  'Skinchanger, dove': inBeastForm,
  Lycanthrope: inBeastForm,
  Repellent: does({ total: 'soak', add: 3, variety: /scale/i }),
  'Hunger for (Form) Magic': { rule: 'Takes a pawn each season, or else a Fatigue level' },
  'The Constant Expression': does({ total: 'leastFatigue', add: 1 }),

  'Flawed Parma Magica': {
    ...does({ total: 'parmaResistance', times: 0.5, when: { chosen: true } }),
    asks: 'Which Form?',
  },
  'Limited Magic Resistance': {
    ...does({ total: 'formResistance', max: 0, when: { chosen: true } }),
    asks: 'Which Form?',
  },
  'Magic Sensitivity': { rule: 'Its score comes off Magic Resistance' },
  'Suppressed Gift': does({ total: 'parmaResistance', max: 0 }),
  'Susceptibility to Faerie Power': does({
    total: 'magicResistance',
    times: 0.5,
    tick: 'against faerie powers',
  }),
  'Susceptibility to Infernal Power': does({
    total: 'magicResistance',
    times: 0.5,
    tick: 'against infernal powers',
  }),
  'True Faith': does({ total: 'faithResistance', add: 10, per: 'rank' }),
  'Guardian Angel': does(
    { total: 'soak', add: 5, tick: 'doing God’s will' },
    { total: 'faithResistance', add: 15, tick: 'doing God’s will' },
  ),
  Relic: does({ total: 'relicResistance', min: 10 }),
  'Powerful Relic': does({ total: 'relicResistance', min: 30 }),
  'Commanding Aura': {
    ...does(
      ...rank(/pope/i, 5),
      ...rank(/cardinal|latere/i, 4),
      ...rank(/missus/i, 3),
      ...rank(/^(?!.*(pope|cardinal|latere|missus))/i, 2),
    ),
    asks: 'Archbishop, legatus missus, cardinal or pope?',
  },
  'Demonic Blood': does({ total: 'might', add: 5 }),
  'Demonic Might': does({ total: 'might', add: 2 }),
  'Strong Angelic Heritage': does({ total: 'might', min: 1, per: 'twentyYears' }),
}
