import { BOOKS } from '#rules/catalogue/index'
import type { Variant } from '#rules/engine/ruleset'
import { noteSeason } from '#rules/game/apprentices/record'
import { bookStudy, illiteracy, manuscript } from '#rules/game/books/writing'
import { ownSpelling } from '#rules/game/characters/own-spelling'
import { score, scoreAt } from '#rules/game/characters/scores'
import { traitTerms } from '#rules/game/characters/traits'
import { burden } from '#rules/game/combat/equipment'
import { CREATION } from '#rules/game/creation/fifth'
import { textsBonus } from '#rules/game/laboratory/bonuses'
import { figuresOf, labOf } from '#rules/game/laboratory/labs'
import { visStudy } from '#rules/game/laboratory/study-vis'
import { likeTraits } from '#rules/game/mysteries/like-traits'
import { TABLES } from '#rules/game/tables'
import { addWarping, yearlySources } from '#rules/game/warping/points'
import type { Edition } from '#shared/contract/session'
import { USUAL_RULEBOOKS } from '#shared/rulebooks'
import { confidence } from './confidence'
import { fourth } from './fourth'
import { old } from './old'
import { BORROWED, standIn } from './old-scale'
import { OLD_TABLES } from './tables'
import { third } from './third'
import { twilight } from './twilight'
import { type EditionRules, withVariant } from './with-variant'

const fifth: EditionRules = {
  edition: 5,
  tables: { ...TABLES, ...OLD_TABLES },
  procedures: {
    abilityFor: ownSpelling,
    scoreAt,
    innateTerms: traitTerms,
    scoreOf: score,
    noteSeason,
    textsBonus: ({ state, rules }, who) => textsBonus(figuresOf(labOf(state, who).lab, rules)),
    illiteracy,
    bookStudy,
    visStudy,
    manuscript,
    // A stress die that cannot botch. A Longevity Ritual lasts until a crisis.
    agingDie: () => ({ kind: 'stress' }),
    ritualFails: ({ crisis }) => crisis,
    yearlySources,
    warp: addWarping,
    burden,
    likeTraits,
  },
  catalogue: BOOKS.offering(USUAL_RULEBOOKS),
  creation: CREATION,
  variants: [],
  borrowed: [],
  unconfirmed: [],
  notation: { warping: 'Warping', ritual: 'Longevity Ritual', plainPoints: false, negativeLoads: false },
}

/** An older edition is the 5th with what it does differently, and the 5th standing in for the rest. */
const older = (own: Variant): EditionRules => ({
  ...[standIn, old(own.label), twilight, confidence, own].reduce(withVariant, fifth),
  notation: {
    warping: 'Twilight',
    ritual: 'Longevity Potion',
    plainPoints: true,
    negativeLoads: own === fourth,
  },
})

export const EDITIONS: Record<Edition, EditionRules> = {
  5: fifth,
  4: {
    ...older(fourth),
    edition: 4,
    borrowed: BORROWED,
    unconfirmed: [
      'apprenticeshipArts',
      'apprenticeshipSpells',
      'spellLevel',
      'yearlyWarping',
      'startingConfidence',
    ],
  },
  3: {
    ...older(third),
    edition: 3,
    borrowed: [
      ...BORROWED,
      'apprenticeshipArts',
      'apprenticeshipSpells',
      'characteristicPoints',
      'flawPoints',
      'labTextLevels',
      'encumbrance',
    ],
    unconfirmed: ['labTotal', 'yearlyWarping', 'startingConfidence'],
  },
}
