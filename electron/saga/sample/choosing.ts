import { textOf } from '#rules/books'
import type { Random } from '#rules/dice'
import { ageAt, isGifted, score } from '#rules/scores'
import { type Character, kindOf, onStage } from '#rules/state'
import { Activity } from '#shared/activities'
import { placeInYear, yearOf } from '#shared/season'
import type { Agenda, Idea } from './agenda'
import type { Bent, Person } from './person'
import { oneOf } from './strangers'
import { lessons, type Scholar, STUDIES } from './studies'

const [SUMMER, WINTER] = [1, 3]
const FALLBACKS: Bent[] = ['read', 'studyVis', 'invent', 'extract', 'practice']

const unfinished = (who: Character, assistants: string[] = []): Idea[] =>
  [...who.projects.values()]
    .map(({ resume }) => Activity.parse(resume))
    .map((activity) => (activity.kind === 'invent' ? { ...activity, assistants } : activity))

const DUTIES: Record<NonNullable<Person['duty']>, (who: Character, agenda: Agenda) => Idea[]> = {
  school(who, agenda) {
    const { state, rules, season } = agenda.moment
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
  drill(who, { moment: { state, rules, season } }) {
    const subject = 'Single Weapon'
    return onStage(state)
      .filter((one) => placeInYear(season) === SUMMER && kindOf(one) === 'grog' && one !== who)
      .filter((one) => one.xp.has(subject))
      .sort((a, b) => score(rules, a, subject) - score(rules, b, subject))
      .map(({ id }) => ({ kind: 'train', who: who.id, subject, pupils: [id] }))
  },
  copy(who, { moment: { state, season } }) {
    if (who.projects.size || placeInYear(season) !== 0) return unfinished(who)
    const copied = new Set([...state.books].flatMap(([id, book]) => (book.copyOf ? textOf(id, book) : [])))
    return [...state.books]
      .filter(([id, { kind, copyOf }]) => kind === 'summa' && !copyOf && !copied.has(id))
      .map(([id]) => ({ kind: 'copy', who: who.id, books: [id] }))
  },
}

/** Fills a season for everyone who has no routine, and for those whom a duty takes from theirs. */
export const choose = (agenda: Agenda, people: ReadonlyMap<string, Person>, random: Random): void => {
  const { moment } = agenda
  const { state, rules, season } = moment
  const everyone = onStage(state)
  const scholar = (who: Character, assistants: string[] = []): Scholar => ({
    moment,
    who,
    assistants,
    favours: people.get(who.id)?.favours ?? [],
  })
  const apprentices = everyone.filter((who) => kindOf(who) === 'apprentice')
  for (const who of everyone.filter((one) => kindOf(one) === 'magus' && agenda.free(one.id))) {
    const pupil = apprentices.find(({ id, facts }) => facts.master === who.id && agenda.free(id))
    if (pupil && placeInYear(season) === WINTER && agenda.settle(lessons(scholar(pupil), who))) continue
    const assistants = pupil && score(rules, pupil, 'Magic Theory') > 0 ? [pupil.id] : []
    if (agenda.settle(unfinished(who, assistants))) continue
    const bent = oneOf(random, people.get(who.id)?.bents ?? FALLBACKS)
    ;[bent, ...FALLBACKS].some((one) => agenda.settle(STUDIES[one](scholar(who, assistants))))
  }
  for (const who of apprentices.filter(({ id }) => agenda.free(id))) {
    const chores: Idea = { kind: 'work', who: who.id, shares: [{ subject: 'Magic Theory' }] }
    const latin: Idea = { kind: 'practice', who: who.id, shares: [{ subject: 'Latin' }], setting: 'natives' }
    const reading = placeInYear(season) % 2 ? [] : STUDIES.read(scholar(who))
    agenda.settle(score(rules, who, 'Latin') < 4 ? [latin] : [...reading, chores])
  }
  for (const who of everyone.filter((one) => !isGifted(one) && agenda.free(one.id))) {
    const duty = people.get(who.id)?.duty
    if (duty) agenda.settle(DUTIES[duty](who, agenda))
  }
}
