import { DiceRoller } from '#rules/engine/dice'
import { peopleIn } from '#rules/engine/participants'
import { tryResolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { apply, fork } from '#rules/engine/state'
import type { Due } from '#rules/game/seasons/due'
import { daysLostIn, timeAway } from '#rules/game/stories/lost-time'
import type { Activity } from '#shared/activities'
import type { Parsed } from '#shared/contract/index'
import type { Explanation } from '#shared/entry'
import { sameData } from '#shared/same-data'
import type { Part } from '#shared/topics/stories'
import type { Prospect } from '#shared/views/stories'
import { dueIn, playedIn } from '../bookings'
import { Run } from '../run'
import type { Saga } from '../saga'
import { displacedBy } from './displaced'
import { adventureOf, rivalFor, taleIn } from './story-parts'

/** All that people are down for in a season: what is played, and while it is open, plans and routines. */
const agendaOf = (saga: Saga, { state, season }: World, besides: readonly number[]): Due[] => {
  const played = playedIn(saga, season)
    .filter(({ id }) => !besides.includes(id))
    .map(({ id, input, dice }) => ({ id, activity: input, dice }))
  if (season < saga.info.current) return played
  const activities = played.map(({ activity }) => activity)
  return [...played, ...dueIn(saga, state, season, activities)]
}

/** What each who went on a story could make of the season, for its form. */
export const prospectsOf = (
  saga: Saga,
  { tale, at, replaces, to }: Parsed<'story.prospects'>,
): Prospect[] => {
  const before = replaces === undefined ? undefined : taleIn(saga, replaces)
  const season = (before ? (to ?? before.season) : at) ?? saga.info.current
  const id = replaces ?? saga.info.nextId
  const opened = new Run(saga).opening(season)
  const agenda = [
    ...displacedBy(saga, id).flatMap(({ booking }) => (booking.season === season ? booking : [])),
    ...agendaOf(saga, opened, before?.input.booked ?? []),
  ]
  const losing = (days: (part: Part) => number): World => {
    const state = fork(opened.state)
    apply(state, season, [
      ...(before?.people ?? []).map((who) => timeAway(id, season, who, 0)),
      ...tale.party.map((part) => timeAway(id, season, part.who, days(part))),
    ])
    return saga.world(state, season)
  }
  const [calm, disturbed] = [losing(() => 0), losing(daysLostIn)]
  const accountOf = (world: World, activity: Activity, dice = {}): Explanation =>
    tryResolve(activity, { ...world, id: 0, dice: new DiceRoller(dice) }).account
  return tale.party.map((part) => {
    const { who, takes } = part
    const lineIn = (account?: Explanation): Prospect['study'] =>
      account?.lines.find((line) => line.who === who) ?? null
    const [adventure] = adventureOf('Adventure', tale.quality, [part]).map((one) => accountOf(calm, one))
    const work = agenda.find(({ activity }) => peopleIn(activity).includes(who))
    const [whole, study] = [calm, disturbed].map(
      (world) => work && accountOf(world, work.activity, work.dice),
    )
    const rival = takes === 'adventure' && rivalFor(saga, { id, season }, who)
    return {
      who,
      adventure: lineIn(adventure),
      study: lineIn(study),
      undisturbed: sameData(lineIn(whole), lineIn(study)) ? null : lineIn(whole),
      warnings: [
        ...((takes === 'adventure' ? adventure : study)?.warnings ?? [])
          .filter((warning) => (warning.who ?? who) === who)
          .map(({ text }) => text),
        ...(rival
          ? [`A season gives adventure experience once. This season’s is also in “${rival.input.title}”.`]
          : []),
      ],
    }
  })
}
