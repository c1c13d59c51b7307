import { DiceRoller } from '#rules/engine/dice'
import { keeping, peopleIn } from '#rules/engine/participants'
import { resolve, type Resolved, tryResolve } from '#rules/engine/resolve'
import { shareOut, type Work } from '#rules/engine/sharing'
import { characterIn, withSeasons } from '#rules/engine/state'
import { bookClashes } from '#rules/game/seasons/clashes'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import { offersFor } from '#rules/game/seasons/offers'
import { withTypedTime } from '#rules/game/stories/lost-time'
import { Activity, type ActivityKind } from '#shared/activities'
import { sumOf } from '#shared/collections'
import type { Parsed } from '#shared/contract/index'
import type { seasons } from '#shared/contract/seasons'
import type { Explanation } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { lastSeasonOf, type Season, seasonName, seasonsOf, yearOf } from '#shared/season'
import { counted } from '#shared/words'
import { book, bookingsIn, busyIn, dueIn, fill, freeAfter, playedIn, release } from '../bookings'
import { gridOf } from '../grid'
import { setRoutine } from '../routines'
import { Run } from '../run'
import type { Saga } from '../saga'
import { talesIn } from '../timeline/story-parts'
import { followingDraft } from '../year-end'
import { draftOf, giveWayTo } from '../year-end-draft'
import { done, type Handlers } from './handler'

const asTyped = (saga: Saga, { season, activity, replaces }: Parsed<'seasons.preview'>): Activity =>
  withTypedTime(
    activity,
    talesIn(saga, season),
    replaces ? bookingsIn(saga, season).find(({ id }) => id === replaces)?.activity : undefined,
  )

const preview = (saga: Saga, filling: Parsed<'seasons.preview'>): Explanation => {
  const { season, activity, dice, replaces } = filling
  const opened = new Run(saga).opening(season)
  const others = bookingsIn(saga, season).filter(
    ({ id, activity: { who } }) => id !== replaces && who !== activity.who,
  )
  const booked = [activity, ...others.map((other) => other.activity)]
  const usual =
    season < saga.info.current
      ? []
      : dueIn(saga, opened.state, season, booked).filter(({ id }) => id === null)
  const world = {
    ...opened,
    busy: new Set([...booked, ...usual.map((one) => one.activity)].flatMap(peopleIn)),
  }
  const own: Work<Resolved> = {
    who: activity.who,
    resolve: (spokenFor) =>
      resolve(asTyped(saga, filling), {
        ...world,
        id: replaces ?? saga.info.nextId,
        dice: new DiceRoller(dice),
        spokenFor,
      }),
  }
  const beside = others.map((other): Work<Resolved> => ({
    who: other.activity.who,
    resolve: (spokenFor) =>
      tryResolve(other.activity, { ...world, id: other.id, dice: new DiceRoller(other.dice), spokenFor }),
  }))
  const alone = own.resolve()
  const [{ account } = alone] = alone.effects.some(({ op }) => op === 'vis')
    ? shareOut(world.state, [own, ...beside])
    : []
  const [clashes = []] = bookClashes(world, booked)
  return { ...account, warnings: [...account.warnings, ...clashes] }
}

/** The activity without what was true of one season only. */
const again = (activity: Activity): Activity =>
  Activity.parse({
    ...activity,
    monthsLost: undefined,
    daysLost: undefined,
    helpLost: undefined,
    inPlaceOf: undefined,
    made: undefined,
    cycle: undefined,
    bonus: undefined,
    reason: undefined,
    xp: undefined,
    note: undefined,
  })

/** Work of several seasons goes on in its leader's next free ones. */
const carryOn = (saga: Saga, activity: Activity, after: Season, count: number): void => {
  for (const season of freeAfter(saga, activity.who, after, count)) {
    const busy = busyIn(saga, season)
    const next = keeping(again(activity), (who) => !busy.has(who))
    if (next) book(saga, { id: saga.takeIds(), season, activity: next, dice: {} })
  }
}

const REPEATED: readonly ActivityKind[] = [
  'read',
  'studyVis',
  'teach',
  'train',
  'practice',
  'work',
  'worship',
  'extract',
]

