import type { Activity } from '#shared/activities'
import type { Goal } from '#shared/apprenticeship'
import type { Book } from '#shared/book'
import { COVENANT } from '#shared/covenant'
import { bookClashes } from '#rules/game/seasons/clashes'
import { DiceRoller } from '#rules/engine/dice'
import { type Resolved, tryResolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import type { QuickPlan } from '#rules/planning/goals/quick-plan'
import { type Sources, studiesOf, type Study } from '../goals/study'

/** One season of an apprenticeship, as it stands before the apprentice's activity is chosen. */
export interface PupilSeason extends World {
  master: Character
  pupil: Character
  goal: Goal
  /** What the others do: their plans and their routines. */
  others: readonly Activity[]
  /** The other teachers who can spare the season. */
  tutors: readonly Character[]
  plan: QuickPlan
}

export interface Tried extends Resolved {
  activity: Activity
}

export const tryOut = (now: PupilSeason, activity: Activity): Tried => {
  const { state, rules, season, opens, others } = now
  const tried = tryResolve(activity, { state, rules, season, opens, id: 0, dice: new DiceRoller() })
  const rivals = others.filter(({ who }) => who !== activity.who)
  if (activity.kind === 'read' || activity.kind === 'invent')
    tried.account.warnings.push(...(bookClashes(now, [activity, ...rivals])[0] ?? []))
  return { ...tried, activity }
}

/** The season as the rules play it, if it earns no warning and wants nobody else's book. */
export const sound = (now: PupilSeason, activity: Activity): Tried | undefined => {
  const tried = tryOut(now, activity)
  return tried.account.warnings.length ? undefined : tried
}

export const bestOf = <One>(list: readonly One[], value: (one: One) => number): One | undefined =>
  list
    .map((one) => ({ one, worth: value(one) }))
    .filter(({ worth }) => worth > 0)
    .sort((a, b) => b.worth - a.worth)[0]?.one

/** The covenant's books and the pair's own. Another magus's are not the master's to hand out. */
export const booksFor = ({
  state,
  master,
  pupil,
}: Pick<PupilSeason, 'state' | 'master' | 'pupil'>): [string, Book][] =>
  [...state.books].filter(([, { owner = COVENANT }]) => [COVENANT, master.id, pupil.id].includes(owner))

/** A subject as the edition and her own sheet name it: Latin may be Speak Latin. */
const subjectName = ({ rules, pupil }: PupilSeason, subject: string): string =>
  rules.procedures.abilityFor(subject, pupil)

/** The ways to study a subject from these sources. */
export const studiesOn = (now: PupilSeason, subject: string, sources: Sources): Study[] =>
  studiesOf(now, now.pupil, [subjectName(now, subject)], sources)

export const practiceOn = (now: PupilSeason, subject: string): Activity => ({
  kind: 'practice',
  who: now.pupil.id,
  shares: [{ subject: subjectName(now, subject) }],
  setting: 'alone',
})

export const choresOn = (now: PupilSeason, subject: string): Activity => ({
  kind: 'work',
  who: now.pupil.id,
  shares: [{ subject: subjectName(now, subject) }],
})

/** The master's laboratory work of the season, with the apprentice at his side. */
export const assisting = ({ master, pupil, others }: PupilSeason): Activity[] =>
  others.flatMap((activity) =>
    activity.who === master.id && 'assistants' in activity
      ? { ...activity, assistants: [...activity.assistants, pupil.id] }
      : [],
  )
