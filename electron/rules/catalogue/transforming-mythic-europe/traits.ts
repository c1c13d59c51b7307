// Names and figures from Transforming Mythic Europe (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does, onRolls } from '../core/mechanics/does'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const transformingMythicEuropeTraits = (): Chapters<TraitEntry> => ({
  'Chapter 2: The Fourth Estate': traitEntries('virtue', [
    ['Reserves of Presence', 'minor', 'General', '+3 Presence for one scene a day, followed by two Fatigue rolls.', does(onRolls(3, 'the day’s one great scene', 'Presence'))],
  ]),
})