/** Plans again what was done a year before, for those who have nothing, where it still raises no warning. */
const copySeason = (saga: Saga, season: Season): number => {
  const world = new Run(saga).opening(season)
  const played = playedIn(saga, season).map(({ input }) => input)
  const busy = new Set(
    [...played, ...dueIn(saga, world.state, season, played).map(({ activity }) => activity)].flatMap(
      peopleIn,
    ),
  )
  const free = new Set(
    withSeasons(world.state)
      .map(({ id }) => id)
      .filter((id) => !busy.has(id)),
  )
  const copies = bookingsIn(saga, season - 4)
    .filter(({ activity }) => REPEATED.includes(activity.kind))
    .flatMap(({ activity }) => keeping(again(activity), (who) => free.has(who)) ?? [])
    .filter(
      (activity) =>
        !tryResolve(activity, { ...world, id: 0, dice: new DiceRoller() }).account.warnings.length,
    )
  for (const activity of copies) book(saga, { id: saga.takeIds(), season, activity, dice: {} })
  return copies.flatMap(peopleIn).length
}

const cellName = (saga: Saga, season: Season, who: string): string =>
  `${seasonName(season, saga.info.yearOpens)} for ${saga.profile(who).name}`

export const seasonHandlers: Handlers<typeof seasons> = {
  'seasons.grid': (saga, { year }) => gridOf(saga, year),
  'seasons.kinds': (saga, { season }) => offeredKinds(saga.at(season)),
  'seasons.offers': (saga, { who, season, text }) => {
    const world = new Run(saga).opening(season)
    return offersFor({
      ...world,
      who: characterIn(world.state, who),
      text,
      others: bookingsIn(saga, season),
    })
  },
  'seasons.preview': preview,
  'seasons.fill': (saga, filling) => {
    const { season, activity, dice, replaces, who = activity.who } = filling
    const bookings = bookingsIn(saga, season)
    if (replaces !== null && !bookings.some(({ id }) => id === replaces))
      throw new Refusal('That season has been changed in the meantime. Look at it again.')
    // The rules refuse what names someone or something that is not there.
    preview(saga, filling)
    fill(saga, { id: replaces ?? saga.takeIds(), season, activity: asTyped(saga, filling), dice }, who)
    if (season >= saga.info.current)
      giveWayTo(saga, filling, bookings.find(({ id }) => id === replaces)?.dice)
    carryOn(saga, activity, season, filling.seasons - 1)
    return done(`${season < saga.info.current ? 'enter' : 'plan'} ${cellName(saga, season, who)}`)
  },
  'seasons.free': (saga, { who, after, count }) => freeAfter(saga, who, after, count),
  'seasons.clear': (saga, { who, season }) => {
    const own = bookingsIn(saga, season).filter(({ activity }) => peopleIn(activity).includes(who))
    for (const booking of own) release(saga, booking, who)
    const { state } = saga.at(season)
    const onRoutine =
      !own.length &&
      season >= saga.info.current &&
      dueIn(saga, state, season, []).some(({ activity }) => peopleIn(activity).includes(who))
    // A routine fills every empty season, so a season off it is a plan to do nothing.
    if (onRoutine)
      book(saga, {
        id: saga.takeIds(),
        season,
        activity: { kind: 'other', who, title: 'Nothing', shares: [] },
        dice: {},
      })
    return done(`clear ${cellName(saga, season, who)}`)
  },
  'seasons.copyYear': (saga, { year }) => {
    const open = seasonsOf(year).filter((season) => season >= saga.info.current)
    if (!open.length) throw new Refusal(`${year} is closed. Only open seasons are copied into.`)
    const copied = sumOf(open, (season) => copySeason(saga, season))
    return { label: `copy ${year - 1}’s seasons`, value: { copied } }
  },
  'seasons.setRoutine': (saga, { people, routine, at }) => {
    const names = people.map((id) => saga.profile(id).name)
    const own = (id: string, activity: Activity | null): Activity | null =>
      activity && (peopleIn(activity).includes(id) ? activity : { ...activity, who: id })
    for (const id of people)
      setRoutine(saga, id, routine?.some(Boolean) ? routine.map((activity) => own(id, activity)) : null, at)
    return done(
      `set the routine of ${names.length > 1 ? counted(names.length, 'person', 'people') : names.join()}`,
    )
  },
  'seasons.close': (saga, { seed }) => {
    const { current } = saga.info
    if (current === lastSeasonOf(yearOf(current)))
      throw new Refusal(`${saga.label(current)} is the year’s last season. The year’s end closes it.`)
    const draft = draftOf(saga)
    const run = new Run(saga, followingDraft({ ...draft, seed: seed ?? draft.seed }))
    run.play(current)
    run.commit()
    const warnings = run.made.flatMap(({ account }) =>
      account.warnings.map(({ who, text }) => (who ? `${saga.profile(who).name}: ${text}` : text)),
    )
    return { label: `close ${saga.label(current)}`, value: { entries: run.made.length, warnings } }
  },
}
