import { peopleIn } from '#rules/engine/participants'
import { characterIn } from '#rules/engine/state'
import { changesDue } from '#rules/game/apprentices/childhood'
import { amended, apprenticeshipOf, gauntletDue } from '#rules/game/apprentices/record'
import { isApprentice } from '#rules/game/characters/scores'
import { asGains, changeTo, draftOf } from '#rules/game/characters/sheet-draft'
import { planCurriculum } from '#rules/planning/curriculum/planner'
import { type Input, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { ApprenticeDraft } from '#shared/views/apprentices'
import { counted } from '#shared/words'
import { bookingsIn, release } from '../bookings'
import { PassingYears } from '../off-stage/passing'
import type { Saga } from '../saga'
import { wizardInputOf } from './wizard-input'
import { begin } from './wizard'

/** The draft that plans the rest of an apprenticeship under way, for the goal that it has. */
export const replanning = (saga: Saga, id: string): ApprenticeDraft => {
  const { goal, pattern, teachers, from = 0 } = saga.undated('courses').get(id) ?? {}
  const season = Math.max(from, saga.info.current)
  const { facts } = characterIn(saga.at(season).state, id)
  const opening = bookingsIn(saga, season).find(
    ({ activity }) => activity.kind === 'openArts' && activity.pupils.includes(id),
  )?.activity
  return ApprenticeDraft.parse({
    step: 'curriculum',
    pupil: id,
    master: facts.master ?? opening?.who,
    powers: opening?.kind === 'openArts' ? opening.powers : [],
    from: season,
    goal,
    pattern,
    teachers,
  })
}

/** Takes back the plans that the wizard made for the seasons after an apprenticeship has ended. */
export const dropCourse = (saga: Saga, id: string, after: Season): void => {
  const planned = Object.keys(saga.undated('courses').get(id)?.proposed ?? {}).map(Number)
  for (const season of planned.filter((one) => one > after && one >= saga.info.current))
    for (const booking of bookingsIn(saga, season))
      if (!saga.journal.head(booking.id) && peopleIn(booking.activity).includes(id))
        release(saga, booking, id)
}

const warningsOf = (saga: Saga, input: Input, season: Season): string[] =>
  saga.record(input, { season, phase: PHASE.closing }).account.warnings.map(({ text }) => text)

/** The saga goes on to the Gauntlet, on everyone's plans and routines. */
export const liveThrough = (saga: Saga, who: string, seed: string): string[] => {
  const { id, curriculum, warnings } = begin(saga, replanning(saga, who))
  const years = Math.ceil((curriculum.gauntlet + 1 - saga.info.current) / 4)
  const passing = new PassingYears(saga, { years, seed })
  while (passing.yearsDone < years) passing.playYear()
  const deaths = passing.result().people.flatMap(({ name, death }) => (death ? `${name}: ${death}.` : []))
  passing.commit()
  const last = Math.max(saga.info.current - 1, curriculum.gauntlet)
  const pupil = characterIn(saga.at(last).state, id)
  return [
    ...warnings,
    ...deaths,
    ...(isApprentice(pupil) ? warningsOf(saga, { kind: 'gauntlet', who, result: 'passed' }, last) : []),
  ]
}

/** The curriculum is played, and its years are put behind her: she is that much older, and the saga's date stays. */
export const finishOffStage = (saga: Saga, who: string): string[] => {
  const now = saga.at()
  const { season, rules } = now
  const was = characterIn(now.state, who)
  if (!isApprentice(was)) throw new Refusal(`${was.name} is not an apprentice in ${saga.label(season)}.`)
  const { request, world } = wizardInputOf(saga, replanning(saga, who))
  const { curriculum, end } = planCurriculum(request, world)
  const years = Math.max(0, Math.ceil((gauntletDue(rules, was) - season) / 4))
  const { scores, spells, traits, warping } = draftOf(end, end.pupil)
  const born = was.facts.born === undefined ? undefined : was.facts.born - years
  const sheet = {
    ...draftOf(now, was),
    apparentAge: undefined,
    facts: { ...was.facts, born },
    scores,
    spells,
    traits,
    warping,
  }
  const change = changeTo(now, was, sheet)
  const record = apprenticeshipOf(was)
  const earlier = (one: Season): Season => Math.max(4, one - 4 * years)
  const puts = [
    ...change.puts,
    amended(was, { began: earlier(record.began), failed: record.failed.map(earlier) }),
  ]
  warningsOf(
    saga,
    {
      ...asGains(was, { ...change, puts }),
      reason: `${counted(years, 'year')} of apprenticeship, off stage`,
    },
    season,
  )
  for (const { season: one } of curriculum.seasons)
    for (const booking of bookingsIn(saga, one))
      if (!saga.journal.head(booking.id)) release(saga, booking, who)
  const grown = changesDue(now, characterIn(saga.at().state, who)).length > 0
  return [
    ...curriculum.shortfalls,
    ...(grown ? warningsOf(saga, { kind: 'matures', who }, season) : []),
    ...warningsOf(saga, { kind: 'gauntlet', who, result: 'passed' }, season),
  ]
}
