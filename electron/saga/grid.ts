import { GAME } from '#rules/assemble'
import { type Character, characterIn, isFamiliar, kindOf, withSeasons } from '#rules/engine/state'
import { describeTimeLost, isAwayThroughout } from '#rules/game/characters/lost-time'
import { inOrder, titleOf } from '#rules/game/characters/roster'
import { ageAt } from '#rules/game/characters/scores'
import { yearWarnings } from '#rules/game/seasons/clashes'
import { mainVerbs } from '#rules/game/seasons/offers'
import type { Kind } from '#shared/character'
import { firstSeasonOf, lastSeasonOf, type Season, seasonsOf } from '#shared/season'
import type { Cell, FilledCell, Grid, GridRow } from '#shared/views/seasons'
import { perRevision } from './per-revision'
import { laterRoutines, routinesIn } from './routines'
import { Run, type Turn } from './run'
import type { Saga } from './saga'

const COVENFOLK = 'Companions and covenfolk'
const GROUPS: Record<Kind, string> = {
  magus: 'Magi',
  apprentice: 'Apprentices',
  companion: COVENFOLK,
  grog: COVENFOLK,
  child: 'Children',
  familiar: 'Familiars',
  creature: 'Creatures',
}

/** Someone who is down for two things shows the one that they lead. */
const cellOf = (who: Character, season: Season, turns: readonly Turn[]): FilledCell | undefined => {
  const own = turns.filter(({ people }) => people.includes(who.id))
  const turn = own.find(({ input }) => input.who === who.id) ?? own[0]
  const line = turn?.account.lines.find((one) => one.who === who.id)
  if (!turn || !line) return undefined
  const { status, id, input, dice, account } = turn
  return {
    status,
    season,
    ...line,
    id: status === 'routine' ? null : id,
    tone: GAME.activities[input.kind].tone,
    activity: input,
    dice,
    rolls: account.rolls,
    warnings: account.warnings.filter((warning) => (warning.who ?? input.who) === who.id),
  }
}

const workedOut = (saga: Saga, year: number): Grid => {
  const run = new Run(saga)
  const columns = seasonsOf(year).map((season) => {
    const present = new Set(withSeasons(run.opening(season).state).map(({ id }) => id))
    return { season, present, turns: run.play(season) }
  })
  const end = run.through(lastSeasonOf(year))
  const standing = routinesIn(saga, Math.max(saga.info.current, lastSeasonOf(year)))
  const later = laterRoutines(saga).filter(({ from }) => from > saga.info.current)
  const everyone = [...new Set(columns.flatMap(({ present }) => [...present]))]
  const rows = inOrder(everyone.map((id) => characterIn(end.state, id))).map((who): GridRow => {
    const filled = columns.map(({ season, turns }) => cellOf(who, season, turns))
    yearWarnings(
      end.rules,
      who,
      filled.map((cell) => cell?.activity ?? null),
    ).forEach((warnings, place) => filled[place]?.warnings.push(...warnings))
    return {
      id: who.id,
      name: who.name,
      group: GROUPS[kindOf(who)],
      caption: [titleOf(who), ageAt(who, firstSeasonOf(year))].filter((part) => part !== null).join(', '),
      cells: columns.map(({ season, present }, place): Cell => {
        const timeLost = describeTimeLost(who, season)
        const status = isAwayThroughout(who, season) ? 'away' : 'empty'
        const cell = filled[place] ?? { status: present.has(who.id) ? status : 'absent', season }
        return timeLost && cell.status !== 'absent' ? { ...cell, timeLost } : cell
      }),
      ...(isFamiliar(who) && { mayIdle: true }),
      routine: standing.get(who.id) ?? null,
      routineChanges: later.filter((one) => one.who === who.id).map(({ from }) => from),
    }
  })
  const cells = rows
    .flatMap((row) => row.cells.filter(({ status }) => !row.mayIdle || status !== 'empty'))
    .filter(({ status }) => status !== 'absent' && status !== 'away')
  const filled = cells.filter((cell) => 'activity' in cell)
  const clashing = filled.filter(({ warnings }) => warnings.some(({ clash }) => clash)).length
  return {
    year,
    rows,
    filled: filled.length,
    seasons: cells.length,
    clashes: clashing,
    warnings: filled.filter(({ warnings }) => warnings.length).length - clashing,
    verbs: mainVerbs(end),
  }
}

/**
 * Everyone by four seasons: entries for what is played, and plans and routines worked out for the rest.
 * Overview, Seasons and Year's end all ask for the same year.
 */
export const gridOf = perRevision(workedOut)
