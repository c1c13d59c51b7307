import { isLivingLanguage } from '#rules/catalogue/abilities'
import { type Character, characterIn, isAlive, kindOf } from '#rules/engine/state'
import { wholeSheetOf } from '#rules/game/sheets/totals'
import { careerBlock, careerOf } from '#rules/planning/off-stage/career-block'
import { changesBetween } from '#rules/planning/off-stage/changes'
import { newcomers } from '#rules/planning/off-stage/covenfolk'
import { Profile } from '#shared/character'
import type { offstage } from '#shared/contract/off-stage'
import { PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { yearOf } from '#shared/season'
import { counted } from '#shared/words'
import { isTouchedIn } from '../edits/sheets'
import { ageOffStage } from '../off-stage/aging'
import { admit, giveUsualRoutines, recordBirth, retire } from '../off-stage/folk'
import { addOlderMagus, afterYears, catchingUp, magusChange } from '../off-stage/magi'
import { passingFor, playUpTo } from '../off-stage/passing'
import type { Saga } from '../saga'
import { done, type Handlers } from './handler'

const ABILITIES_SHOWN = 4

const named = (saga: Saga, people: readonly string[]): string =>
  people.length > 1
    ? counted(people.length, 'person', 'people')
    : people.map((id) => saga.profile(id).name).join()

/** Off stage, a magus goes on studying. Anyone else only grows older. */
const onlyAges = (who: Character): boolean =>
  kindOf(who) !== 'magus' && isAlive(who) && Boolean(who.facts.offStage)

export const offstageHandlers: Handlers<typeof offstage> = {
  'npc.preview': (saga, { name, magus, at }) => {
    const world = saga.at(at, PHASE.opening)
    const { change, items, warnings } = magusChange(world, name, magus, 'new')
    world.state.names = new Map(world.state.names).set(change.who, { name })
    const who = afterYears(world, { change, items })
    return {
      sheet: wholeSheetOf(world, who, Profile.parse({ name })),
      career: careerBlock(world, who),
      warnings,
    }
  },
  'npc.add': (saga, { name, magus, at = saga.info.current }) => ({
    label: `add ${name}`,
    value: addOlderMagus(saga, Profile.parse({ name }), magus, at),
  }),
  'npc.behind': (saga, { id, seed, at }) => {
    const world = saga.at(at)
    const before = structuredClone(characterIn(world.state, id))
    if (onlyAges(before))
      return saga.rehearse(() => {
        const years = ageOffStage(saga, id, world.season, seed)
        const after = characterIn(saga.at(at).state, id)
        const { died, fate } = after.facts
        const death = died === undefined ? [] : [`Dies in ${saga.label(died)}${fate ? ` of ${fate}` : ''}`]
        return { years, changes: [...changesBetween(world.rules, before, after), ...death] }
      })
    const { years, lived } = catchingUp(saga, world, id, seed)
    if (!lived) return { years, changes: [] }
    const after = afterYears(world, lived)
    const works = careerOf(after)?.works.slice(careerOf(before)?.works.length) ?? []
    const told = works.filter(({ kind }) => kind !== 'longevity').map(({ year, what }) => `${year}: ${what}`)
    return { years, changes: [...changesBetween(world.rules, before, after), ...told] }
  },
  'npc.catchUp': (saga, { id, seed, at: season = saga.info.current }) => {
    const { name } = saga.profile(id)
    if (onlyAges(characterIn(saga.at(season).state, id))) {
      if (!ageOffStage(saga, id, season, seed)) throw new Refusal(`${name} is up to date.`)
      return done(`bring ${name} up to date`)
    }
    const { lived } = catchingUp(saga, saga.at(season), id, seed)
    if (!lived) throw new Refusal(`${name} is up to date.`)
    // The years were worked out from the end of the season, so they follow whatever has touched him in it.
    const late = isTouchedIn(saga, id, season)
    for (const input of [lived.change, ...lived.items])
      saga.record(input, { season, phase: late ? PHASE.closing : PHASE.opening })
    return done(`bring ${name} up to date`)
  },
  'folk.preview': (saga, asked) => {
    const world = saga.at(asked.at)
    return newcomers(world, asked).map(({ name, sheet: { facts, scores, traits } }) => ({
      name,
      role: facts.role ?? 'Child',
      age: yearOf(world.season) - (facts.born ?? 0),
      abilities: scores
        .filter((one) => !isLivingLanguage(one.name))
        .sort((a, b) => b.score - a.score)
        .slice(0, ABILITIES_SHOWN)
        .map((one) => `${one.name} ${one.score}`)
        .join(', '),
      traits: traits.flatMap((one) => (one.size === 'free' ? [] : one.name)).join(', '),
    }))
  },
  'folk.add': (saga, asked) => {
    const { at = saga.info.current } = asked
    const people = newcomers(saga.at(at), asked).map((one) => ({
      id: admit(saga, one, at),
      subjects: one.subjects,
    }))
    if (asked.routines) giveUsualRoutines(saga, people, at)
    const ids = people.map(({ id }) => id)
    return { label: `add ${named(saga, ids)}`, value: { ids } }
  },
  'folk.birth': (saga, birth) => {
    const id = recordBirth(saga, birth)
    return { label: `record ${saga.profile(id).name}’s birth`, value: { id } }
  },
  'folk.retire': (saga, retiring) => {
    retire(saga, retiring)
    return done(`retire ${named(saga, retiring.people)}`)
  },
  'folk.usualRoutines': (saga, { people, at }) => {
    giveUsualRoutines(
      saga,
      people.map((id) => ({ id })),
      at,
    )
    return done(`set the routine of ${named(saga, people)}`)
  },
  'years.work': (saga, asked) => {
    const passing = passingFor(saga, asked)
    playUpTo(saga, passing, passing.yearsDone + 1)
    return { yearsDone: passing.yearsDone, result: passing.finished ? passing.result() : null }
  },
  'years.pass': (saga, asked) => {
    const passing = passingFor(saga, asked)
    playUpTo(saga, passing, asked.years)
    const value = passing.result()
    passing.commit()
    return { label: `let ${counted(asked.years, 'year')} pass`, value }
  },
}
