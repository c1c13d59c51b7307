import type { Edition } from '#shared/contract/session'
import { visStudy } from '../activities/study-vis'
import { burden } from '../body/equipment'
import { bookStudy, illiteracy, manuscript } from '../books'
import { CREATION } from '../creation/fifth'
import { type Ruleset, type Variant, withVariant } from '../ruleset'
import { TABLES } from '../tables'
import { addWarping, yearlySources } from '../warping'
import { confidence } from './confidence'
import { fourth } from './fourth'
import { old } from './old'
import { BORROWED, standIn } from './old-scale'
import { third } from './third'
import { twilight } from './twilight'

const fifth: Ruleset = {
  edition: 5,
  tables: TABLES,
  procedures: {
    abilityFor: (subject) => subject,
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
  },
  creation: CREATION,
  variants: [],
  borrowed: [],
  unconfirmed: [],
  notation: { warping: 'Warping', ritual: 'Longevity Ritual', plainPoints: false, negativeLoads: false },
}

/** An older edition is the 5th with what it does differently, and the 5th standing in for the rest. */
const older = (own: Variant): Ruleset => ({
  ...[standIn, old(own.label), twilight, confidence, own].reduce(withVariant, fifth),
  notation: {
    warping: 'Twilight',
    ritual: 'Longevity Potion',
    plainPoints: true,
    negativeLoads: own === fourth,
  },
})

export const EDITIONS: Record<Edition, Ruleset> = {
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
