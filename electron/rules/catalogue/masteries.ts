// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { MasteryItem } from '#shared/catalogue'

// prettier-ignore
export const MASTERIES: readonly MasteryItem[] = [
  { name: 'Adaptive Casting', repeatable: false, notForRituals: false, line: '' },
  { name: 'Ceremonial Casting', repeatable: false, notForRituals: true, line: '' },
  { name: 'Fast Casting', repeatable: false, notForRituals: true, line: '' },
  { name: 'Imperturbable Casting', repeatable: false, notForRituals: false, line: '' },
  { name: 'Magic Resistance', repeatable: false, notForRituals: false, line: '' },
  { name: 'Multiple Casting', repeatable: false, notForRituals: false, line: '' },
  { name: 'Obfuscated Casting', repeatable: false, notForRituals: false, line: '' },
  { name: 'Penetration', repeatable: false, notForRituals: false, line: '' },
  { name: 'Precise Casting', repeatable: true, notForRituals: false, line: '' },
  { name: 'Quick Casting', repeatable: true, notForRituals: true, line: '' },
  { name: 'Quiet Casting', repeatable: true, notForRituals: false, line: '' },
  { name: 'Rebuttal', repeatable: false, notForRituals: false, line: '' },
  { name: 'Still Casting', repeatable: false, notForRituals: false, line: '' },
  { name: 'Unravelling', repeatable: false, notForRituals: false, line: '' },
]
