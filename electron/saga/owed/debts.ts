import type { World } from '#rules/engine/ruleset'
import { closingStepsOf, type Proposal } from '#rules/engine/topic'
import { harvestOf } from '#rules/game/vis/harvest'
import { FROM_HARM } from '#shared/contract/imports'
import { type EntryHead, PHASE } from '#shared/entry'
import { firstSeasonOf, lastSeasonOf, type Season, seasonsOf, yearOf } from '#shared/season'
import type { Waiver } from '#shared/topics/seasons'
import type { Fold } from '../fold'
import type { Journal } from '../journal'
import type { Saga } from '../saga'
import { dueKey, settledIn, waiverFor } from './settled'

/** A step that a closed season should have had, and for which the journal has neither an entry nor a waiver. */
export interface Debt extends Proposal {
  season: Season
  waiver: Waiver
}

/** A history from hArM brings the results of its aging and warping, up to this season, as changes to the sheet. */
export const historyEnds = (journal: Journal, who: string): Season =>
  journal.between(journal.arrivalOf(who)?.season ?? 0, Infinity).findLast((head) => {
    const input = head.kind === 'sheet' && head.people.includes(who) && journal.whole(head).input
    return input && input.kind === 'sheet' && input.reason === FROM_HARM
  })?.season ?? 0

const proposedIn = (world: World): Proposal[] =>
  [
    ...world.rules.game.seasonSteps,
    ...(world.season === lastSeasonOf(yearOf(world.season)) ? closingStepsOf(world.rules) : []),
  ].flatMap((step) => [...step(world)])

/** A year that format 1 closed owes only what has been dated back into it since. */
const isDatedBack = ({ journal }: Saga, { season, waiver }: Debt, firstNew: number): boolean => {
  const { of, who, source, cost } = waiver
  const first = who
    ? journal.arrivalOf(who)
    : journal.heads.find(({ effects }) =>
        effects.some((one) => one.op === 'register' && one.put.key === (source ?? cost)),
      )
  const serves = ({ id, kind, people }: EntryHead): boolean =>
    id >= firstNew && kind === 'service' && people.includes(who ?? '')
  return (
    (first?.id ?? 0) >= firstNew ||
    (of === 'visWages' && journal.between(firstSeasonOf(yearOf(season)), season).some(serves))
  )
}

const debtsOfYear = (saga: Saga, fold: Fold, year: number): Debt[] => {
  const { start, current } = saga.info
  const settled = settledIn(saga.journal, year)
  const debts: Debt[] = []
  let sources: ReadonlySet<string> | undefined
  for (const season of seasonsOf(year).filter((one) => one >= start && one < current)) {
    const unsettled = (proposals: readonly Proposal[]): Debt[] =>
      proposals.flatMap((proposal) => {
        const waiver = waiverFor(proposal.input)
        return waiver && !settled.has(dueKey(waiver)) ? { ...proposal, season, waiver } : []
      })
    const before = saga.world(fold.to(season, PHASE.activities), season)
    const { visSources } = before.state
    if (season === firstSeasonOf(year)) sources = new Set(visSources.keys())
    // A source that stood all year is owed even if its season was changed to one that had passed.
    const stood = (): Proposal[] =>
      season === lastSeasonOf(year)
        ? [...before.state.visSources].filter(([id]) => sources?.has(id)).map((one) => harvestOf(...one))
        : []
    const due = unsettled([...proposedIn(before), ...stood()])
    if (!due.length) continue
    // Those whom the season's end brought, or took, owe nothing.
    const after = saga.world(fold.to(season, PHASE.closing), season)
    const still = new Set([...proposedIn(after), ...stood()].map(({ key }) => key))
    for (const debt of due.filter(({ key }) => still.has(key))) {
      if (!settled.has(dueKey(debt.waiver))) debts.push(debt)
      settled.add(dueKey(debt.waiver))
    }
  }
  return debts
}

interface Reckoned {
  heads: readonly EntryHead[]
  /** All else that the years were worked out from. */
  given: readonly unknown[]
  /** The closed years, from the saga's first. */
  years: Debt[][]
}

const RECKONED = new WeakMap<Journal, Reckoned>()

/** Works out up to so many more of the closed years. Only those from the first entry that has changed need it again. */
const closedYears = (saga: Saga, most: number): { years: Debt[][]; isWhole: boolean } => {
  const { journal, info } = saga
  const { heads } = journal
  const [first, open] = [yearOf(info.start), yearOf(info.current)]
  const given = [info.start, info.edition, info.yearOpens, saga.undated('catalogue')]
  const kept = RECKONED.get(journal)
  const years = kept?.given.every((one, place) => one === given[place]) ? kept.years : []
  let same = 0
  while (same < heads.length && heads[same] === kept?.heads[same]) same++
  const changed = Math.min(
    heads[same]?.season ?? info.current,
    kept?.heads[same]?.season ?? info.current,
    info.current,
  )
  years.splice(Math.max(0, yearOf(changed) - first))
  const fold = journal.fold()
  const end = Math.min(open, first + years.length + most)
  while (first + years.length < end) years.push(debtsOfYear(saga, fold, first + years.length))
  const isSame = same === heads.length && same === kept?.heads.length
  RECKONED.set(journal, { heads: isSame ? kept.heads : [...heads], given, years })
  return { years, isWhole: end === open }
}

/** Few enough that another call need not wait for them. */
const YEARS_AT_A_TIME = 5

/** Looks through a few more years, and says whether all are now known, so that `debtsOf` is quick. */
export const lookForDebts = (saga: Saga): boolean => closedYears(saga, YEARS_AT_A_TIME).isWhole

/** All that the closed seasons owe, the oldest first, with people's names as they are today. */
export const debtsOf = (saga: Saga): Debt[] => {
  const upgraded = saga.undated('upgraded').get('at')
  const histories = new Map<string, Season>()
  const isInHistory = ({ season, waiver: { of, who } }: Debt): boolean => {
    if (!who || of === 'visWages') return false
    if (!histories.has(who)) histories.set(who, historyEnds(saga.journal, who))
    return season <= (histories.get(who) ?? 0)
  }
  const open = debtsOfYear(saga, saga.journal.fold(), yearOf(saga.info.current))
  return [...closedYears(saga, Infinity).years, open]
    .flat()
    .filter((debt) => !upgraded || debt.season >= upgraded.season || isDatedBack(saga, debt, upgraded.nextId))
    .filter((debt) => !isInHistory(debt))
    .map((debt) => ({ ...debt, name: saga.profiles.get(debt.waiver.who ?? '')?.name ?? debt.name }))
}
