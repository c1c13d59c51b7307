import { GAME } from '#rules/assemble'
import { kindOf } from '#rules/engine/state'
import { absencesOf } from '#rules/game/casting/absence'
import { lastSeasonAway } from '#rules/game/characters/lost-time'
import { inOrder } from '#rules/game/characters/roster'
import { calendarIn, tribunalsBetween } from '#rules/game/stories/calendar'
import type { ActivityKind } from '#shared/activities'
import type { Parsed } from '#shared/contract/index'
import { type EntryHead, PHASE } from '#shared/entry'
import { firstSeasonOf, lastSeasonOf } from '#shared/season'
import type { Lane, Lanes, Mark } from '#shared/views/stories'
import type { Saga } from '../saga'
import { isStory, storiesAmong } from './chronicle'

/** Up to this many years, a season is wide enough to carry its title. */
const TITLED_YEARS = 3

/** What befalls everyone every year would hide the rest. */
const YEARLY = ['aging', 'warping', 'grant']
/** What changes the saga as a whole, unlike a book or a pawn of vis. */
const OF_THE_SAGA = ['covenant', 'rule', 'rulebooks']

const dies = ({ effects }: EntryHead): boolean =>
  effects.some((effect) => effect.op === 'facts' && effect.set.died !== undefined)

const isMarked = (head: EntryHead): boolean =>
  dies(head) ||
  !(YEARLY.includes(head.kind) || (head.kind === 'sheet' && head.effects.some(({ op }) => op === 'arrive')))

/** Reads the heads of the entries, and the bodies of only the few that are named on a lane. */
export const lanesOf = (saga: Saga, { from: year, years }: Parsed<'timeline.lanes'>): Lanes => {
  const { journal, info } = saga
  const [from, to] = [firstSeasonOf(year), lastSeasonOf(year + years - 1)]
  const { state } = saga.at(to)
  const heads = journal.between(from, to)
  const lanes = new Map(
    inOrder(state.characters.values())
      .filter(({ facts }) => (facts.died ?? to) >= from)
      .map((who): [string, Lane] => {
        const { id, name, facts } = who
        const death = facts.died ? { season: facts.died, fate: facts.fate ?? '' } : null
        const absences = absencesOf(who)
          .map((one) => ({
            from: Math.max(from, one.from),
            to: Math.min(to, lastSeasonAway(one)),
            title: one.cause,
          }))
          .filter((one) => one.from <= one.to)
        return [id, { id, name, kind: kindOf(who), seasons: [], marks: [], absences, death }]
      }),
  )
  for (const head of heads) {
    const { id: entry, season, kind } = head
    if (head.phase === PHASE.activities) {
      const { tone } = GAME.activities[kind as ActivityKind]
      const lines = years <= TITLED_YEARS ? journal.whole(head).account.lines : []
      for (const who of head.people)
        lanes
          .get(who)
          ?.seasons.push({ season, entry, tone, title: lines.find((line) => line.who === who)?.title })
    } else if (isMarked(head))
      for (const who of head.people)
        lanes.get(who)?.marks.push({ season, entry, sort: isStory(head) ? 'story' : 'event' })
  }
  const marks: Mark[] = [
    ...storiesAmong(heads.filter(isStory).map((head) => journal.whole(head)))
      .reverse()
      .map(({ id, season, input }) => ({ season, entry: id, sort: 'story' as const, title: input.title })),
    ...tribunalsBetween(calendarIn(saga.undated), info.yearOpens, from, to).map((meeting) => ({
      ...meeting,
      entry: null,
      sort: 'tribunal' as const,
    })),
    ...[...state.threads.values()].flatMap(({ due, entry, text }) =>
      due && due >= from && due <= to ? [{ season: due, entry, sort: 'reminder' as const, title: text }] : [],
    ),
    ...heads
      .filter(({ kind }) => OF_THE_SAGA.includes(kind))
      .map((head) => ({
        season: head.season,
        entry: head.id,
        sort: 'event' as const,
        title: journal.whole(head).account.summary,
      })),
  ]
  const isSeen = ({ id, seasons, marks }: Lane): boolean =>
    seasons.length + marks.length > 0 || !state.characters.get(id)?.facts.offStage
  return { saga: marks.sort((a, b) => a.season - b.season), people: [...lanes.values()].filter(isSeen) }
}
