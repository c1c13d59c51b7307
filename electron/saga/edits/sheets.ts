import type { World } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { changeTo, draftEdited, draftOf } from '#rules/game/characters/sheet-draft'
import type { Profile } from '#shared/character'
import { merged } from '#shared/edits'
import { PHASE } from '#shared/entry'
import type { SheetChange } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import { type Season, yearOf } from '#shared/season'
import type { SheetDraft } from '#shared/sheet-draft'
import { folded } from '#shared/words'
import type { Saga } from '../saga'

/** What the forms of a sheet share, whether they change it from now on or as it always was. */

export const checkBirth = (saga: Saga, { set: { born } }: Pick<SheetChange, 'set'>, season: Season): void => {
  if (born !== undefined && born > yearOf(season))
    throw new Refusal(
      `The year of birth, ${born}, is after ${saga.label(season)}, the season of this sheet. Give an earlier year, or add them in a season after their birth.`,
    )
}

export const namesakeWarnings = (saga: Saga, id: string): string[] => {
  const { name } = saga.profile(id)
  return [...saga.profiles].some(([other, profile]) => other !== id && folded(profile.name) === folded(name))
    ? [
        `Someone else in the saga is called ${name}. If they are one person, merge them from the Record menu of either sheet.`,
      ]
    : []
}

/** Answers with any warnings. */
export const editProfile = (saga: Saga, id: string, saved?: Profile, opened?: Profile): string[] => {
  const stands = saga.profile(id)
  const profile = saved ? merged(stands, opened ?? stands, saved) : stands
  if (!sameData(profile, stands)) saga.setProfile(id, profile)
  return profile.name === stands.name ? [] : namesakeWarnings(saga, id)
}

export const sheetEdit = (
  saga: Saga,
  world: World,
  id: string,
  saved: SheetDraft,
  opened?: SheetDraft,
): SheetChange => {
  const who = characterIn(world.state, id)
  const change = changeTo(world, who, opened ? draftEdited(draftOf(world, who), opened, saved) : saved)
  checkBirth(saga, change, world.season)
  return change
}

/** Whether anything has happened to someone in a season since its opening. A change to their sheet must then follow it. */
export const isTouchedIn = ({ journal }: Saga, id: string, season: Season): boolean =>
  journal.between(season, season).some(({ phase, people }) => phase !== PHASE.opening && people.includes(id))
