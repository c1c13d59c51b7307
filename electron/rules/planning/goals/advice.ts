import type { World } from '#rules/engine/ruleset'
import { characterIn, nameOf, pawnsIn } from '#rules/engine/state'
import { score, scoreAt } from '#rules/game/characters/scores'
import { isArt } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { sameData } from '#shared/same-data'
import type { Step } from '#shared/views/goals'
import { counted, listed } from '#shared/words'
import { isProven, type Route } from './search'
import type { Study } from './study'
import { preview, withXp } from './preview'
import type { Option, Problem } from './problem'

/** What stands in the way, in words. */

const startOf = ({ availability }: Problem): World => availability.at(availability.start).world

/** "the best summa stops at 10, there are 2 unread tractatus, and nobody is free to teach it" */
const sourcesOf = (problem: Problem, subject: string): string => {
  const { rules, state } = startOf(problem)
  const all = problem.options.filter((one) => one.subject === subject)
  const sound = all.filter(({ first }) => first.gain > 0)
  const best = (fits: (option: Option) => boolean): Option | undefined =>
    sound.filter(fits).sort((a, b) => b.first.below - a.first.below)[0]
  const levelOf = ({ first }: Option): string =>
    first.below < Infinity ? `stops at ${scoreAt(rules, subject, first.below)}` : 'has no level'
  const summa = best(({ activity, once }) => activity.kind === 'read' && once === undefined)
  const teacher = best(({ activity }) => 'pupils' in activity)
  const tractatus = new Set(sound.flatMap(({ once }) => once ?? [])).size
  const pawns = isArt(subject) ? pawnsIn(state, COVENANT, subject) + pawnsIn(state, problem.who, subject) : 0
  const refused = all
    .filter(
      ({ first, activity }) =>
        !first.gain &&
        activity.kind === 'read' &&
        first.below > (problem.start.xp[problem.subjects.indexOf(subject)] ?? 0),
    )
    .slice(0, 1)
    .flatMap(({ activity, seasons: [season = 0] }) =>
      preview(problem.asToday(season), activity).account.warnings.slice(0, 1),
    )
  const parts = [
    summa ? `the best summa ${levelOf(summa)}` : 'no summa can raise it',
    `there ${tractatus === 1 ? 'is' : 'are'} ${tractatus || 'no'} tractatus to read`,
    teacher
      ? `${nameOf(state, teacher.activity.who)}’s teaching ${levelOf(teacher)}`
      : 'nobody is free to teach it',
    ...(isArt(subject) ? [`the stores have ${pawns > 0 ? counted(pawns, 'pawn') : 'no vis'} of it`] : []),
  ]
  return [`${listed(parts)}.`, ...refused.map(({ text }) => text)].join(' ')
}

/** The most experience that each subject could be given. */
const highestXp = ({ problem, heuristic }: Route): number[] =>
  problem.subjects.map(
    (_, place) => heuristic.estimate.rates.curve(problem.start, place, Infinity).at(-1) ?? 0,
  )

