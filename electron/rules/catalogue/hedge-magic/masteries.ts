// Names and figures from Hedge Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { MasteryItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'

// prettier-ignore
export const hedgeMagicMasteries = (): Chapters<MasteryItem> => ({
  'Chapter 4: Gruagachan': [
    { name: 'Flexible Casting', repeatable: false, notForRituals: false, line: 'A gruagach may bend the spell one magnitude further for each 5 in Mastery.' },
  ],
})
