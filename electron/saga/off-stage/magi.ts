import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply, blankCharacter, type Character, characterIn, isAlive } from '#rules/engine/state'
import { asGains } from '#rules/game/characters/sheet-draft'
import { careerOf } from '#rules/planning/off-stage/career-block'
import { caughtUp, olderMagus, type Years } from '#rules/planning/off-stage/older-magus'
import type { Profile } from '#shared/character'
import type { OlderMagus } from '#shared/contract/off-stage'
import { PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { type Season, yearOf } from '#shared/season'
import { counted, folded } from '#shared/words'
import type { Saga } from '../saga'

/** An older magus as a change to the saga: someone new, or a namesake who is so far only a name. */
export const magusChange = (
  world: World,
  name: string,
  magus: OlderMagus,
  newId: string,
): Years & { warnings: string[] } => {
  const namesakes = [...world.state.characters.values()].filter(
    (who) => isAlive(who) && folded(who.name) === folded(name),
  )
  const bare = namesakes.find(({ xp, spells, traits }) => !xp.size && !spells.size && !traits.size)
  const { change, items, warnings } = olderMagus(
    world,
    bare ?? blankCharacter(newId, name, world.season),
    magus,
  )
  return {
    items,
    change: bare ? { ...change, reason: 'Filled in as an older magus' } : { ...change, arrives: true },
    warnings: [
      ...(namesakes.length && !bare ? [`Someone else in the saga is called ${name}.`] : []),
      ...warnings,
    ],
  }
}

export const addOlderMagus = (
  saga: Saga,
  profile: Profile,
  magus: OlderMagus,
  season: Season,
): { id: string; warnings: string[] } => {
  const id = saga.takeIds()
  const world = saga.world(saga.journal.before({ season, phase: PHASE.opening, id }), season)
  const { change, items, warnings } = magusChange(world, profile.name, magus, `c${id}`)
  if (change.arrives) saga.setProfile(change.who, profile)
  saga.record(change, { season, id })
  for (const item of items) saga.record(item, { season })
  return { id: change.who, warnings }
}

/** Someone as the years would leave them. It changes the state of the World that it is given. */
export const afterYears = (world: World, { change, items }: Years): Character => {
  for (const [place, input] of [change, ...items].entries())
    apply(world.state, world.season, resolve(input, { ...world, id: -place, dice: new DiceRoller() }).effects)
  return characterIn(world.state, change.who)
}

/** The years that an off-stage magus has yet to live, and what they would do to him. Years on stage are not counted. */
export const catchingUp = (
  saga: Saga,
  world: World,
  id: string,
  seed: string,
): { years: number; lived?: Years } => {
  const who = characterIn(world.state, id)
  if (!who.facts.offStage || !isAlive(who))
    throw new Refusal(
      `Only the living who are off stage can be brought up to date, and ${who.name} is not among them.`,
    )
  const own = saga.journal.heads.filter(({ people }) => people.includes(id))
  const later = own.findLast(
    ({ season, effects }) =>
      season > world.season && effects.some((one) => one.op === 'hold' && one.put.list === 'career'),
  )
  if (later)
    throw new Refusal(
      `${who.name} was brought up to date in ${saga.label(later.season)}. Go to that season or a later one.`,
    )
  const played = own.findLast(
    ({ season, phase, kind }) => season <= world.season && (phase === PHASE.activities || kind === 'aging'),
  )
  const from = Math.max(careerOf(who)?.until ?? yearOf(who.since), played ? yearOf(played.season) + 1 : 0)
  const years = Math.max(0, yearOf(world.season) - from)
  if (!years) return { years }
  const { change, items } = caughtUp(world, who, from, seed)
  return {
    years,
    lived: { change: { ...asGains(who, change), reason: `${counted(years, 'year')} off stage` }, items },
  }
}
