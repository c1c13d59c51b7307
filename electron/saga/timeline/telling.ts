import { plans } from '#db/schema'
import { DiceRoller } from '#rules/engine/dice'
import { peopleIn } from '#rules/engine/participants'
import { tryResolve } from '#rules/engine/resolve'
import { isOwnWork, withTimeLost } from '#rules/game/stories/lost-time'
import type { Activity } from '#shared/activities'
import type { Parsed } from '#shared/contract/index'
import { type Entry, type Explanation, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import type { Part, Tale } from '#shared/topics/stories'
import type { Prospect } from '#shared/views/stories'
import { book, bookingsIn, type Due, dueIn, playedIn, release } from '../bookings'
import { entryIn } from '../mending/amend'
import { Run } from '../run'
import type { Saga } from '../saga'

/** A story is one entry, and it also changes the season of each who went. That part is done here. */

export const taleIn = (saga: Saga, id: number): Entry & { input: Tale } => {
  const entry = entryIn(saga, id)
  if (entry.input.kind !== 'tale') throw new Refusal('That entry was not made with the story form.')
  return { ...entry, input: entry.input }
}

/** All that people are down for in a season: what is played, and while it is open, plans and routines. */
const agendaOf = (saga: Saga, season: Season): Due[] => {
  const played = playedIn(saga, season).map(({ id, input, dice }) => ({ id, activity: input, dice }))
  if (season < saga.info.current) return played
  const activities = played.map(({ activity }) => activity)
  return [...played, ...dueIn(saga, saga.at(season, PHASE.opening).state, season, activities)]
}

const workOf = (agenda: readonly Due[], who: string): Due | undefined =>
  agenda.find(({ activity }) => peopleIn(activity).includes(who))

const daysLostBy = ({ takes, dies, daysLost }: Part): number => (takes === 'study' && !dies ? daysLost : 0)

/** A teacher and a pupil who were away together lose the days once. */
export const daysLostTo = (work: Activity, party: readonly Part[]): number =>
  Math.max(0, ...party.filter(({ who }) => isOwnWork(work, who)).map(daysLostBy))

const adventureOf = (title: string, quality: number, party: readonly Part[]): Activity[] => {
  const [first, ...others] = party.map(({ who, shares }) => ({ who, shares }))
  return first ? [{ kind: 'adventure', title, quality, ...first, others }] : []
}

const loseTime = (saga: Saga, season: Season, party: readonly Part[], sign: 1 | -1): void => {
  const agenda = agendaOf(saga, season)
  for (const work of agenda) {
    const activity = withTimeLost(work.activity, sign * daysLostTo(work.activity, party))
    if (activity !== work.activity && (work.id !== null || sign > 0))
      book(saga, { id: work.id ?? saga.takeIds(), season, activity, dice: work.dice })
  }
}

const unbook = (saga: Saga, { season, input }: Entry & { input: Tale }): void => {
  saga.journal.remove(input.booked.filter((id) => saga.journal.head(id)))
  saga.store.remove(plans, input.booked)
  loseTime(saga, season, input.party, -1)
}

export const retract = (saga: Saga, id: number): string => {
  const told = taleIn(saga, id)
  unbook(saga, told)
  saga.journal.remove([id])
  return told.input.title
}

export const tell = (
  saga: Saga,
  { tale, at, replaces }: Parsed<'story.tell'>,
): { told: Entry; seasons: Entry[] } => {
  const before = replaces === undefined ? undefined : taleIn(saga, replaces)
  const season = before?.season ?? at ?? saga.info.current
  if (season > saga.info.current)
    throw new Refusal(`${saga.label(season)} is yet to come. Go back to today, or leave a reminder instead.`)
  if (before) unbook(saga, before)
  const { title, quality, party } = tale
  const away = party.filter(({ takes, dies }) => dies || takes === 'adventure')
  for (const { who } of away) for (const booking of bookingsIn(saga, season)) release(saga, booking, who)
  const living = away.filter(({ dies }) => !dies)
  const seasons = [
    ...adventureOf(title, quality, living),
    ...away
      .filter(({ dies }) => dies)
      .map(({ who }): Activity => ({ kind: 'other', who, title, shares: [] })),
  ].map((activity) => saga.record(activity, { season }))
  loseTime(saga, season, party, 1)
  const booked = seasons.map(({ id }) => id)
  return { told: saga.record({ ...tale, booked }, { season, id: replaces }), seasons }
}

export const prospectsOf = (saga: Saga, { tale, at, replaces }: Parsed<'story.prospects'>): Prospect[] => {
  const before = replaces === undefined ? undefined : taleIn(saga, replaces)
  const season = before?.season ?? at ?? saga.info.current
  const world = new Run(saga).opening(season)
  const agenda = agendaOf(saga, season).filter(({ id }) => id === null || !before?.input.booked.includes(id))
  const accountOf = (activity: Activity, dice = {}): Explanation =>
    tryResolve(activity, { ...world, id: 0, dice: new DiceRoller(dice) }).account
  return tale.party.map((part) => {
    const { who } = part
    const lineIn = (account?: Explanation): Prospect['study'] =>
      account?.lines.find((line) => line.who === who) ?? null
    const [adventure] = adventureOf('Adventure', tale.quality, [part]).map((one) => accountOf(one))
    const work = workOf(agenda, who)
    const own = work !== undefined && isOwnWork(work.activity, who)
    const counted = before?.input.party.find((one) => one.who === who)
    const whole = work && withTimeLost(work.activity, own && counted ? -daysLostBy(counted) : 0)
    const cut = whole && withTimeLost(whole, own ? part.daysLost : 0)
    const study = cut && accountOf(cut, work.dice)
    const shared = work && !own && daysLostBy(part) > 0
    return {
      who,
      adventure: lineIn(adventure),
      study: lineIn(study),
      undisturbed: whole && cut !== whole ? lineIn(accountOf(whole, work.dice)) : null,
      warnings: [
        ...((part.takes === 'adventure' ? adventure : study)?.warnings ?? [])
          .filter((warning) => (warning.who ?? who) === who)
          .map(({ text }) => text),
        ...(shared ? ['Someone else leads this work, so the lost days are not counted against it.'] : []),
      ],
    }
  })
}
