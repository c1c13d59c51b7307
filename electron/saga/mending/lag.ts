import { characterIn, isAlive, isFamiliar } from '#rules/engine/state'
import { mustAge } from '#rules/game/aging/aging-roll'
import { isAwayThroughout } from '#rules/game/characters/lost-time'
import type { Briefing, Lag } from '#shared/contract/mending'
import { PHASE } from '#shared/entry'
import { lastSeasonOf, type Season, yearOf } from '#shared/season'
import { historyEnds } from '../owed/debts'
import { settledIn } from '../owed/settled'
import type { Saga } from '../saga'
import { storiesAmong } from '../timeline/chronicle'

/** The closed seasons in which someone did nothing, and the aging rolls that they never made. */
export const lagOf = (saga: Saga, id: string): Lag => {
  const { journal, info } = saga
  const lag: Lag = { seasons: [], agingRolls: [] }
  const since = journal.arrivalOf(id)?.season ?? info.current
  const fold = journal.fold()
  for (
    let season = Math.max(info.start, since, historyEnds(journal, id) + 1);
    season < info.current;
    season++
  ) {
    const own = journal.between(season, season).filter(({ people }) => people.includes(id))
    const isEmpty = !own.some(({ phase }) => phase === PHASE.activities)
    const isUnaged = season === lastSeasonOf(yearOf(season)) && !own.some(({ kind }) => kind === 'aging')
    if (!isEmpty && !isUnaged) continue
    const who = fold.to(season, PHASE.opening).characters.get(id)
    if (!who || !isAlive(who) || who.facts.offStage || isFamiliar(who)) continue
    if (isEmpty && !isAwayThroughout(who, season)) lag.seasons.push(season)
    if (!isUnaged) continue
    const world = saga.world(fold.to(season, PHASE.closing), season)
    const then = characterIn(world.state, id)
    if (mustAge(world, then) && isAlive(then) && !settledIn(journal, yearOf(season)).has(`aging:${id}`))
      lag.agingRolls.push(season)
  }
  return lag
}

const NO_NEWS = ['harvest', 'revenue', 'accounts']

export const briefingOf = ({ journal, info }: Saga, id: string, from: Season): Briefing => {
  const entries = journal.between(from, info.current).map((head) => journal.whole(head))
  const newsOf = (when: Season): string[] =>
    entries.flatMap(({ season, kind, account }) =>
      season === when && !NO_NEWS.includes(kind) ? account.news : [],
    )
  return {
    own: entries.flatMap(({ season, account }) =>
      account.lines.filter(({ who }) => who === id).map(({ title, details }) => ({ season, title, details })),
    ),
    heard: [
      ...[...new Set(entries.map(({ season }) => season))]
        .map((season) => ({ season, text: newsOf(season).join(' ') }))
        .filter(({ text }) => text),
      ...storiesAmong(entries).map(({ season, input }) => ({
        season,
        title: input.title,
        text: input.story ?? '',
      })),
    ],
  }
}
