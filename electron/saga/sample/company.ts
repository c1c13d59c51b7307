import { SCHOOL_AGE, usualYear, WORKING_AGE } from '#rules/planning/off-stage/routines'
import { type Character, kindOf, onStage, type State } from '#rules/engine/state'
import { ageAt } from '#rules/game/characters/scores'
import type { Routine } from '#shared/activities'
import { Profile } from '#shared/character'
import { OlderMagus } from '#shared/contract/off-stage'
import { PHASE, type Phase } from '#shared/entry'
import { Event } from '#shared/events'
import { type Season, yearOf } from '#shared/season'
import { addPerson } from '../handlers/people'
import { seasonHandlers } from '../handlers/seasons'
import { addOlderMagus } from '../off-stage/magi'
import type { Saga } from '../saga'
import { abilitiesOf, type Person, sheetFor } from './person'

const APPRENTICE_YEARS = 15

const yearFor = (who: string, person: Person, age: number): Routine => {
  const [trade, pastime = 'Pyrenees Lore', third] =
    person.facts.kind === 'child' ? [] : abilitiesOf(person).map(({ name }) => name)
  return usualYear(who, {
    age,
    language: 'Occitan',
    subjects: [trade, pastime, third === 'Occitan' ? pastime : third],
    pious: Boolean(person.personality?.Pious || person.traits?.includes('Priest')),
  })
}

/** The sample's people as they come, grow up and take to their routines. */
export class Company {
  readonly people = new Map<string, Person>()

  constructor(private readonly saga: Saga) {}

  join(person: Person, season: Season, phase: Phase = PHASE.opening): void {
    if (person.older)
      return void addOlderMagus(this.saga, Profile.parse(person), OlderMagus.parse(person.older), season)
    const id = addPerson(this.saga, Profile.parse(person), sheetFor(person), { season, phase })
    this.people.set(id, person)
    if (person.sigil) this.saga.setUndated('sigils', id, person.sigil)
    if (person.parents) {
      const parents = [...this.people]
        .filter(([, { name }]) => person.parents?.includes(name))
        .map(([parent]) => parent)
      this.saga.record({ kind: 'birth', who: id, parents }, { season, phase })
    }
    if (person.facts.kind !== 'magus') this.setRoutine(id, person.age)
  }

  /** What a new year changes: children grow, apprentices pass their Gauntlet, spent rituals are renewed. */
  newYear(state: State, season: Season): void {
    const change = (who: Character, set: Person['facts'], reason: string): void =>
      void this.saga.record(Event.parse({ kind: 'sheet', who: who.id, set, reason }), { season })
    for (const who of onStage(state)) {
      const age = ageAt(who, season) ?? 0
      if (kindOf(who) === 'child' && [SCHOOL_AGE, WORKING_AGE].includes(age)) this.setRoutine(who.id, age)
      if (kindOf(who) === 'child' && age === WORKING_AGE)
        change(who, { kind: 'grog', role: 'Servant' }, 'Comes of age')
      if (kindOf(who) === 'apprentice' && yearOf(season) - yearOf(who.since) > APPRENTICE_YEARS) {
        const house = state.characters.get(who.facts.master ?? '')?.facts.house
        change(who, { kind: 'magus', house }, 'Passes the Gauntlet')
      }
      if (who.facts.ritualSpentIn === yearOf(season) - 1)
        change(who, { longevity: this.people.get(who.id)?.facts.longevity ?? 9 }, 'Longevity Ritual renewed')
    }
  }

  /** Those who study magic choose each season afresh. */
  dropRoutine(id: string): void {
    seasonHandlers['seasons.setRoutine'](this.saga, { people: [id], routine: null })
  }

  private setRoutine(id: string, age: number): void {
    const person = this.people.get(id)
    if (!person) return
    const routine = yearFor(id, person, age)
    seasonHandlers['seasons.setRoutine'](this.saga, { people: [id], routine })
  }
}
