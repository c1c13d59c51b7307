// Names and figures from Houses of Hermes: True Lineages (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { MasteryItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'

/** Those of the Cult of Mercury, which two later books print again. */
// prettier-ignore
export const mercurianMasteries = (): MasteryItem[] => [
  { name: 'Disguised Casting', repeatable: false, notForRituals: false, line: 'Its sigil can be hidden, or made to pass for another’s.' },
  { name: 'Lab Mastery', repeatable: false, notForRituals: false, line: 'Mastery adds to Lab Totals for similar effects, on top of the usual bonus.' },
  { name: 'Learn From Mistakes', repeatable: false, notForRituals: false, line: 'Once a session, a botch or a miss by 1 gives 5 xp in this Mastery.' },
  { name: 'Stalwart Casting', repeatable: false, notForRituals: false, line: 'A poor roll costs no Fatigue; a Ritual costs half, and short-term.' },
]

// prettier-ignore
export const housesOfHermesTrueLineagesMasteries = (): Chapters<MasteryItem> => ({
  'Chapter 2: House Guernicus': [
    { name: 'Acute Sense', repeatable: false, notForRituals: false, line: 'A Quaesitor’s magical sense gets a roll to notice faked or erased traces.' },
  ],
  'Chapter 3: House Mercere': [
    ...mercurianMasteries(),
    { name: 'Boosted Casting', repeatable: false, notForRituals: false, line: 'Each pawn spent raises its Range, Duration, Target or size a step. For Mutantes.' },
    { name: 'Harnessed Casting', repeatable: false, notForRituals: false, line: 'Its caster can cancel it with a moment’s thought. For Mutantes.' },
    { name: 'Tethered Casting', repeatable: false, notForRituals: true, line: 'It can be handed to a person to command, or left in an object. For Mutantes.' },
  ],
})