export const whyNot = (route: Route): string => {
  const { problem, heuristic } = route
  const { availability, subjects, requirements, who, improvements } = problem
  const { rules } = startOf(problem)
  const xp = highestXp(route)
  const level = (subject: string, points: number): number => scoreAt(rules, subject, points)
  const reaches = (subject: string): number => level(subject, xp[subjects.indexOf(subject)] ?? 0)
  // What vis will give is only estimated.
  const only = (subject: string): string =>
    `${subject} reaches ${problem.options.some((one) => one.subject === subject && 'art' in one.activity) ? 'at best about' : 'only'} ${reaches(subject)}`
  const scores = [...requirements.minimums]
    .filter(([subject, floor]) => reaches(subject) < level(subject, floor))
    .map(([subject, floor]) => `${only(subject)} of ${level(subject, floor)}: ${sourcesOf(problem, subject)}`)
  const last = availability.at(availability.start + availability.horizon).world
  const grown = withXp(
    last,
    who,
    subjects.map((subject, place) => [subject, xp[place] ?? 0]),
  )
  const tasks = heuristic.estimate.workRates.flatMap((workRate, place) => {
    if (!workRate) return []
    const { title, total, arts } = workRate.task
    const hasTarget = Boolean(heuristic.estimate.endStates[place]?.length)
    const [{ xp: aimed = xp, lab = improvements.seasons.length } = {}] =
      heuristic.estimate.endStates[place] ?? []
    const tried = workRate.tried(aimed, lab, last)?.account
    const [warning] = tried?.warnings ?? []
    if (hasTarget) return warning ? `${title}: ${warning.text}` : []
    const best = total
      ? `It reaches only about ${total.of(grown, characterIn(grown.state, who))}.`
      : (warning?.text ?? `At best: ${tried?.lines.find((one) => one.who === who)?.details[0] ?? 'nothing'}.`)
    const stops = (arts ? [arts.technique, arts.form] : []).map(
      (art) => `${only(art)}: ${sourcesOf(problem, art)}`,
    )
    return [`${title} is out of reach. ${best}`, ...stops].join(' ')
  })
  const years = counted(availability.horizon / 4, 'year')
  const { vis } = availability.ambition.limits
  const reasons = scores.length ? scores : tasks
  if (reasons.length) return reasons.join(' ')
  const within = vis === undefined ? years : `${years} and ${counted(vis, 'pawn')} of vis`
  return `${isProven(route) ? 'There is no plan' : 'No plan was found'} within ${within}. The free seasons or the vis run short.`
}

/** The subjects that a plan gives its seasons to, the most first. */
export const studied = (problem: Problem, steps: readonly Pick<Step, 'activity'>[]): [string, number][] => {
  const studies = steps.flatMap(
    ({ activity }): Study | [] => problem.options.find((one) => sameData(one.activity, activity)) ?? [],
  )
  return problem.subjects
    .map((subject): [string, number] => [subject, studies.filter((one) => one.subject === subject).length])
    .filter(([, seasons]) => seasons)
    .sort(([, a], [, b]) => b - a)
}

const MOST_NAMED = 3

export const holdsBack = ({ problem, heuristic }: Route, steps: readonly Step[], end: World): string[] => {
  const having = (...statuses: Step['status'][]): Step[] =>
    steps.filter(({ status }) => statuses.includes(status))
  const { rules, state } = startOf(problem)
  const level = (world: World, subject: string): number =>
    score(rules, characterIn(world.state, problem.who), subject)
  const subjects = studied(problem, having('chosen', 'pinned', 'kept'))
    .slice(0, MOST_NAMED)
    .map(
      ([subject, seasons]) =>
        `${subject} takes ${counted(seasons, 'season')}, from ${level(startOf(problem), subject)} to ${level(end, subject)}: ${sourcesOf(problem, subject)}`,
    )
  const waits = having('waiting')
  const taken = problem.options
    .filter(({ first, seasons }) => first.gain && waits.some(({ season }) => !seasons.includes(season)))
    .map(({ activity }) =>
      activity.kind === 'read' ? end.state.books.get(activity.book)?.title : nameOf(state, activity.who),
    )
    .filter((name) => name !== undefined)
  const lacks = steps.length
    ? heuristic.lacks().map(({ art, pawns }) => `${counted(pawns, 'pawn')} of ${art}`)
    : []
  const [owed, kept] = [having('owed').length, having('kept').length]
  return [
    ...subjects,
    ...(lacks.length ? [`The work needs ${listed(lacks)} more than can be spared today.`] : []),
    ...(waits.length
      ? [
          `${counted(waits.length, 'season goes', 'seasons go')} on waiting for ${taken.length ? listed([...new Set(taken)].slice(0, MOST_NAMED)) : 'vis, a helper or a better time'}.`,
        ]
      : []),
    ...(owed ? [`${counted(owed, 'season is', 'seasons are')} owed elsewhere.`] : []),
    ...(kept ? [`${counted(kept, 'season was', 'seasons were')} already planned.`] : []),
  ]
}
