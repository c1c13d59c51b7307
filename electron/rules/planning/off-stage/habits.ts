import { Activity } from '#shared/activities'
import { holdsSpell } from '#shared/book'
import { placeInYear } from '#shared/season'
import type { Random } from '#rules/engine/dice'
import { score } from '#rules/game/characters/scores'
import { type Character, kindOf, onStage } from '#rules/engine/state'
import type { QuickPlan } from '#rules/planning/goals/quick-plan'
import type { Agenda, ActivityDraft } from './agenda'
import { careerOf } from './career-block'
import { oneOf } from './random'
import { grouped } from '#shared/collections'
import { bestArts } from './older-magus'
import { type StudyChoice, lessons, type Scholar, STUDIES } from './studies'

/** How someone spends a season that nothing else claims. */
export interface Habits {
  /** The subjects that they care for, the favourite first. */
  favours: readonly string[]
  /** One is drawn each season. A kind of study that is listed twice is twice as likely. */
  usual: readonly StudyChoice[]
  /** Tried in order when the kind of study that was drawn comes to nothing. */
  otherwise: readonly StudyChoice[]
}

const LESSON_SEASON = 3

/** A magus of whom only the sheet is known sees to his Longevity Ritual, reads, and spends no vis on study. */
export const prudentHabits = (who: Character): Habits => ({
  favours: [...(careerOf(who)?.favours ?? bestArts(who, 4)), 'Magic Theory', 'Parma Magica'],
  usual: ['longevity'],
  otherwise: ['read', 'browse', 'invent', 'practice'],
})

export const unfinished = (who: Character, assistants: string[] = []): ActivityDraft[] =>
  [...who.projects.values()]
    .map(({ resume }) => Activity.parse(resume))
    .map((activity) => (activity.kind === 'invent' ? { ...activity, assistants } : activity))

/** Fills a season for the magi and apprentices who are still free in it. */
export const chooseStudies = (
  agenda: Agenda,
  habitsOf: (who: Character) => Habits,
  random: Random,
  plan: QuickPlan,
): void => {
  const { world } = agenda
  const { state, rules, season } = world
  const everyone = onStage(state)
  const shelves = grouped(
    [...state.books].filter(([, book]) => !holdsSpell(book)),
    ([, { subject }]) => subject,
  )
  const scholar = (who: Character, assistants: string[] = []): Scholar => ({
    world,
    who,
    assistants,
    plan,
    shelves,
    favours: habitsOf(who).favours,
  })
  const apprentices = everyone.filter((who) => kindOf(who) === 'apprentice')
  for (const who of everyone.filter((one) => kindOf(one) === 'magus' && agenda.free(one.id))) {
    const pupil = apprentices.find(({ id, facts }) => facts.master === who.id && agenda.free(id))
    if (pupil && placeInYear(season) === LESSON_SEASON && agenda.settle(lessons(scholar(pupil), who)))
      continue
    const assistants = pupil && score(rules, pupil, 'Magic Theory') > 0 ? [pupil.id] : []
    if (agenda.settle(unfinished(who, assistants))) continue
    const { usual, otherwise } = habitsOf(who)
    ;[oneOf(random, usual), ...otherwise].some((one) => agenda.settle(STUDIES[one](scholar(who, assistants))))
  }
  for (const who of apprentices.filter(({ id }) => agenda.free(id))) {
    const chores: ActivityDraft = { kind: 'work', who: who.id, shares: [{ subject: 'Magic Theory' }] }
    const latin: ActivityDraft = {
      kind: 'practice',
      who: who.id,
      shares: [{ subject: 'Latin' }],
      setting: 'natives',
    }
    const reading = placeInYear(season) % 2 ? [] : STUDIES.read(scholar(who))
    agenda.settle(score(rules, who, 'Latin') < 4 ? [latin] : [...reading, chores])
  }
}
