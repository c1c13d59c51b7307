import type { World } from '#rules/engine/ruleset'
import { type Character, kindOf, onStage, type State } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { ageAt } from '#rules/game/characters/scores'
import { sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import type { Household } from '#shared/covenant-finances'
import type { SeasonName } from '#shared/season'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import { FINANCES, KEEP } from './figures'

export const householdOf = (state: State): Household | undefined => state.household.get(COVENANT)
export const covenantSeason = (state: State): SeasonName =>
  state.covenantStanding.get(COVENANT)?.season ?? 'Spring'

type Rank = 'magus' | 'companion' | 'writer' | 'specialist' | 'grog' | 'dependent'

const WRITERS = /scribe|bookbinder|illuminator/i

/** Children under five are not counted. */
const rankOf = ({ state, season }: World, who: Character): Rank | undefined => {
  const kind = kindOf(who)
  if (kind === 'magus' || kind === 'companion') return kind
  if (kind === 'child')
    return (ageAt(who, season) ?? Infinity) < FINANCES.countedFromAge ? undefined : 'dependent'
  if (WRITERS.test(who.facts.role ?? '')) return 'writer'
  const posts = [...state.offices.values(), ...state.craftsmen.values()]
  return kind === 'apprentice' || posts.some((post) => post.who === who.id) ? 'specialist' : 'grog'
}

export interface Inhabitants {
  points: Total
  people: number
  /** Magi, scribes, binders and illuminators. */
  writers: number
  warnings: string[]
}

export const inhabitantsOf = (world: World, household: Household): Inhabitants => {
  const { state } = world
  const sheets = household.sheets ? onStage(state) : []
  const ranks = sheets.map((who) => rankOf(world, who))
  const ranked = (rank: Rank): number => ranks.filter((one) => one === rank).length
  const keep = KEEP[covenantSeason(state)]
  const most = FINANCES.thrift[household.thrift]
  const craftsmen = [...state.craftsmen.values()].reduce(
    (sum, { number, who }) => sum + number - Number(sheets.some(({ id }) => id === who)),
    0,
  )
  const experts = [...state.experts.values()].filter(({ employed }) => employed).length
  const magi = ranked('magus') + household.magi
  const writers = ranked('writer') + household.writers

  const groups: [name: string, heads: number, each: number][] = [
    ['Magi and nobles', magi, Math.min(keep.magus, most)],
    ['Companions', ranked('companion') + household.companions, Math.min(keep.companion, most)],
    [
      'Specialists and craftsmen',
      ranked('specialist') + household.specialists + writers + experts + craftsmen,
      keep.specialist,
    ],
    ['Grogs and other covenfolk', ranked('grog') + household.grogs, keep.other],
    ['Dependents', ranked('dependent') + household.dependents, keep.other],
    ['Horses', household.horses, FINANCES.horsePoints],
  ]
  const pointsSoFar = (): number => sumOf(groups, ([, heads, each]) => heads * each)
  const warnings: string[] = []
  const staff = (name: string, needed: number, kept = Math.max(0, needed)): void => {
    if (kept < needed)
      warnings.push(`The covenant needs ${counted(needed, name.toLowerCase())}, and has ${kept}.`)
    groups.push([`${name}s`, kept, keep.other])
  }
  staff(
    'Servant',
    Math.ceil(pointsSoFar() / FINANCES.pointsPerServant) - household.servantsSpared,
    household.servants,
  )
  const hauled = pointsSoFar() - FINANCES.haulageSavedByLaborer * household.laborers
  staff('Teamster', Math.ceil(hauled / FINANCES.pointsPerTeamster), household.teamsters)
  groups.push(['Laborers', household.laborers, keep.other])

  const terms = groups
    .filter(([, heads]) => heads)
    .map(([name, heads, each]) => term(`${name}: ${heads} × ${each}`, heads * each))
  return {
    points: reckon(world.rules, 'inhabitantPoints', total('Points of inhabitants', terms), {}),
    people: groups.reduce((sum, [, heads]) => sum + heads, -household.horses),
    writers: magi + writers,
    warnings,
  }
}
