import { plans, routines } from '#db/schema'
import { leaving } from '#rules/activities/index'
import { seeded } from '#rules/dice'
import { type Arrival, namesIn } from '#rules/offstage/covenfolk'
import { freshName, homeOf } from '#rules/offstage/homelands'
import { livelihoodOf, retiredYear, usualYear } from '#rules/offstage/routines'
import { characteristicsAround } from '#rules/offstage/youth'
import { characterIn, isAlive } from '#rules/state'
import { Profile } from '#shared/character'
import type { Parsed } from '#shared/contract/index'
import { PHASE } from '#shared/entry'
import { SheetChange } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { release } from '../bookings'
import { addPerson } from '../handlers/people'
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
  const moment = saga.at(season)
  saga.store.put(
    routines,
    people.map(({ id, ...known }) => ({
      id,
      routine: usualYear(id, { ...livelihoodOf(moment, characterIn(moment.state, id)), ...known }),
    })),
  )
}

/** A newborn takes the first parent's language, and a routine in which to learn it. */
export const recordBirth = (
  saga: Saga,
  { name, parents, at: season = saga.info.current }: Parsed<'folk.birth'>,
): string => {
  const moment = saga.at(season)
  const random = seeded(saga.seed)
  const home = homeOf(moment, random)
  const language =
    parents.map((id) => livelihoodOf(moment, characterIn(moment.state, id)).language).find(Boolean) ??
    moment.rules.procedures.abilityFor(home.language)
  const sheet = SheetDraft.parse({
    age: 0,
    facts: { kind: 'child' },
    characteristics: characteristicsAround(moment.rules, random, {}, []),
  })
  const profile = Profile.parse({ name: name ?? freshName(random, home, 50, namesIn(moment)) })
  const id = addPerson(saga, profile, sheet, { season, phase: PHASE.opening })
  saga.record({ kind: 'birth', who: id, parents: [...new Set(parents)] }, { season })
  saga.store.put(routines, [
    {
      id,
      routine: usualYear(id, {
        age: 0,
        language,
        subjects: [],
        abilityCost: moment.rules.tables.abilityCost,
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
    for (const plan of store.read.select().from(plans).all())
      if (plan.season >= season) release(saga, plan, who)
    store.put(routines, [
      ...store.read
        .select()
        .from(routines)
        .all()
        .filter(({ id }) => id !== who)
        .map(({ id, routine }) => ({
          id,
          routine: routine.map((activity) => activity && leaving(activity, who)),
        })),
      { id: who, routine: retiredYear(who) },
    ])
  }
}
