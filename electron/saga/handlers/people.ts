import { blankCharacter, characterIn } from '#rules/engine/state'
import { inOrder, personRow } from '#rules/game/characters/roster'
import { score } from '#rules/game/characters/scores'
import { asGains, changesNothing, changeTo, draftOf, subjectsOf } from '#rules/game/characters/sheet-draft'
import { wholeSheetOf } from '#rules/game/sheets/totals'
import { isArt } from '#shared/arts'
import type { Profile } from '#shared/character'
import type { people } from '#shared/contract/people'
import type { Put } from '#shared/effects'
import { PHASE, type Phase } from '#shared/entry'
import type { Holdings } from '#shared/lists'
import { lastSeasonOf, type Season, yearOf } from '#shared/season'
import type { SheetDraft } from '#shared/sheet-draft'
import type { Growth } from '#shared/views/sheet'
import { clashesOf, mergePeople } from '../edits/merge'
import { removePerson, tiesOf } from '../edits/remove'
import { checkBirth, editProfile, isTouchedIn, namesakeWarnings, sheetEdit } from '../edits/sheets'
import { Run, viewAt } from '../run'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'

/** The opening sheet, then the end of each year that the person lived to see. */
const growthOf = (saga: Saga, id: string, at: Season): Growth => {
  const latest = characterIn(viewAt(saga, at).state, id)
  const { since } = latest
  const last = Math.min(at, latest.facts.died ?? at)
  const series = subjectsOf(latest).map((subject): Growth['series'][number] => ({
    subject,
    art: isArt(subject),
    scores: [],
  }))
  const ends = Array.from({ length: yearOf(last) - yearOf(since) + 1 }, (_, index) =>
    Math.min(last, lastSeasonOf(yearOf(since) + index)),
  )
  const seasons = [...new Set([since, ...ends])]
  const run = new Run(saga)
  for (const season of seasons) {
    const opening = season === since && season !== at ? run.opening(season) : undefined
    // Someone who came as the season closed has no opening sheet before then.
    const { state, rules } = opening?.state.characters.has(id)
      ? opening
      : season === at
        ? viewAt(saga, at)
        : run.through(season)
    for (const { subject, scores } of series) scores.push(score(rules, characterIn(state, id), subject))
  }
  return { seasons, series }
}

/** Enters someone's opening sheet, and answers with their id. */
export const addPerson = (
  saga: Saga,
  profile: Profile,
  sheet: SheetDraft,
  when: { season: Season; phase: Phase },
  held: readonly Put<Holdings>[] = [],
): string => {
  const entry = saga.takeIds()
  const id = `c${entry}`
  saga.setProfile(id, profile)
  const world = saga.world(saga.journal.before({ ...when, id: entry }), when.season)
  const change = changeTo(world, blankCharacter(id, profile.name, when.season), sheet)
  saga.record({ ...change, puts: [...change.puts, ...held], arrives: true }, { ...when, id: entry })
  return id
}

export const peopleHandlers: Handlers<typeof people> = {
  'people.list': (saga, { at }) => {
    const world = viewAt(saga, at)
    return inOrder(world.state.characters.values()).map((who) => personRow(world, who, saga.profile(who.id)))
  },
  'people.sheet': (saga, { id, at, pairs }) => {
    const world = viewAt(saga, at)
    return wholeSheetOf(world, characterIn(world.state, id), saga.profile(id), pairs)
  },
  'people.growth': (saga, { id, at = saga.info.current }) => growthOf(saga, id, at),
  'people.draft': (saga, { id, at }) => {
    const world = viewAt(saga, at)
    return { profile: saga.profile(id), sheet: draftOf(world, characterIn(world.state, id)) }
  },
  'people.add': (saga, { profile, sheet, at: season = saga.info.current }) => {
    if (sheet.age === undefined) checkBirth(saga, { set: sheet.facts }, season)
    const id = addPerson(saga, profile, sheet, { season, phase: PHASE.opening })
    const warnings = namesakeWarnings(saga, id)
    return { label: `add ${profile.name}`, value: { id, ...(warnings.length && { warnings }) } }
  },
  'people.change': (saga, { id, profile, sheet, opened, reason, at: season = saga.info.current }) => {
    const { name } = saga.profile(id)
    const warnings = editProfile(saga, id, profile, opened?.profile)
    if (sheet) {
      const world = viewAt(saga, season)
      const change = sheetEdit(saga, world, id, sheet, opened?.sheet)
      // A season to come is shown with its plans, which are not entered yet. What she types is added to them.
      const isAhead = season > saga.info.current
      // The figures are those at the end of the season, so the change follows whatever has touched them.
      const late = isTouchedIn(saga, id, season)
      if (!changesNothing(change)) {
        const { account } = saga.record(
          { ...(isAhead ? asGains(characterIn(world.state, id), change) : change), reason },
          { season, phase: late || isAhead ? PHASE.closing : PHASE.opening },
        )
        warnings.push(...account.warnings.map(({ text }) => text))
      }
    }
    return { label: `change ${name}’s sheet`, value: warnings.length ? { warnings } : null }
  },
  'people.ties': (saga, { id, into }) => ({
    ...tiesOf(saga, id),
    clashes: into ? clashesOf(saga, id, into) : [],
  }),
  'people.merge': (saga, merging) => {
    const label = `merge ${saga.profile(merging.id).name} into ${saga.profile(merging.into).name}`
    mergePeople(saga, merging)
    return done(label)
  },
  'people.remove': (saga, removal) => {
    const label = `remove ${saga.profile(removal.id).name}`
    removePerson(saga, removal)
    return done(label)
  },
}
