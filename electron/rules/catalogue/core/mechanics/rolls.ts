import type { Mechanics, TraitModifier } from '../../trait-entry'
import { botchDice, does, onAllRolls, onRolls, SOCIAL_ROLLS, type Workings } from './does'

/** What Virtues and Flaws do to everyday rolls. A roll is tagged with its Characteristic and its Ability. */

const when = (add: number, tick: string, ...any: string[]): Mechanics => does(onRolls(add, tick, ...any))
const social = (add: number, tick?: string): TraitModifier => onRolls(add, tick, ...SOCIAL_ROLLS)
/** An attack or a defence has its own modifiers. */
const outOfCombat = (modifier: TraitModifier): TraitModifier => ({
  ...modifier,
  when: { ...modifier.when, none: ['combat'] },
})
const inCombat = (add: number, tick: string, ...totals: TraitModifier['total'][]): TraitModifier[] =>
  totals.map((total) => ({ total, add, tick }))
const chance = (sign: number): Mechanics =>
  does(
    ...['a little', 'much', 'most'].map((much, place) =>
      onRolls(sign * (place + 1), `where chance counts ${much}`),
    ),
  )

const SENSES = ['Perception', 'Awareness', 'Hunt']
const AGILITY = ['Dexterity', 'Quickness', 'Athletics']
const BODILY = ['Strength', 'Stamina', ...AGILITY]
const CHARISMA = ['Presence', 'Communication']
const UNEASY = 'with those whom it troubles'
const TERRAIN = 'in a matter of that terrain'

