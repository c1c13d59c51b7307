import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive, nameOf, type State } from '#rules/engine/state'
import {
  apprenticeshipOf,
  arrears,
  gauntletDue,
  lessonsIn,
  masterOf,
  yearsOwed,
} from '#rules/game/apprentices/record'
import { helpOf, standingOf } from '#rules/game/apprentices/standing'
import { trainingUnder, usualGoal, usualPace } from '#rules/game/apprentices/training'
import { houseVirtueFor } from '#rules/game/apprentices/virtues'
import { concerns } from '#rules/game/apprentices/year'
import { inOrder, titleOf } from '#rules/game/characters/roster'
import { ageAt, isApprentice } from '#rules/game/characters/scores'
import type { Goal } from '#shared/apprenticeship'
import { grouped } from '#shared/collections'
import type { Value } from '#shared/contract/index'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf, type Season, yearOf } from '#shared/season'
import type { ApprenticeProgress, ApprenticeRow, Lineage } from '#shared/views/apprentices'
import { counted } from '#shared/words'
import { plansIn } from '../bookings'
import { viewAt } from '../run'
import type { Saga } from '../saga'

const goalOf = (saga: Saga, world: World, who: Character): Goal =>
  saga.undated('courses').get(who.id)?.goal ?? usualGoal(world, masterOf(world.state, who) ?? who, who)

/** The last season that is over. The current one is still being played. */
const overBy = (saga: Saga, season: Season): Season => (season === saga.info.current ? season - 1 : season)

const rowOf = (saga: Saga, world: World, who: Character): ApprenticeRow => {
  const { state, rules, season } = world
  const { xp, spellLevels } = standingOf(rules, who, goalOf(saga, world, who))
  return {
    id: who.id,
    name: who.name,
    age: ageAt(who, season),
    master: masterOf(state, who)?.name ?? null,
    year: Math.floor((season - apprenticeshipOf(who).began) / 4) + 1,
    years: trainingUnder(rules).years,
    xp,
    spellLevels,
    owed: arrears(rules, who, overBy(saga, season)).owed,
    gauntlet: gauntletDue(rules, who),
  }
}

const lineagesIn = (state: State): Lineage[] => {
  const everyone = inOrder(state.characters.values())
  const filiiOf = grouped(everyone, ({ facts }) => facts.master)
  const branch = (who: Character): Lineage => {
    const { ended, began } = apprenticeshipOf(who)
    const dates = [
      ended?.how === 'passed' && `Gauntlet ${yearOf(ended.season)}`,
      isApprentice(who) && `since ${yearOf(began)}`,
      !isAlive(who) && `died ${yearOf(who.facts.died ?? 0)}`,
    ]
    return {
      id: who.id,
      name: who.name,
      caption: [titleOf(who), ...dates].filter(Boolean).join(', '),
      filii: filiiOf.get(who.id)?.map(branch) ?? [],
    }
  }
  return everyone
    .filter((who) => !masterOf(state, who))
    .map(branch)
    .filter(({ filii }) => filii.length)
}

export const listAt = (saga: Saga, at?: Season): Value<'apprentices.list'> => {
  const world = viewAt(saga, at)
  const rows = inOrder(world.state.characters.values())
    .filter(isApprentice)
    .map((who) => rowOf(saga, world, who))
  return {
    apprentices: rows,
    coming: [...saga.undated('courses')]
      .filter(([id, { from }]) => from > world.season && !rows.some((row) => row.id === id))
      .filter(([id, { from }]) => plansIn(saga, from).some(({ activity }) => peopleIn(activity).includes(id)))
      .map(([id, { from }]) => ({ id, name: saga.profile(id).name, from })),
    lineages: lineagesIn(world.state),
  }
}

const houseVirtueOf = (world: World, who: Character): string | null => {
  const virtue = isApprentice(who) && houseVirtueFor(world, who)
  const needed = trainingUnder(world.rules).houseVirtueSeasons
  if (!virtue) return null
  if (virtue.initiated) return `${virtue.name} takes a season’s Initiation.`
  return who.withMaster.size >= needed
    ? `${virtue.name} comes at the year’s end.`
    : `${virtue.name} comes after ${counted(needed, 'season')} with the master: ${who.withMaster.size} so far.`
}

export const progressOf = (saga: Saga, id: string, at?: Season): ApprenticeProgress => {
  const world = viewAt(saga, at)
  const { state, rules, season } = world
  const who = characterIn(state, id)
  const active = isApprentice(who)
  if (!active && !who.apprenticeship.size)
    throw new Refusal(`${who.name} is not an apprentice in ${saga.label(season)}.`)
  const { began, ended, failed, formerMasters, sigil, childName } = apprenticeshipOf(who)
  const row = rowOf(saga, world, who)
  const goal = goalOf(saga, world, who)
  const ahead = active ? viewAt(saga, Math.max(season, row.gauntlet)).state.characters.get(id) : undefined
  const over = overBy(saga, season)
  return {
    ...row,
    masterId: who.facts.master ?? null,
    formerMasters: formerMasters.map((master) => nameOf(state, master)),
    status: active ? 'apprentice' : (ended?.how ?? (who.facts.kind === 'magus' ? 'passed' : 'failed')),
    began,
    ended: ended?.season ?? null,
    house: who.facts.house ?? null,
    sigil: sigil ?? null,
    childName: childName ?? null,
    failed,
    goal,
    now: standingOf(rules, who, goal),
    planned: ahead ? standingOf(rules, ahead, goal) : null,
    usual: usualPace(rules, over + 1 - began),
    teaching: yearsOwed(rules, who, active ? season : began).map((year) => ({
      year,
      status: lessonsIn(who, year)
        ? 'taught'
        : lastSeasonOf(year) <= over
          ? 'missed'
          : ahead && lessonsIn(ahead, year)
            ? 'planned'
            : 'open',
    })),
    help: helpOf(world, who),
    houseVirtue: houseVirtueOf(world, who),
    laterTraits: [...who.laterTraits.values()],
    notices: active ? concerns(world, who) : [],
  }
}
