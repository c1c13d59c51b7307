import { GAME } from '#rules/assemble'
import { apply, emptyState } from '#rules/engine/state'
import type { UndatedLists } from '#shared/lists'
import type { Archive } from '../archive-schema'
import { inJournalOrder } from '../fold'
import { kindsForCareers } from './careers'
import { editsForRecords } from './edits'
import { longTermFatigue } from './long-fatigue'
import { charactersForFamiliars } from './familiars'
import { daysLostByPeople } from './lost-days'
import { referencesForNames } from './names'
import { numbersForThings } from './numbers'
import { nothingOwed } from './owed'
import { textsForRituals } from './rituals'
import { idsForSecrets } from './secrets'
import { typedFiguresKept } from './supplements'
import { idsForTraits } from './traits'
import { woundsBeginToHeal } from './wounds'
import { nobodyAtWriteUps } from './write-ups'

const CONVERSIONS = [
  charactersForFamiliars,
  kindsForCareers,
  nobodyAtWriteUps,
  idsForTraits,
  referencesForNames,
  numbersForThings,
  daysLostByPeople,
  typedFiguresKept,
  editsForRecords,
  longTermFatigue,
  nothingOwed,
  woundsBeginToHeal,
  idsForSecrets,
  textsForRituals,
]

/** Converts a saga of format 1 in place, from a file or an export, and answers with what the GM should hear. */
export const toFormat2 = (archive: Archive): string[] => {
  const conversions = CONVERSIONS.map((make) => make(archive))
  const { edition, yearOpens: opens } = archive.saga
  const lists = new Map<string, Map<string, unknown>>()
  for (const { list, key, value } of archive.undated)
    lists.set(list, (lists.get(list) ?? new Map()).set(key, value))
  const undated = ((list: string) => lists.get(list) ?? new Map()) as UndatedLists
  const state = emptyState(new Map(archive.profiles.map((profile) => [profile.id, profile])), undated)
  for (const entry of archive.entries.toSorted(inJournalOrder)) {
    const { season } = entry
    const before = { state, season, opens, rules: GAME.rulesetAt(edition, state, season) }
    for (const conversion of conversions) conversion.entry?.(entry, before)
    apply(state, season, entry.effects)
  }
  return conversions.flatMap((conversion) => conversion.notes?.() ?? [])
}
