import type { DraftEntry } from '#import/draft-entries'
import { type Conventions, conventionsOf, datedIn, seasonOf } from '#import/harm/calendar'
import type { Harm } from '#import/harm/files'
import { type Biography, readHistory } from '#import/harm/history'
import { sheetOf } from '#rules/game/sheets/sheet'
import { Profile } from '#shared/character'
import { FROM_HARM, IMPORT_LIMITS, type Source } from '#shared/contract/imports'
import { PHASE, SETTING_UP } from '#shared/entry'
import { type Season, yearOf } from '#shared/season'
import { capitalised, counted, folded } from '#shared/words'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { enterDrafts, listsOf } from './draft-entries'
import { figuresOf, unknownWarning } from './figures'
import type { Intake, RowOutcome } from './intake'
import { Names } from './names'
import { arrive, keepUndated, notesFrom, personVerdict, unborn } from './people'
import type { Prepared } from './source'

/** A hArM saga, entered season by season. */

/** A saga with nothing in it yet takes the history's calendar and dates. Any other only begins earlier, if it must. */
const makeRoom = (
  saga: Saga,
  harm: Harm,
  conventions: Conventions,
): { outset: Season; last: Season; notices: string[] } => {
  const { journal, info } = saga
  const empty = journal.heads.every(({ kind }) => SETTING_UP.includes(kind))
  const yearOpens = (empty && conventions.opens) || info.yearOpens
  const dated = [...harm.characters, ...harm.covenants]
    .flatMap(datedIn)
    .flatMap((step) =>
      [seasonOf(step, conventions, yearOpens) ?? []].flat().map((season) => ({ step, season })),
    )
    .sort((a, b) => a.season - b.season)
  const [first, last] = [dated[0], dated.at(-1)]
  if (!first || !last) return { outset: info.current, last: info.current, notices: [] }
  if (yearOf(last.season) - yearOf(first.season) > IMPORT_LIMITS.years)
    throw last.step.refusal(
      `this is over ${IMPORT_LIMITS.years} years after the first season, in ${yearOf(first.season)}.`,
    )
  // Game Start is the end of the season before the first.
  const outset = first.season - 1
  if (empty) {
    saga.update({ yearOpens, start: outset, current: last.season })
    journal.put(journal.heads.map((head) => ({ ...journal.whole(head), season: outset })))
  } else if (outset < info.start) saga.update({ start: outset })
  const notices = conventions.calendars
    .filter(({ opens }) => opens !== yearOpens)
    .map(
      ({ file, opens }) =>
        `${file} opens its years in ${capitalised(opens)}, and the saga does not. Its Winters are dated a year ${opens === 'winter' ? 'earlier' : 'later'}, which keeps their order.`,
    )
  if (empty)
    notices.unshift(
      `The saga takes its dates from the history: its years open in ${capitalised(yearOpens)}, Game Start is the end of ${saga.label(outset)}, and today is ${saga.label(last.season)}.`,
    )
  return { outset, last: last.season, notices }
}

/** The id of whoever has this name in the saga. `other` says that an earlier import of this history did not bring them. */
const importedBefore = (saga: Saga, names: Names, name: string): { id?: string; other?: boolean } => {
  const who = names.find(name)
  if (!who || folded(who.name) !== folded(name)) return {}
  const opening = saga.journal.heads.find(({ effects }) =>
    effects.some((effect) => effect.op === 'arrive' && effect.who === who.id),
  )
  const input = opening && saga.journal.whole(opening).input
  return { id: who.id, other: input?.kind !== 'sheet' || input.reason !== FROM_HARM }
}

export const openHistory = (saga: Saga, source: Source, harm: Harm): ((intake: Intake) => Prepared) => {
  const { name, corrections = {} } = source
  const conventions = conventionsOf(harm, corrections[0] ?? {}, saga.info.yearOpens)
  const { outset, last, notices } = makeRoom(saga, harm, conventions)
  return (intake) => {
    const history = readHistory(harm, conventions, saga.info.yearOpens, saga.at(outset).rules)
    const names = new Names(saga)
    const people = history.people.map((life, at) => {
      const correction = corrections[at + 1] ?? {}
      const verdict = personVerdict(life, correction.name || life.name)
      return { life, correction, verdict, ...importedBefore(saga, names, verdict.name) }
    })
    const entriesOf = ({ belongings, drafts, from = last }: Biography, known: boolean): DraftEntry[] => [
      ...(known ? [] : belongings.map((draftEntry) => ({ ...draftEntry, season: from }))),
      ...drafts,
    ]
    const { incomingRows, lists } = listsOf([
      ...history.drafts,
      ...people.flatMap(({ life, id, other }) => (other ? [] : entriesOf(life, !!id))),
    ])
    const ids = new Map<string, string>()

    const enter = ({ life, correction, verdict, id, other }: (typeof people)[number]): RowOutcome => {
      const profile = parsed(Profile, {
        name: verdict.name,
        player: life.player,
        notes: notesFrom(life.notes),
      })
      const opening = {
        ...life.opening,
        set: { ...life.opening.set, ...(correction.kind && { kind: correction.kind }) },
      }
      const when = life.from
        ? { season: intake.reach(life.from - 1), phase: PHASE.closing }
        : { season: intake.reach(last) }
      const who = id ?? arrive(saga, profile, opening, when)
      ids.set(folded(life.id), who)
      keepUndated(saga, who, life)
      const born = opening.set.born ?? 0
      intake.warn(verdict, !id && born > yearOf(when.season) && unborn(profile.name, born))
      verdict.notes = profile.notes
      if (other)
        intake.warn(
          verdict,
          `${profile.name} is in the saga from another source, so this history is left out. Give it another name to take it in.`,
        )
      const seasons = counted(life.drafts.filter(({ sort }) => sort === 'season').length, 'season')
      return id
        ? ['known', 'In the saga already']
        : ['new', `Joins the saga in ${saga.label(when.season)}, and has ${seasons} of history`]
    }
    const enterAll = (): void => {
      if (people.some(({ id }) => !id) || !people.length) intake.notices.push(...notices)
      for (const warning of history.warnings) intake.warn(warning, warning.text)
      intake.each(people, enter)
      if (people.some(({ verdict }) => verdict.fate === 'problem')) return
      enterDrafts(intake, incomingRows, outset, ids)
      const world = saga.at(Math.max(last, intake.now))
      for (const { life, verdict } of people) {
        const who = world.state.characters.get(ids.get(folded(life.id)) ?? '')
        const sheet = who && sheetOf(world, who, saga.profile(who.id))
        if (sheet) Object.assign(verdict, { kind: sheet.kind, figures: figuresOf(sheet, verdict) })
        const own = sheet && verdict.fate === 'new' && unknownWarning(sheet)
        intake.warn(verdict, own && `${verdict.name}: ${own}`)
      }
    }
    const { calendars, rounding } = conventions
    return {
      review: {
        name,
        text: '',
        takenFor: harm.saga ? 'a hArM saga' : people.length ? 'a hArM character' : 'a hArM covenant',
        parts: [{ type: 'history', calendars, rounding }, ...people.map(({ verdict }) => verdict), ...lists],
        unread: history.unread,
      },
      stages: { history: enterAll },
      whole: people.map(({ verdict }) => verdict),
    }
  }
}
