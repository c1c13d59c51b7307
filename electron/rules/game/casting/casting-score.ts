import { idFor } from '#rules/catalogue/names'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { xpIn } from '#rules/engine/state'
import { adjusted, adjustmentsTo, bonusOf, nonZero, STAND_IN, term, total } from '#rules/engine/total'
import { artsOpened, characteristic, scoreInUse } from '#rules/game/characters/scores'
import { hasMark, hasTaken } from '#rules/game/characters/traits'
import { artsOf, artTerms, incompatibleArts, lowestArt, toolTerms } from '#rules/game/magic/arts'
import { mannerTerms } from '#rules/game/magic/manner'
import type { Term, Total } from '#shared/total'
import { counted } from '#shared/words'
import type { Casting } from './casting-form'
import { reckonInRoll, type RollContext, shapedSituation, shapedTerms } from './guided'
import { mysteryScoreTerms, sinTerms } from './mysteries'
import { conditionOf } from './roller'

const FAST_CASTING = -10
const OF_A_ROTE = ['Quiet Casting', 'Still Casting']
const LEARNING = ['Artes Liberales', 'Philosophiae']

export const learningTerms = ({ rules }: RollContext, { who, ceremonial }: Casting): Term[] =>
  LEARNING.flatMap(
    (ability) => scoreInUse(rules, who, ability, [ceremonial ? 'ceremonial magic' : 'ritual magic']).terms,
  )

const diedneTerms = ({ rules }: RollContext, casting: Casting): Term[] =>
  casting.method === 'fatiguing' && hasTaken(rules, casting.who, 'diedne-magic')
    ? [term('Diedne Magic', lowestArt(rules, casting.who, artsOf(casting)))]
    : []

/** A Deficiency halves the die too, so what multiplies the score is kept back for the total. */
export const scoreOf = (
  context: RollContext,
  casting: Casting,
  surroundings: readonly Term[],
): { score: Total; halvings: Adjustment[] } => {
  const { who, mastery } = casting
  const terms = [
    ...artTerms(context.rules, who, casting),
    ...diedneTerms(context, casting),
    ...sinTerms(context.rules, casting),
    ...mysteryScoreTerms(context.rules, casting),
    ...characteristic(context, who, 'sta').terms,
    ...(casting.spontaneous ? [] : toolTerms(who, casting.spell)),
    ...nonZero([
      term('Mastery', mastery),
      term('Talisman attunement', casting.attunement ?? 0),
      ...surroundings,
      term('Fast cast', casting.fast ? FAST_CASTING : 0),
    ]),
    ...mannerTerms(casting, [...casting.masteries, ...(casting.rote ? OF_A_ROTE : [])], (name, base, own) =>
      reckonInRoll(context, name, base, { ...casting.situation, subjects: [casting.form] }, own),
    ),
    ...(casting.ceremonial
      ? [...learningTerms(context, casting), ...nonZero([term('Props', casting.props ?? 0)])]
      : []),
    ...conditionOf(context, who).terms,
  ]
  const changes = adjustmentsTo(context.rules, 'castingScore', shapedSituation(context, casting.situation), [
    ...bonusOf(casting),
    ...shapedTerms(context, 'castingScore'),
  ])
  const label = `Casting Score${context.rules.borrowed.includes('castingScore') ? ` (${STAND_IN})` : ''}`
  return {
    score: adjusted(
      total(label, terms),
      changes.filter(({ times }) => times === undefined),
    ),
    halvings: changes.filter(({ times }) => times !== undefined),
  }
}

/** The rules that a casting breaks. */
export const warnOfCasting = (rules: Ruleset, out: Outcome, casting: Casting): void => {
  const { who, method, spontaneous, ceremonial, masteries } = casting
  const lacks = (used: unknown, virtue: string): [boolean, string] => [
    Boolean(used) && !hasTaken(rules, who, idFor(virtue)),
    `${who.name} does not have ${virtue}.`,
  ]
  const barred = (tried: boolean, flaw: string): [boolean, string] => [
    tried && hasTaken(rules, who, idFor(flaw)),
    `With ${flaw}, ${who.name} cannot cast a spell in this way.`,
  ]
  const checks: [boolean, string][] = [
    [!artsOpened(who), `${who.name}’s Arts have not been opened.`],
    [Boolean(casting.focus) && !hasMark(rules, who, 'focus'), `${who.name} has no Magical Focus.`],
    [
      ceremonial && LEARNING.every((one) => !xpIn(who, one)),
      'A ceremony takes Artes Liberales or Philosophiae.',
    ],
    [
      Boolean(casting.copies) && !masteries.includes('Multiple Casting'),
      'Further copies take the mastery ability Multiple Casting.',
    ],
    [
      masteries.includes('Multiple Casting') && (casting.copies ?? 0) > casting.mastery,
      `Mastery ${casting.mastery} allows ${counted(casting.mastery, 'further copy', 'further copies')}.`,
    ],
    [ceremonial && casting.fast, 'A ceremony cannot be fast cast.'],
    [
      ceremonial &&
        !spontaneous &&
        !masteries.includes('Ceremonial Casting') &&
        !hasTaken(rules, who, 'hermetic-geometry'),
      'A known spell needs the mastery ability Ceremonial Casting for a ceremony.',
    ],
    [
      casting.fast && !spontaneous && !masteries.includes('Fast Casting'),
      'A known spell needs the mastery ability Fast Casting to be fast cast.',
    ],
    [
      Boolean(casting.sympathy) && casting.connection === 'none',
      'Sympathetic connections count only with an Arcane Connection.',
    ],
    barred(incompatibleArts(rules, who, casting).length > 0, 'Incompatible Arts'),
    barred(method === 'fatiguing', 'Weak Spontaneous Magic'),
    barred(method === 'effortless', 'Difficult Spontaneous Magic'),
    barred(spontaneous && !ceremonial, 'Ceremonial Spontaneous Magic'),
    [
      Boolean(casting.goeticArt) && !masteries.includes('Goetic Mastery'),
      'A Goetic Art adds only to a spell with Goetic Mastery.',
    ],
    lacks(casting.boosted && !masteries.includes('Boosted Casting'), 'Boosted Magic'),
    lacks(casting.charms, 'Charm Magic'),
    lacks(casting.names, 'Invocation Magic'),
    lacks(casting.rote, 'Hermetic Numerology'),
    lacks(casting.sin, 'Chthonic Magic'),
    lacks(casting.halved, 'Diedne Magic'),
    lacks(casting.lifeBoost, 'Life Boost'),
    lacks(casting.lifeLinked, 'Life-Linked Spontaneous Magic'),
    lacks(casting.similar, 'Spell Improvisation'),
  ]
  for (const [broken, text] of checks) if (broken) out.warn(who, text)
}
