import { plans, routines } from '#db/schema'
import { seeded } from '#rules/engine/dice'
import { characterIn, isAlive } from '#rules/engine/state'
import { type Arrival, namesIn } from '#rules/planning/off-stage/covenfolk'
import { freshName, homeOf } from '#rules/planning/off-stage/homelands'
import { livelihoodOf, retiredYear, usualYear } from '#rules/planning/off-stage/routines'
import { characteristicsAround } from '#rules/planning/off-stage/youth'
import { Profile } from '#shared/character'
import type { Parsed } from '#shared/contract/index'
import { PHASE } from '#shared/entry'
import { SheetChange } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { release } from '../bookings'
import { addPerson } from '../handlers/people'
import { setRoutine, withdraw } from '../routines'
import type { Saga } from '../saga'

export const admit = (saga: Saga, { name, sheet, gear }: Arrival, season: Season): string => {
  const id = addPerson(saga, Profile.parse({ name }), sheet, { season, phase: PHASE.opening })
  const puts = gear.map((item) => ({ list: 'equipment', key: item, value: { name: item } }))
  if (puts.length)
    saga.record(SheetChange.parse({ kind: 'sheet', who: id, puts, reason: 'Arms issued' }), { season })
  return id
}

/** `subjects` stands in for what the sheet would tell of someone's work. */
export const giveUsualRoutines = (
  saga: Saga,
  people: readonly { id: string; subjects?: string[] }[],
  season?: Season,
): void => {
  const world = saga.at(season)
  for (const { id, ...known } of people) {
    const livelihood = livelihoodOf(world, characterIn(world.state, id))
    setRoutine(saga, id, usualYear(id, { ...livelihood, ...known }), season)
  }
}

/** A newborn takes the first parent's language, and a routine in which to learn it. */
export const recordBirth = (
  saga: Saga,
  { name, parents, at: season = saga.info.current }: Parsed<'folk.birth'>,
): string => {
  const world = saga.at(season)
  const random = seeded(saga.seed)
  const home = homeOf(world, random)
  const language =
    parents.map((id) => livelihoodOf(world, characterIn(world.state, id)).language).find(Boolean) ??
    world.rules.procedures.abilityFor(home.language)
  const sheet = SheetDraft.parse({
    age: 0,
    facts: { kind: 'child' },
    characteristics: characteristicsAround(world.rules, random, {}, []),
  })
  const profile = Profile.parse({ name: name ?? freshName(random, home, 50, namesIn(world)) })
  const id = addPerson(saga, profile, sheet, { season, phase: PHASE.opening })
  saga.record({ kind: 'birth', who: id, parents: [...new Set(parents)] }, { season })
  saga.store.put(routines, [
    {
      id,
      routine: usualYear(id, {
        age: 0,
        language,
        subjects: [],
        abilityCost: world.rules.tables.abilityCost,
      }),
    },
  ])
  return id
}

/** Takes someone out of all plans and routines from that season on. One who stays still ages, and is at leisure. */
export const retire = (
  saga: Saga,
  { people, at: season = saga.info.current, ...how }: Parsed<'folk.retire'>,
): void => {
  const { store } = saga
  const { state } = saga.at(season)
  for (const who of new Set(people)) {
    const person = characterIn(state, who)
    if (!isAlive(person)) throw new Refusal(`${person.name} is dead, and cannot retire.`)
    saga.record({ kind: 'retirement', who, ...how }, { season })
    for (const plan of store.all(plans)) if (plan.season >= season) release(saga, plan, who)
    withdraw(saga, who, retiredYear(who), season)
  }
}
