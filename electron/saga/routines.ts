import { routines } from '#db/schema'
import { leaving } from '#rules/engine/participants'
import type { Activity, Routine } from '#shared/activities'
import type { Undated } from '#shared/lists'
import { sameData } from '#shared/same-data'
import { placeInYear, type Season } from '#shared/season'
import type { Saga } from './saga'

/** Each person has a standing routine, and may have others that take its place from later seasons on. */

type Later = Undated['laterRoutines']

/** The earliest first. */
export const laterRoutines = (saga: Saga): Later[] =>
  [...saga.undated('laterRoutines').values()].sort((a, b) => a.from - b.from)

const begunBy = (saga: Saga, season: Season): Later[] =>
  laterRoutines(saga).filter(({ from }) => from <= season)

/** The routines in force in a season, by person. */
export const routinesIn = (saga: Saga, season: Season): Map<string, Routine> => {
  const rows = saga.store.all(routines)
  const standing = new Map(rows.map(({ id, routine }) => [id, routine]))
  for (const { who, routine } of begunBy(saga, season))
    if (routine) standing.set(who, routine)
    else standing.delete(who)
  return standing
}

/** What these people's routines have for this season. */
export const usualIn = (saga: Saga, season: Season, people: readonly string[]): Activity[] => {
  const place = placeInYear(season)
  // Every season that is played asks this, so only that season of each routine is read.
  const usual = new Map(
    saga.store.parts(routines, [['routine', place]], people) as [string, Activity | null][],
  )
  for (const { who, routine } of begunBy(saga, season)) usual.set(who, routine?.[place] ?? null)
  return people.flatMap((who): Activity | Activity[] => usual.get(who) ?? [])
}

const dropLater = (saga: Saga, which: (later: Later) => boolean): void => {
  for (const [key, later] of saga.undated('laterRoutines'))
    if (which(later)) saga.setUndated('laterRoutines', key, null)
}

/** From a season on, until one that starts later takes over. Null ends the routine. Closed seasons stay as played. */
export const setRoutine = (
  saga: Saga,
  who: string,
  routine: Routine | null,
  from = saga.info.current,
): void => {
  const { current } = saga.info
  dropLater(
    saga,
    (later) => later.who === who && (from > current ? later.from === from : later.from <= current),
  )
  if (from > current) saga.setUndated('laterRoutines', `${who} ${from}`, { who, from, routine })
  else if (routine) saga.store.put(routines, [{ id: who, routine }])
  else saga.store.remove(routines, [who])
}

/** From a season on, someone has only this routine, and no part in anyone else's. */
export const withdraw = (saga: Saga, who: string, instead: Routine, season: Season): void => {
  const from = Math.max(season, saga.info.current)
  dropLater(saga, (later) => later.who === who && later.from > from)
  const others = [
    ...[...routinesIn(saga, from)].map(([id, routine]) => ({ who: id, from, routine })),
    ...laterRoutines(saga).filter((later) => later.from > from),
  ]
  for (const other of others) {
    const routine = other.routine?.map((activity) => activity && leaving(activity, who)) ?? null
    if (!sameData(routine, other.routine)) setRoutine(saga, other.who, routine, other.from)
  }
  setRoutine(saga, who, instead, from)
}
