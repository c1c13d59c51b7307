import type { World } from '#rules/engine/ruleset'
import { type Character, onStage } from '#rules/engine/state'
import { hooksOf } from '#rules/engine/topic'
import { mustAge } from '#rules/game/aging/aging-roll'
import { inOrder } from '#rules/game/characters/roster'
import { stories } from '#rules/game/stories/topic'
import { grouped } from '#shared/collections'
import { PHASE } from '#shared/entry'
import { lastSeasonOf, placeInYear, type Season, seasonsOf, yearOf } from '#shared/season'
import { DUES } from '#shared/topics/seasons'
import type { Need, Notice } from '#shared/views/finding'
import type { Cell, Grid } from '#shared/views/seasons'
import { counted, listed } from '#shared/words'
import { offCourse } from '../goals/pursuits'
import { gridOf } from '../grid'
import { lagOf } from '../mending/lag'
import { debtsOf } from '../owed/debts'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import { upgradeNotes } from '../upgrade/file'

type Placed = { id: string; name: string; cell: Cell }

const MOST_NAMED = 4
/** A gap older than this many seasons is taken to have been left on purpose. */
const RECENT = 12

const some = (names: readonly string[]): string =>
  listed(
    names.length > MOST_NAMED + 1
      ? [...names.slice(0, MOST_NAMED), `${names.length - MOST_NAMED} others`]
      : names,
  )

const cellsOf = ({ rows }: Grid): Placed[] =>
  rows.flatMap(({ id, name, cells, mayIdle }) =>
    cells.filter(({ status }) => !mayIdle || status !== 'empty').map((cell) => ({ id, name, cell })),
  )

const toCell = (who: string, { season }: Cell): string => `/seasons?who=${who}&place=${placeInYear(season)}`

const emptySeasons = (saga: Saga, open: readonly Placed[], year: number): Notice[] =>
  seasonsOf(year).flatMap((season) => {
    const idle = open.filter(({ cell }) => cell.season === season && cell.status === 'empty')
    const text = `${saga.label(season)} is empty for ${some(idle.map(({ name }) => name))}.`
    return idle[0] ? [{ text, to: toCell(idle[0].id, idle[0].cell) }] : []
  })

const clashes = (saga: Saga, cells: readonly Placed[]): Notice[] =>
  cells.flatMap(({ id, name, cell }) =>
    'activity' in cell
      ? cell.warnings
          .filter(({ clash }) => clash)
          .map(({ text }) => ({
            text: `${saga.label(cell.season)}, ${name}: ${cell.title}. ${text}`,
            to: toCell(id, cell),
          }))
      : [],
  )

const rollsDue = (saga: Saga, world: World, open: readonly Placed[]): Notice[] => {
  const { current } = saga.info
  const year = yearOf(current)
  if (yearOf(world.season) !== year) return []
  const unrolled = open.flatMap(({ id, name, cell }) =>
    cell.season === current && 'activity' in cell && cell.rolls.some(({ faces }) => !faces.length)
      ? [{ text: `${name} has a die to throw: ${cell.title}.`, to: toCell(id, cell) }]
      : [],
  )
  const aging = inOrder(onStage(world.state)).filter((who) => mustAge(world, who))
  const text = `${counted(aging.length, 'aging roll')} at the end of ${year}: ${some(aging.map(({ name }) => name))}.`
  const closing = current === lastSeasonOf(year) && aging.length > 0
  return [...unrolled, ...(closing ? [{ text, to: '/year-end' }] : [])]
}

/** Working out a lag takes a pass through the journal, so it is done only for those with a recent gap. */
const laggards = (saga: Saga): Notice[] => {
  const { start, current } = saga.info
  const world = saga.at(current)
  const recent = saga.journal.between(current - RECENT, current - 1)
  const hasGap = (who: Character): boolean => {
    const own = recent.filter(({ people }) => people.includes(who.id))
    const from: Season = Math.max(start, who.since, current - RECENT)
    const spent = new Set(own.filter(({ phase }) => phase === PHASE.activities).map(({ season }) => season))
    return spent.size < current - from
  }
  const behind = inOrder(onStage(world.state)).filter(hasGap)
  const named = behind.slice(0, MOST_NAMED + 2).flatMap(({ id, name }) => {
    const { seasons, agingRolls } = lagOf(saga, id)
    const parts = [
      ...(seasons.length ? [counted(seasons.length, 'season')] : []),
      ...(agingRolls.length ? [counted(agingRolls.length, 'aging roll')] : []),
    ]
    return parts.length
      ? [{ text: `${name} is ${listed(parts)} behind.`, to: `/characters/${id}/catch up` }]
      : []
  })
  const rest = behind.slice(MOST_NAMED + 2).map(({ name }) => name)
  return [
    ...named,
    ...(rest.length ? [{ text: `There are gaps too for ${some(rest)}.`, to: '/timeline' }] : []),
  ]
}

/** What needs the GM in a season, under its headings, the most pressing first. */
export const needsAt = (saga: Saga, at: Season): Need[] => {
  const world = viewAt(saga, at)
  const year = yearOf(at)
  const cells = cellsOf(gridOf(saga, year))
  const open = cells.filter(({ cell }) => cell.season >= saga.info.current)
  const headed: Record<string, Notice[]> = {
    Upgraded: upgradeNotes(saga.store).map((text) => ({ text, to: '/check' })),
    Due: stories.notices(world),
    Clashes: clashes(saga, cells),
    'Off course': at < saga.info.current ? [] : offCourse(saga),
    'Rolls due': rollsDue(saga, world, open),
    'Empty seasons': emptySeasons(saga, open, year),
    Behind: at < saga.info.current ? [] : laggards(saga),
    'To see to': hooksOf(world.rules).flatMap((hooks) =>
      hooks === stories ? [] : (hooks.notices?.(world) ?? []),
    ),
  }
  return Object.entries(headed).flatMap(([heading, items]) => items.map((item) => ({ ...item, heading })))
}

/** A line for each year that has gone without a harvest, an aging roll or the like. */
export const owingAt = (saga: Saga, at: Season): Need[] =>
  [
    ...grouped(
      debtsOf(saga).filter(({ season }) => season <= at),
      ({ season }) => yearOf(season),
    ),
  ].map(([year, debts]) => {
    const parts = [...grouped(debts, ({ waiver }) => waiver.of)].map(([kind, own]) =>
      kind === 'accounts'
        ? 'the year’s spending'
        : `${DUES[kind]} for ${some([...new Set(own.map(({ name }) => name))])}`,
    )
    return { heading: 'Owed', text: `${year}: ${parts.join('; ')}.`, to: `/overview?owed=${year}` }
  })
