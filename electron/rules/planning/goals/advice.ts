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
import { preview, withXp } from './trying'
import type { Option, Venture } from './venture'

/** What stands in the way, in words. */

const startOf = ({ setting }: Venture): World => setting.at(setting.start).world

/** "the best summa stops at 10, there are 2 unread tractatus, and nobody is free to teach it" */
const sourcesOf = (venture: Venture, subject: string): string => {
  const { rules, state } = startOf(venture)
  const all = venture.options.filter((one) => one.subject === subject)
  const sound = all.filter(({ first }) => first.gain > 0)
  const best = (fits: (option: Option) => boolean): Option | undefined =>
    sound.filter(fits).sort((a, b) => b.first.below - a.first.below)[0]
  const levelOf = ({ first }: Option): string =>
    first.below < Infinity ? `stops at ${scoreAt(rules, subject, first.below)}` : 'has no level'
  const summa = best(({ activity, once }) => activity.kind === 'read' && once === undefined)
  const teacher = best(({ activity }) => 'pupils' in activity)
  const tractatus = new Set(sound.flatMap(({ once }) => once ?? [])).size
  const pawns = isArt(subject) ? pawnsIn(state, COVENANT, subject) + pawnsIn(state, venture.who, subject) : 0
  const refused = all
    .filter(
      ({ first, activity }) =>
        !first.gain &&
        activity.kind === 'read' &&
        first.below > (venture.start.xp[venture.subjects.indexOf(subject)] ?? 0),
    )
    .slice(0, 1)
    .flatMap(({ activity, seasons: [season = 0] }) =>
      preview(venture.asToday(season), activity).account.warnings.slice(0, 1),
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
const utmost = ({ venture, guide }: Route): number[] =>
  venture.subjects.map((_, place) => guide.estimate.rates.rungs(venture.start, place, Infinity).at(-1) ?? 0)

export const whyNot = (route: Route): string => {
  const { venture, guide } = route
  const { setting, subjects, wants, who, improvements } = venture
  const { rules } = startOf(venture)
  const xp = utmost(route)
  const level = (subject: string, points: number): number => scoreAt(rules, subject, points)
  const reaches = (subject: string): number => level(subject, xp[subjects.indexOf(subject)] ?? 0)
  // What vis will give is only estimated.
  const only = (subject: string): string =>
    `${subject} reaches ${venture.options.some((one) => one.subject === subject && 'art' in one.activity) ? 'at best about' : 'only'} ${reaches(subject)}`
  const scores = [...wants.floors]
    .filter(([subject, floor]) => reaches(subject) < level(subject, floor))
    .map(([subject, floor]) => `${only(subject)} of ${level(subject, floor)}: ${sourcesOf(venture, subject)}`)
  const last = setting.at(setting.start + setting.horizon).world
  const grown = withXp(
    last,
    who,
    subjects.map((subject, place) => [subject, xp[place] ?? 0]),
  )
  const tasks = guide.estimate.gauges.flatMap((gauge, place) => {
    if (!gauge) return []
    const { title, total, arts } = gauge.task
    const hasTarget = Boolean(guide.estimate.schemes[place]?.length)
    const [{ xp: aimed = xp, lab = improvements.seasons.length } = {}] = guide.estimate.schemes[place] ?? []
    const tried = gauge.tried(aimed, lab, last)?.account
    const [warning] = tried?.warnings ?? []
    if (hasTarget) return warning ? `${title}: ${warning.text}` : []
    const best = total
      ? `It reaches only about ${total.of(grown, characterIn(grown.state, who))}.`
      : (warning?.text ?? `At best: ${tried?.lines.find((one) => one.who === who)?.details[0] ?? 'nothing'}.`)
    const stops = (arts ? [arts.technique, arts.form] : []).map(
      (art) => `${only(art)}: ${sourcesOf(venture, art)}`,
    )
    return [`${title} is out of reach. ${best}`, ...stops].join(' ')
  })
  const years = counted(setting.horizon / 4, 'year')
  const { vis } = setting.ambition.limits
  const reasons = scores.length ? scores : tasks
  if (reasons.length) return reasons.join(' ')
  const within = vis === undefined ? years : `${years} and ${counted(vis, 'pawn')} of vis`
  return `${isProven(route) ? 'There is no plan' : 'No plan was found'} within ${within}. The free seasons or the vis run short.`
}

/** The subjects that a plan gives its seasons to, the most first. */
export const studied = (venture: Venture, steps: readonly Pick<Step, 'activity'>[]): [string, number][] => {
  const studies = steps.flatMap(
    ({ activity }): Study | [] => venture.options.find((one) => sameData(one.activity, activity)) ?? [],
  )
  return venture.subjects
    .map((subject): [string, number] => [subject, studies.filter((one) => one.subject === subject).length])
    .filter(([, seasons]) => seasons)
    .sort(([, a], [, b]) => b - a)
}

const MOST_TOLD = 3

export const holdsBack = ({ venture, guide }: Route, steps: readonly Step[], end: World): string[] => {
  const having = (...statuses: Step['status'][]): Step[] =>
    steps.filter(({ status }) => statuses.includes(status))
  const { rules, state } = startOf(venture)
  const level = (world: World, subject: string): number =>
    score(rules, characterIn(world.state, venture.who), subject)
  const subjects = studied(venture, having('chosen', 'pinned', 'kept'))
    .slice(0, MOST_TOLD)
    .map(
      ([subject, seasons]) =>
        `${subject} takes ${counted(seasons, 'season')}, from ${level(startOf(venture), subject)} to ${level(end, subject)}: ${sourcesOf(venture, subject)}`,
    )
  const waits = having('waiting')
  const taken = venture.options
    .filter(({ first, seasons }) => first.gain && waits.some(({ season }) => !seasons.includes(season)))
    .map(({ activity }) =>
      activity.kind === 'read' ? end.state.books.get(activity.book)?.title : nameOf(state, activity.who),
    )
    .filter((name) => name !== undefined)
  const lacks = steps.length
    ? guide.lacks().map(({ art, pawns }) => `${counted(pawns, 'pawn')} of ${art}`)
    : []
  const [owed, kept] = [having('owed').length, having('kept').length]
  return [
    ...subjects,
    ...(lacks.length ? [`The work needs ${listed(lacks)} more than can be spared today.`] : []),
    ...(waits.length
      ? [
          `${counted(waits.length, 'season goes', 'seasons go')} on waiting for ${taken.length ? listed([...new Set(taken)].slice(0, MOST_TOLD)) : 'vis, a helper or a better time'}.`,
        ]
      : []),
    ...(owed ? [`${counted(owed, 'season is', 'seasons are')} owed elsewhere.`] : []),
    ...(kept ? [`${counted(kept, 'season was', 'seasons were')} already planned.`] : []),
  ]
}
