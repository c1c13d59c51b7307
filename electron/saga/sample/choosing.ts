import { textOf } from '#rules/game/books/writing'
import type { Random } from '#rules/engine/dice'
import type { QuickPlan } from '#rules/planning/goals/quick-plan'
import type { Agenda, ActivityDraft } from '#rules/planning/off-stage/agenda'
import { chooseStudies, type Habits, unfinished } from '#rules/planning/off-stage/habits'
import type { StudyChoice } from '#rules/planning/off-stage/studies'
import { ageAt, isGifted, score } from '#rules/game/characters/scores'
import { type Character, kindOf, onStage } from '#rules/engine/state'
import { placeInYear, yearOf } from '#shared/season'
import type { Person } from './person'

const [SUMMER, WINTER] = [1, 3]
const FALLBACKS: StudyChoice[] = ['read', 'studyVis', 'invent', 'extract', 'practice']

const DUTIES: Record<NonNullable<Person['duty']>, (who: Character, agenda: Agenda) => ActivityDraft[]> = {
  school(who, agenda) {
    const { state, rules, season } = agenda.world
    if (placeInYear(season) !== WINTER) return []
    const subject = yearOf(season) % 3 ? 'Latin' : 'Artes Liberales'
    const pupils = onStage(state)
      .filter(
        (child) => kindOf(child) === 'child' && (ageAt(child, season) ?? 0) >= 7 && agenda.free(child.id),
      )
      .filter((child) => score(rules, child, subject) < 3)
      .map(({ id }) => id)
    return pupils.length ? [{ kind: 'teach', who: who.id, subject, pupils, parma: true }] : []
  },
  drill(who, { world: { state, rules, season } }) {
    const subject = 'Single Weapon'
    return onStage(state)
      .filter((one) => placeInYear(season) === SUMMER && kindOf(one) === 'grog' && one !== who)
      .filter((one) => one.xp.has(subject))
      .sort((a, b) => score(rules, a, subject) - score(rules, b, subject))
      .map(({ id }) => ({ kind: 'train', who: who.id, subject, pupils: [id] }))
  },
  copy(who, { world: { state, season } }) {
    if (who.projects.size || placeInYear(season) !== 0) return unfinished(who)
    const copied = new Set([...state.books].flatMap(([id, book]) => (book.copyOf ? textOf(id, book) : [])))
    return [...state.books]
      .filter(([id, { kind, copyOf }]) => kind === 'summa' && !copyOf && !copied.has(id))
      .map(([id]) => ({ kind: 'copy', who: who.id, books: [id] }))
  },
}

/** Fills a season for everyone who has no routine, and for those whom a duty takes from theirs. */
export const choose = (
  agenda: Agenda,
  people: ReadonlyMap<string, Person>,
  random: Random,
  plan: QuickPlan,
): void => {
  const habitsOf = ({ id }: Character): Habits => {
    const { favours = [], usual = FALLBACKS } = people.get(id) ?? {}
    return { favours, usual, otherwise: FALLBACKS }
  }
  chooseStudies(agenda, habitsOf, random, plan)
  for (const who of onStage(agenda.world.state).filter(
    (one) => !isGifted(agenda.world.rules, one) && agenda.free(one.id),
  )) {
    const duty = people.get(who.id)?.duty
    if (duty) agenda.settle(DUTIES[duty](who, agenda))
  }
}
