// Names and figures from Guardians of the Forests (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { Chapters } from '../contents/contents'
import { does } from '../core/mechanics/does'
import { TRAITS } from '../core/traits'
import { reprinted } from '../rows'
import { traitEntries, type TraitEntry } from '../trait-entry'

// prettier-ignore
export const guardiansOfTheForestsTraits = (): Chapters<TraitEntry> => ({
  'Chapter 3: Tribunal History & Customs': [
    ...traitEntries('virtue', [
      ['Master', 'free', 'Social Status', 'A magister of the Rhine, who may train pupils and casts a second vote.', { limits: { kinds: ['magus'], alongside: ['Hermetic Magus'] }, brings: { reputations: [{ content: 'Master', type: 'Hermetic', score: 2 }] } }],
      ['Archmage', 'free', 'Social Status', 'Has won the Order’s highest title, and three votes in the Rhine.', { otherNames: ['Archmagus', 'Archmaga'], limits: { kinds: ['magus'], alongside: ['Hermetic Magus', 'Master'] }, brings: { reputations: ['Great deeds', 'Archmage'].map((content) => ({ content, type: 'Hermetic', score: 4 })) } }],
      ['(Name) Gild Trained', 'minor', 'Hermetic', 'Schooled at Durenmar and by a Rhine gild, for 90 more xp.', { xp: 30, xpFor: ['Order of Hermes Lore', 'Intrigue', 'Durenmar Lore'], ...does({ total: 'apprenticeshipXp', add: 60 }), otherNames: ['Gild Trained'] }],
    ]),
    ...traitEntries('flaw', [
      ['(Name) Gild Enmity', 'minor', 'Hermetic', 'One of the Rhine’s gilds works and votes against her.', { otherNames: ['Gild Enmity'] }],
    ]),
    ...reprinted(TRAITS, ['Apprentice']),
  ],
})