// prettier-ignore
export const ROLLS: Workings = {
  'Keen Vision': does(outOfCombat(onRolls(3, 'by sight', ...SENSES))),
  'Sharp Ears': when(3, 'by hearing', ...SENSES),
  'Keen Sense of Smell': when(3, 'by smell', ...SENSES),
  'Finding Hidden Loot': when(9, 'searching a small space undisturbed', 'Awareness'),
  'Poor Eyesight': does(outOfCombat(onRolls(-3, 'by sight', ...SENSES, 'Finesse'))),
  'Poor Hearing': when(-3, 'by hearing', ...SENSES),
  'Missing Ear': when(-3, 'by hearing', ...SENSES),
  'Missing Eye': when(-3, 'aiming a spell', 'Finesse'),
  'Susceptibility to Sunlight': when(-2, 'by sight, in bright light', ...SENSES),
  'Warped Senses': does(...onAllRolls(-2, 'when that sense is troubled')),

  'Long-Winded': when(3, 'against Fatigue', 'Stamina'),
  'Short of Breath': when(-3, 'against Fatigue, or to keep concentrating', 'Stamina'),
  'Enduring Constitution': when(3, 'against pain', 'Stamina', 'Concentration'),
  'Low Tolerance': when(-3, 'against pain', 'Stamina', 'Concentration'),
  'Magian Lineage': when(3, 'against disease', 'Stamina'),
  'Environmental Sensitivity': when(-3, 'against debilitation in that environment', 'Stamina'),
  'Reserves of Strength': when(3, 'the day’s one great feat', 'Strength'),
  'Uncontrollable Strength': does(botchDice(1, { all: ['Strength'] })),
  'Perfect Balance': when(6, 'keeping from a fall', ...AGILITY),
  'Light Touch': does(
    outOfCombat(onRolls(1, 'delicate handiwork', 'Dexterity', 'Legerdemain', 'Music')),
    outOfCombat({ ...botchDice(-1, { any: ['Dexterity', 'Legerdemain', 'Music'] }), notBelow: 1, tick: 'delicate handiwork' }),
  ),
  Clumsy: does(onRolls(-3, 'where grace counts', ...AGILITY), botchDice(1, { all: ['Dexterity'] })),
  Obese: does(onRolls(-1, 'moving quickly or gracefully', ...AGILITY), onRolls(-3, 'against Fatigue', 'Stamina')),
  Hunchback: does(onRolls(-3, 'agility or balance', ...AGILITY), onRolls(-3, 'where looks matter', ...CHARISMA)),
  Lame: does(outOfCombat(onRolls(-6, 'moving quickly or nimbly', ...AGILITY))),
  Hobbled: does(outOfCombat(onRolls(-9, 'moving quickly', ...AGILITY)), { total: 'botchDice', times: 2, when: { all: ['combat'] } }),
  Arthritis: does(onRolls(-3, 'a movement that is long repeated', ...BODILY), onRolls(-6, 'with a limb that has seized', ...BODILY)),
  'Missing Hand': when(-3, 'a task for two hands', ...BODILY),
  'Palsied Hands': does(outOfCombat(onRolls(-2, 'holding something', ...BODILY, 'Craft (Type)', 'Profession (Type)'))),
  'Lingering Injury': does(
    ...([[-1, 'physical activity'], [-3, 'physical activity, after a botch']] as const).flatMap(([add, tick]): TraitModifier[] => [
      onRolls(add, tick, ...BODILY),
      { ...onRolls(add, tick, ...BODILY), per: 'decrepitude' },
    ]),
  ),
  'Slow Reflexes': does(outOfCombat(onRolls(-3, 'Initiative, when taken by surprise', 'Quickness'))),
  'Lightning Reflexes': does(outOfCombat(onRolls(9, 'Initiative, attacking by reflex', 'Quickness'))),
  'Fast Caster': does(outOfCombat(onRolls(3, 'a spell’s Initiative, or fast-casting speed', 'Quickness')), { total: 'initiative', add: 3, when: { all: ['spell'] } }),
  Fury: does(
    outOfCombat(onRolls(-1, 'enraged')),
    ...inCombat(-1, 'enraged', 'castingScore', 'initiative', 'attack', 'defence', 'soak'),
    ...inCombat(3, 'enraged', 'damage'),
  ),

  'The Gift': does({ ...social(-3, UNEASY), unless: ['gentle-gift', 'blatant-gift', 'blatant-magical-air'] }),
  'Blatant Gift': does(social(-6, UNEASY)),
  'Magical Air': does({ ...social(-3, UNEASY), unless: ['blatant-magical-air'] }),
  'Blatant Magical Air': does(social(-6, UNEASY)),
  'Offensive to (Beings)': does(social(-3, 'with those beings')),
  'Unbearable to (Beings)': does(social(-3, 'with those beings')),
  'Alluring to (Beings)': when(3, 'with those beings', ...CHARISMA),
  'Venus’ Blessing': when(3, 'with someone who might be attracted', ...CHARISMA),
  'Familiarity with the Fae': does(social(2, 'with faeries')),
  'Natural Leader': does(social(3, 'taking the lead')),
  'Piercing Gaze': does(social(3, 'intimidating')),
  'Greater Benediction': { ...does({ ...social(3, 'with those known for over a month'), variety: /liked/i }), asks: 'Which blessing?' },
  'Afflicted Tongue': when(-2, 'using the voice', ...SOCIAL_ROLLS, 'Music', 'Teaching'),
  'Brutal Artist': does(social(-3, 'with magi of Jerbiton')),
  Castratus: does(social(-3, 'with those of Latin culture')),
  Disfigured: when(-3, 'where looks or respect matter', 'Presence'),
  'Feral Scent': does(social(-1)),
  'Manifest Sin': does(social(-1), social(1, 'banished with a Faith Point')),
  Viaticarus: does({ ...social(-1), per: 'decrepitude' }),
  'Raised in the Gutter': when(-3, 'among the well-born', 'Charm', 'Guile', 'Etiquette'),
  Repellent: does(social(-6, 'where trust is needed')),
  'Rolling Stone': does(social(-1, 'within the community')),
  'Social Handicap': does(social(-3, 'where it gets in the way')),
  Uninspirational: does(social(-3, 'to stir or impress')),
  'Weak Personality': does(social(-1, 'where coldness shows')),
  'Cursed Guile': does(botchDice(3, { all: ['Guile'] })),

  'Clear Thinker': does(outOfCombat(onRolls(3, 'against lies or confusion'))),
  'Strong-Willed': does(outOfCombat(onRolls(3, 'a test of will'))),
  'True Love, PC': when(3, 'for love’s sake'),
  'Uncertain Faith': does(outOfCombat(onRolls(-3, 'calling on Heaven'))),
  'Free Expression': when(3, 'making a new work of art', 'Communication', 'Music', 'Craft (Type)', 'Profession (Type)'),
  'Troupe Upbringing': does(outOfCombat(onRolls(2, 'in that field of performance'))),
  'Aptitude for (Sin)': when(3, 'in that sin'),
  'Convoluted Mind': when(3, 'telling what a demon will do', 'Infernal Lore'),
  'Academic Concentration (Subject)': does(onRolls(3, 'in that subject', 'Artes Liberales'), onRolls(-1, 'in another subject', 'Artes Liberales')),
  'Aristotelian Training': when(1, 'grammar, logic, rhetoric or disputation', 'Artes Liberales'),
  'Independent Craftsman': when(-3, 'working with others', 'Leadership', 'Craft (Type)', 'Profession (Type)'),
  'Poor Concentration': does(onRolls(-3, undefined, 'Concentration'), { total: 'twilightAvoidance', add: -3 }),
  'Inconstant Magic': does(onRolls(-3, undefined, 'Finesse')),
  'Clumsy Magic': does(onRolls(-3, undefined, 'Finesse'), { total: 'zeroBotches', min: 1, when: { all: ['Finesse'] }, tick: 'aiming a spell' }),
  'Cautious with (Ability)': does({ ...botchDice(-2, { all: ['ability'], chosen: true }), notBelow: 0 }),
  'Careless with (Ability)': does({ total: 'zeroBotches', min: 1, when: { chosen: true } }),
  'Jack-of-All-Trades': does({ total: 'untrainedDice', max: 0, when: { all: ['untrained'] } }),
  'Learn (Ability) From Mistakes': does({ total: 'mistakeXp', add: 5, when: { chosen: true }, tick: 'nothing learnt from it yet in this game' }),
  'Broken Vessel': { rule: 'A zero with a power or spell costs 5 xp, and a botch a level' },
  'Corrupted Abilities': does(onRolls(3, 'used selfishly or sinfully'), onRolls(-3, 'used in any other way')),
  'Necessary (Realm) Aura for (Ability)': when(-3, 'with that Ability, outside that aura'),

  Luck: chance(1),
  Unlucky: chance(-1),
  'Ways of the (Land)': does(
    outOfCombat(onRolls(3, TERRAIN)),
    ...inCombat(3, TERRAIN, 'castingScore', 'initiative', 'attack', 'defence'),
    { total: 'botchDice', add: -1, notBelow: 0, tick: TERRAIN },
  ),
  'Anchored to the (Land)': does(...onAllRolls(-3, 'travelling away from that land')),
  'Craving for Travel': does(...onAllRolls(-1, 'over a season in one place'), ...onAllRolls(-3, 'over a year in one place')),
  'Devoted Parent/Child': does(...onAllRolls(-1, 'over a day apart')),
  Nocturnal: does(...onAllRolls(-1, 'between dawn and noon')),
  'Susceptibility to Infernal Power': does(...onAllRolls(-1, 'sickened by an Infernal aura')),
  'Fish Out of Water (Terrain)': does(
    ...onAllRolls(-1, 'outside that terrain').map((one) => ({ ...one, when: { all: ['stress'] } })),
    { ...botchDice(1, { all: ['stress'] }), tick: 'outside that terrain' },
  ),
}
