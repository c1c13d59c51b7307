import { peopleIn } from '#rules/engine/participants'
import { count, nameOf } from '#rules/engine/state'
import { openingOf } from '#rules/game/apprentices/opening'
import { modesUnder } from '#rules/game/apprentices/training'
import { titleOf } from '#rules/game/characters/roster'
import { ageAt, artsOpened, characteristic, score } from '#rules/game/characters/scores'
import { alternatives } from '#rules/planning/curriculum/alternatives'
import { planCurriculum, pupilSeasonAt } from '#rules/planning/curriculum/planner'
import { Activity } from '#shared/activities'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, Profile } from '#shared/character'
import type { Value } from '#shared/contract/index'
import type { Dice } from '#shared/dice'
import { PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import type { ApprenticeDraft, Lesson, WizardView } from '#shared/views/apprentices'
import { book, bookingsIn, release } from '../bookings'
import { addPerson } from '../handlers/people'
import { setRoutine } from '../routines'
import type { Saga } from '../saga'
import { couldTutor, NEWCOMER, type WizardInput, wizardInputOf } from './wizard-input'

/** The plans that the search and the opening would take the place of. */
const displaced = (saga: Saga, { request, searches, pupil, world }: WizardInput): string[] =>
  [...searches.map(({ season }) => season), ...(artsOpened(pupil) ? [] : [request.from])].flatMap((season) =>
    bookingsIn(saga, season)
      .flatMap(({ activity }) => peopleIn(activity))
      .filter((who) => who === request.master || who === request.pupil)
      .map((who) => `This takes the place of ${nameOf(world.state, who)}’s plan for ${saga.label(season)}.`),
  )

export const wizardView = (saga: Saga, draft: ApprenticeDraft): WizardView => {
  const wizard = wizardInputOf(saga, draft)
  const { request, world, master, pupil, searches } = wizard
  return {
    master: master.name,
    pupil: pupil.name,
    age: ageAt(pupil, request.from),
    characteristics: CHARACTERISTICS.map((name) => ({
      name: CHARACTERISTIC_NAMES[name],
      now: characteristic(world, pupil, name).value,
      grown: count(pupil, name),
    })),
    begins: request.from,
    searches: searches.map(({ activity, dice, ...search }) => search),
    opening: artsOpened(pupil) ? null : openingOf(world, master, pupil, draft),
    goals: Object.entries(modesUnder(world.rules)).map(([mode, { title, line, goal }]) => ({
      title,
      line,
      goal: { mode, ...goal(world, master, pupil) },
    })),
    teachers: couldTutor(world, master, pupil).map((who) => ({
      id: who.id,
      name: who.name,
      detail: `${titleOf(who)}, Teaching ${score(world.rules, who, 'Teaching')}`,
      chosen: request.teachers.includes(who.id),
    })),
    warnings: displaced(saga, wizard),
    curriculum: draft.step === 'curriculum' ? planCurriculum(request, world).curriculum : null,
  }
}

export const optionsFor = (saga: Saga, draft: ApprenticeDraft, wanted: Season): Lesson[] => {
  const { request, world } = wizardInputOf(saga, draft)
  if (wanted < request.from || wanted > request.gauntlet)
    throw new Refusal(`${saga.label(wanted)} is not a season of the curriculum.`)
  const simulation = request.simulation()
  for (const { season, activity } of planCurriculum(request, world).curriculum.seasons) {
    if (season === wanted) break
    simulation.open(season)
    simulation.play(activity)
  }
  return alternatives(pupilSeasonAt(request, simulation, wanted))
}

/** Books a season for all who take part, in place of what they had. Work that the apprentice joins keeps its dice. */
const settle = (saga: Saga, season: Season, activity: Activity, dice: Dice = {}): void => {
  const bookings = bookingsIn(saga, season)
  if (bookings.some((one) => sameData(one.activity, activity))) return
  const joined = bookings.find(
    (one) =>
      'assistants' in activity && one.activity.kind === activity.kind && one.activity.who === activity.who,
  )
  for (const who of peopleIn(activity))
    for (const booking of bookingsIn(saga, season)) if (booking.id !== joined?.id) release(saga, booking, who)
  const id = joined?.id ?? saga.takeIds()
  // What the wizard has already decided is entered at once if its season has come.
  if (season === saga.info.current && (activity.kind === 'openArts' || activity.kind === 'seekApprentice'))
    saga.record(activity, { season, id, dice })
  else book(saga, { id, season, activity, dice: joined?.dice ?? dice })
}

export const begin = (saga: Saga, draft: ApprenticeDraft): Value<'apprentices.begin'> => {
  const wizard = wizardInputOf(saga, draft)
  const { request, world, pupil, sheet, searches, events } = wizard
  if (searches.at(-1)?.found === false)
    throw new Refusal('The search has found nobody. Search another season, or choose a child in another way.')
  if (sheet && !draft.child.name) throw new Refusal('Give the child a name, in the first step.')
  const { curriculum } = planCurriculum(request, world)
  const warnings = [
    ...displaced(saga, wizard),
    ...curriculum.seasons.flatMap((one) => one.warnings),
    ...curriculum.warnings,
    ...curriculum.shortfalls,
  ]

  for (const { season, activity, dice } of searches) settle(saga, season, activity, dice)
  const id = sheet
    ? addPerson(saga, Profile.parse(pupil), sheet, { season: request.from, phase: PHASE.opening })
    : pupil.id
  const named = <Input>(input: Input): Input =>
    JSON.parse(JSON.stringify(input), (key, value: unknown) =>
      value === NEWCOMER && /^(who|\d+)$/.test(key) ? id : value,
    )
  for (const { season, input } of events) saga.record(named(input), { season })
  const seasons = curriculum.seasons.map((one) => ({ ...one, activity: Activity.parse(named(one.activity)) }))
  for (const { season, activity } of seasons) settle(saga, season, activity)
  setRoutine(saga, id, null)
  saga.setUndated('courses', id, {
    goal: request.goal,
    pattern: draft.pattern,
    teachers: draft.teachers,
    from: request.from,
    proposed: Object.fromEntries(
      seasons.flatMap(({ season, activity, fixed }) => (fixed ? [] : [[season, activity]])),
    ),
  })
  return {
    id,
    begins: request.from,
    curriculum: { ...curriculum, seasons },
    warnings: [...new Set(warnings)],
  }
}
