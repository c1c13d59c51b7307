import { Power } from '../power'
import type { TopicSchemas } from './topic'

export const creation = {
  holdings: { powers: Power },
  totals: {
    flawPoints: 'Points of Flaws allowed',
    virtuePoints: 'Points for Virtues',
    characteristicPoints: 'Points for Characteristics',
    startingCharacteristic: 'A starting Characteristic',
    startingSize: 'Starting Size',
    startingConfidence: 'Starting Confidence Score',
    startingConfidencePoints: 'Starting Confidence Points',
    startingWarping: 'Starting Warping or Twilight Points',
    nativeLanguageXp: 'Xp in the native language',
    childhoodXp: 'Xp in early childhood',
    laterLifeXp: 'Xp a year in later life',
    laterLifeSum: 'Xp of all later life',
    apprenticeshipXp: 'Xp in apprenticeship',
    apprenticeshipSpells: 'Spell levels in apprenticeship',
    magusYearPoints: 'Points a year after apprenticeship',
    startingXp: 'Xp put into a subject at creation',
    abilityCap: 'Highest starting Ability',
    spellCap: 'Highest starting spell level',
    powerPenetration: 'Penetration of a power',
  },
} satisfies TopicSchemas
