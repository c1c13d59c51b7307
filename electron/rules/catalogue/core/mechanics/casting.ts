import { counted } from '#shared/words'
import type { Mechanics, TraitModifier } from '../../trait-entry'
import { botchDice, does, type Workings } from './does'

const casting = { all: ['casting'] }
/** A spell that could not botch gains no botch dice. */
const risky = (add: number, ...none: string[]): TraitModifier =>
  botchDice(add, { ...casting, none: ['safe', ...none] })
const halved = (tick: string): Mechanics => does({ total: 'castingTotal', times: 0.5, tick })
const corrupted = (...totals: TraitModifier['total'][]): Mechanics =>
  does(
    ...totals.flatMap((total) => [
      { total, add: 3, tick: 'used selfishly or sinfully' },
      { total, add: -3, tick: 'used in any other way' },
    ]),
  )
const UNUSUAL_MANNER = ['loud', 'quiet', 'silent', 'exaggerated', 'subtle', 'still']

export const CASTING: Workings = {
  'Method Caster': does({
    total: 'castingScore',
    add: 3,
    when: { any: ['formulaic', 'ritual'], none: UNUSUAL_MANNER },
  }),
  'Poor Formulaic Magic': does({ total: 'castingScore', add: -5, when: { all: ['formulaic'] } }),
  'Special Circumstances': {
    ...does(
      { total: 'castingScore', add: 3, tick: 'in those circumstances' },
      { total: 'magicResistance', add: 3, tick: 'in those circumstances' },
    ),
    asks: 'Which circumstances?',
  },
  'Cyclic Magic, positive': does({ total: 'castingScore', add: 3, tick: 'in the good part of the cycle' }),
  'Cyclic Magic, negative': does({ total: 'castingScore', add: -3, tick: 'in the bad part of the cycle' }),
  'Potent Magic': does(
    { total: 'castingScore', add: 3, tick: 'within its field', size: 'minor' },
    { total: 'castingScore', add: 6, tick: 'within its field', size: 'major' },
  ),
  'Deleterious Circumstances': { ...halved('in those circumstances'), asks: 'Which circumstances?' },
  'Environmental Magic Condition': { ...halved('in those surroundings'), asks: 'Which surroundings?' },
  'Short-Ranged Magic': halved('not touching the target'),
  Restriction: {
    ...does({ total: 'castingTotal', max: 0, tick: 'in that situation' }),
    asks: 'Which situation?',
  },
  'Necessary Condition': {
    ...does({ total: 'castingTotal', max: 0, tick: 'without that act' }),
    asks: 'Which act?',
  },
  'Suppressed Gift': does({ total: 'castingTotal', max: 0 }),
  'Corrupted Arts': { ...corrupted('castingTotal'), asks: 'Which Arts?' },
  'Corrupted Spells': corrupted('castingTotal'),
  'Susceptibility to Divine Power': does(
    { total: 'auraModifier', times: 2, when: { all: ['Divine aura', 'casting'] } },
    { total: 'auraBotchDice', times: 2, when: { all: ['Divine aura', 'casting'] } },
  ),

  'Quiet Magic': does({ total: 'words', add: 5, max: 0, per: 'rank', when: { any: ['quiet', 'silent'] } }),
  'Subtle Magic': does({ total: 'gestures', min: 0 }),
  'Deft (Form)': does(
    { total: 'words', min: 0, when: { chosen: true } },
    { total: 'gestures', min: 0, when: { chosen: true } },
  ),
  Mute: { marks: ['mute'] },
  'No Hands': { marks: ['handless'] },
  'Afflicted Tongue': does(
    { total: 'castingScore', add: -2, when: { none: ['silent'] } },
    risky(1, 'silent'),
  ),
  Deaf: does(risky(2, 'silent')),
  'Palsied Hands': does(risky(1, 'still')),

  'Mercurian Magic': does({
    total: 'ritualVis',
    times: 0.5,
    round: 'up',
    when: { none: ['mixedCommunion'] },
  }),
  'Imbued with the Spirit of (Form)': does(
    ...[1, 2, 3, 4, 5].map((add): TraitModifier => ({
      total: 'otherVis',
      add,
      tick: `${counted(add, 'Fatigue level')} for a Ritual’s vis`,
    })),
  ),
  'Leper Magus': does(
    ...['a Light', 'a Medium', 'a Heavy', 'an Incapacitating'].map((grade, place): TraitModifier => ({
      total: 'otherVis',
      add: 3 * (place + 1),
      tick: `${grade} Wound for pawns of vis`,
    })),
  ),
  'Mystical Choreography': does(
    { total: 'ceremonyMinutes', max: 5, when: { all: ['ceremonial'] } },
    { total: 'ceremonyMinutes', max: 1, when: { all: ['ceremonial'] }, tick: 'in a prepared space' },
  ),
  'Withstand Casting': does({ total: 'castingFatigue', add: -1, notBelow: 1, per: 'rank' }),
  'Vulnerable Casting': does({ total: 'castingFatigue', add: 1, per: 'rank' }),
  Enfeebled: does({ total: 'castingFatigue', times: 2 }),
  'Mythic Blood': does(
    { total: 'castingFatigue', max: 0, when: { all: ['formulaic', 'takesEffect'] } },
    { total: 'castingFatigue', add: -3, notBelow: 0, when: { all: ['ritual'] } },
  ),
  'Painful Magic': does({ total: 'castingPain', add: 1 }),
  'Weak Magic': does({ total: 'penetration', times: 0.5, when: casting }),

  'Cautious Sorcerer': does({ total: 'botchDice', add: -3, notBelow: 1, when: casting }),
  'Careless Sorcerer': does(risky(2)),
  'Weird Magic': does(risky(1)),
  'The Constant Expression': does({
    ...botchDice(1, { ...casting, any: ['ritual', 'ceremonial'] }),
    per: 'warping',
  }),

  'Ceremonial Spontaneous Magic': { rule: 'Warns of a spontaneous spell without a ceremony' },
  'Boosted Magic': { rule: 'A pawn and a botch die for each magnitude that a Formulaic spell is raised' },
  'Chaotic Magic': { rule: 'Warns when a spontaneous total misses its level by more than 1' },
  'Magic Addiction': { rule: 'Gives the Ease Factor for stopping, after a stress die' },
  'Diedne Magic': { rule: 'The lower Art counts twice with Fatigue; without, the total may be divided by 2' },
  'Difficult Spontaneous Magic': { rule: 'Warns of a spontaneous spell without Fatigue' },
  'Life Boost': { rule: 'Casting Total +5 for each Fatigue level spent' },
  'Life-Linked Spontaneous Magic': { rule: 'Fatigue makes up a shortfall' },
  'Rigid Magic': { rule: 'Warns of vis in a spell' },
  'Spell Improvisation': { rule: 'A similar spell adds its magnitude' },
  'Unpredictable Magic': { rule: 'Always a stress die, and at least 1 botch die' },
  'Unstructured Caster': { rule: 'Formulaic spells are cast as Rituals' },
  'Weak Magic Resistance': {
    rule: 'A spell at her also gives its Penetration with no level taken off',
    asks: 'In which circumstances?',
  },
  'Weak Spontaneous Magic': { rule: 'Warns of a fatiguing spell; a stress die under pressure' },
}
