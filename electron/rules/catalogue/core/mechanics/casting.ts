import type { Modifier } from '#rules/engine/modifier'
import { does, type Workings } from './does'

/** The tag of a Virtue or Flaw that counts only when the GM says that its circumstances hold. */
export const APPLIES = 'applies'

const casting = { all: ['casting'] }
const sometimes = { all: [APPLIES, 'casting'] }
const halved: Modifier = { total: 'castingTotal', times: 0.5, when: sometimes }
const byName = does()

export const CASTING: Workings = {
  'Method Caster': does({ total: 'castingScore', add: 3, when: { any: ['formulaic', 'ritual'] } }),
  'Poor Formulaic Magic': does({ total: 'castingScore', add: -5, when: { all: ['formulaic'] } }),
  'Special Circumstances': does({ total: 'castingScore', add: 3, when: sometimes }),
  'Cyclic Magic, positive': does({ total: 'castingScore', add: 3, when: sometimes }),
  'Cyclic Magic, negative': does({ total: 'castingScore', add: -3, when: sometimes }),
  'Potent Magic': does(
    { total: 'castingScore', add: 3, when: { ...sometimes, none: ['major potent-magic'] } },
    { total: 'castingScore', add: 6, when: { ...sometimes, any: ['major potent-magic'] } },
  ),
  'Ways of the (Land)': does(
    { total: 'abilityRoll', add: 3, when: { all: [APPLIES] } },
    { total: 'castingScore', add: 3, when: sometimes },
    { total: 'botchDice', add: -1, notBelow: 0, when: { all: [APPLIES] } },
  ),
  'Deleterious Circumstances': does(halved),
  'Environmental Magic Condition': does(halved),
  'Short-Ranged Magic': does(halved),
  'Susceptibility to Divine Power': does(
    { total: 'auraModifier', times: 2, when: { all: ['Divine aura', 'casting'] } },
    { total: 'auraBotchDice', times: 2, when: { all: ['Divine aura', 'casting'] } },
  ),

  'Quiet Magic': does({ total: 'words', add: 5, max: 0, when: { any: ['quiet', 'silent'] } }),
  'Subtle Magic': does({ total: 'gestures', min: 0 }),
  'Deft (Form)': does(
    { total: 'words', min: 0, when: { chosen: true } },
    { total: 'gestures', min: 0, when: { chosen: true } },
  ),
  'Mercurian Magic': does({ total: 'ritualVis', times: 0.5, round: 'up' }),
  'Withstand Casting': does({ total: 'castingFatigue', add: -1, notBelow: 1 }),
  'Vulnerable Casting': does({ total: 'castingFatigue', add: 1 }),
  'Weak Magic': does({ total: 'penetration', times: 0.5, when: casting }),

  'Cautious Sorcerer': does({ total: 'botchDice', add: -3, notBelow: 1, when: casting }),
  'Careless Sorcerer': does({ total: 'botchDice', add: 2, when: casting }),
  'Weird Magic': does({ total: 'botchDice', add: 1, when: casting }),
  'Cautious with (Ability)': does({
    total: 'botchDice',
    add: -2,
    notBelow: 0,
    when: { all: ['ability'], chosen: true },
  }),
  'Clumsy Magic': does({ total: 'abilityRoll', add: -3, when: { all: ['Finesse'] } }),

  'Careless with (Ability)': byName,
  'Ceremonial Spontaneous Magic': byName,
  'Diedne Magic': byName,
  'Difficult Spontaneous Magic': byName,
  'Incompatible Arts': byName,
  'Life Boost': byName,
  'Life-Linked Spontaneous Magic': byName,
  'Rigid Magic': byName,
  'Spell Improvisation': byName,
  'Unpredictable Magic': byName,
  'Unstructured Caster': byName,
  'Weak Spontaneous Magic': byName,
}
