// Names and figures from Ars Magica Definitive Edition (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { MasteryItem } from '#shared/catalogue'

// prettier-ignore
export const MASTERIES: readonly MasteryItem[] = [
  { name: 'Adaptive Casting', repeatable: false, notForRituals: false, line: 'This mastery and its abilities also serve for similar spells.' },
  { name: 'Ceremonial Casting', repeatable: false, notForRituals: true, line: 'May be cast with a ceremony, adding Artes Liberales and Philosophiae.' },
  { name: 'Fast Casting', repeatable: false, notForRituals: true, line: 'May be cast as a reaction, at −10 with extra botch dice.' },
  { name: 'Imperturbable Casting', repeatable: false, notForRituals: false, line: 'Mastery adds to rolls to keep concentrating on it.' },
  { name: 'Magic Resistance', repeatable: false, notForRituals: false, line: 'Twice the resistance against this spell and those like it.' },
  { name: 'Multiple Casting', repeatable: false, notForRituals: false, line: 'One extra simultaneous copy per point of Mastery, each rolled separately.' },
  { name: 'Obfuscated Casting', repeatable: false, notForRituals: false, line: 'Onlookers must roll to tell its Form, with Mastery raising the difficulty.' },
  { name: 'Penetration', repeatable: false, notForRituals: false, line: 'Mastery counts as extra points of the Penetration Ability.' },
  { name: 'Precise Casting', repeatable: true, notForRituals: false, line: '+1 Finesse and one botch die fewer with it; repeatable.' },
  { name: 'Quick Casting', repeatable: true, notForRituals: true, line: '+1 to Initiative and fast-casting speed with it; repeatable.' },
  { name: 'Quiet Casting', repeatable: true, notForRituals: false, line: 'Voice penalties shrink by 5; taken twice, silence costs nothing.' },
  { name: 'Rebuttal', repeatable: false, notForRituals: false, line: 'Muto or Rego Vim counts 3 levels higher per point against others’ magic.' },
  { name: 'Still Casting', repeatable: false, notForRituals: false, line: 'Needs no movement of the hands, and takes no penalty.' },
  { name: 'Unravelling', repeatable: false, notForRituals: false, line: 'Perdo Vim counts 3 levels higher per point when dispelling.' },
]
