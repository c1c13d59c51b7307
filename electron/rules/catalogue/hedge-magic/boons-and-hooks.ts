// Names and figures from Hedge Magic (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { SituationItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { situationItems } from '../rows'

// prettier-ignore
export const hedgeMagicBoons = (): Chapters<SituationItem> => ({
  'Chapter 4: Gruagachan': situationItems([
    ['Friendly Gruagach Collective', 'major', 'Nearby gruagachan share news and vis, and fight for it at need.'],
    ['Gruagach Ally', 'minor', 'One gruagach in the neighbourhood lends a hand.'],
  ]),
  'Chapter 5: Learned Magicians': situationItems([
    ['Mathematicus Ally', 'minor', 'A learned magician in the neighbourhood lends a hand.'],
  ]),
})

// prettier-ignore
export const hedgeMagicHooks = (): Chapters<SituationItem> => ({
  'Chapter 4: Gruagachan': situationItems([
    ['Hostile Gruagach Collective', 'major', 'Nearby gruagachan slander it and poach its vis.'],
    ['Gruagach Resident', 'minor', 'A gruagach lives here, which interests Quaesitores and his own kind.'],
  ]),
  'Chapter 5: Learned Magicians': situationItems([
    ['Mathematicus Resident', 'minor', 'A learned magician lives here, and draws curious magi.'],
  ]),
})
