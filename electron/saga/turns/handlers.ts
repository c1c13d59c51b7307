import { characterIn, pawnsIn } from '#rules/engine/state'
import { ruleOf } from '#rules/engine/topic'
import { ARTS } from '#shared/arts'
import type { Contract, Parsed } from '#shared/contract/index'
import { COVENANT } from '#shared/covenant'
import { ORDER_LIMITS } from '#shared/orders'
import { sameData } from '#shared/same-data'
import { lastSeasonOf, yearOf } from '#shared/season'
import type { Offer } from '#shared/views/seasons'
import type { Supplies } from '#shared/views/turn'
import { bookingsIn } from '../bookings'
import { sheetFor } from '../exports/sheet-for'
import { libraryHandlers } from '../handlers/books'
import { enchantingHandlers } from '../handlers/enchanting'
import { goalHandlers } from '../handlers/goals'
import { type Done, done, type Handlers } from '../handlers/handler'
import { laboratoryHandlers } from '../handlers/laboratory'
import { mysteryHandlers } from '../handlers/mysteries'
import { ruleHandlers } from '../handlers/rules'
import { seasonHandlers } from '../handlers/seasons'
import { Run, viewAt } from '../run'
import { checkChoices } from './choices'
import { fillingFor } from './placing'
import type { Turn } from './turn'

/** Free text gives a player no experience. */
const asPlayers = (offer: Offer): Offer[] =>
  offer.activity.kind !== 'other'
    ? [offer]
    : offer.activity.shares.length
      ? []
      : [{ ...offer, detail: 'As free text, for the GM' }]

const order = (
  turn: Turn,
  { season, seasons, activity: typed, who = typed.who }: Omit<Parsed<'seasons.fill'>, 'dice' | 'replaces'>,
): Done => {
  const { saga } = turn
  turn.check({ who, season }, typed)
  turn.check({ who, season: season + seasons - 1 }, typed)
  const { activity, was } = fillingFor(saga, { who, season }, typed)
  checkChoices(new Run(saga).opening(season), activity, who)
  const filling = { season, activity, who, dice: {}, replaces: was?.id ?? null }
  return seasonHandlers['seasons.fill'](saga, { ...filling, seasons: activity.who === who ? seasons : 1 })
}

/** A plan toward a goal becomes an order for each season that it changes, as far ahead as orders are taken. */
const orderAll = (turn: Turn, { courses }: Parsed<'goals.adopt'>): Done => {
  const { saga } = turn
  for (const { ambition, steps } of courses)
    for (const { season, activity } of steps)
      if (
        season < saga.info.current + 4 * ORDER_LIMITS.years &&
        !bookingsIn(saga, season).some((one) => sameData(one.activity, activity))
      )
        order(turn, { season, activity, seasons: 1, who: ambition.who })
  return done('plan toward a goal')
}

/** The handlers that a turn file answers: the app's own, and those that write kept to what an order can say. */
export const handlersFor = (turn: Turn): Partial<Handlers<Contract>> => ({
  ...ruleHandlers,
  ...laboratoryHandlers,
  ...enchantingHandlers,
  ...libraryHandlers,
  'mysteries.scripts': mysteryHandlers['mysteries.scripts'],
  'seasons.grid': seasonHandlers['seasons.grid'],
  'seasons.kinds': seasonHandlers['seasons.kinds'],
  'seasons.free': seasonHandlers['seasons.free'],
  'seasons.offers': async (saga, asked) => {
    const { heading, offers } = await seasonHandlers['seasons.offers'](saga, asked)
    return { heading, offers: offers.flatMap(asPlayers) }
  },
  'seasons.preview': (saga, { season, activity: typed, who = typed.who }) => {
    const { activity, was } = fillingFor(saga, { who, season }, typed)
    return seasonHandlers['seasons.preview'](saga, { season, activity, dice: {}, replaces: was?.id ?? null })
  },
  'seasons.fill': (_, filling) => order(turn, filling),
  'seasons.clear': (saga, ref) => {
    turn.check(ref, null)
    turn.setSecond(ref, undefined)
    return seasonHandlers['seasons.clear'](saga, ref)
  },
  'goals.read': goalHandlers['goals.read'],
  'goals.check': goalHandlers['goals.check'],
  'goals.work': (saga, asked) => {
    for (const { who } of asked.ambitions) turn.checkOwn(who)
    return goalHandlers['goals.work'](saga, asked)
  },
  'goals.adopt': (_, asked) => orderAll(turn, asked),
  'people.sheet': (saga, { id, at }) => {
    const world = viewAt(saga, at)
    return sheetFor({ ...turn.view, saga }, world, characterIn(world.state, id))
  },
})

/** The books that are booked up to the end of next year, and the vis that this year's plans leave. */
export const suppliesOf = ({ saga, view }: Turn): Supplies => {
  const { current } = saga.info
  const [run, last, now] = [new Run(saga), lastSeasonOf(yearOf(current) + 1), saga.at()]
  const booked: Supplies['booked'] = {}
  const left = new Map<string, number>()
  for (let season = current; season <= last; season++) {
    for (const { input } of run.play(season))
      for (const book of ruleOf(now.rules, input).books?.(input) ?? [])
        (booked[book] ??= []).push({ season, name: saga.profiles.get(input.who)?.name ?? 'Someone' })
    if (season !== lastSeasonOf(yearOf(current))) continue
    const { state } = run.through(season)
    for (const [store, arts] of state.vis) for (const [art, pawns] of arts) left.set(`${store} ${art}`, pawns)
  }
  const stores = [...view.people, { id: COVENANT, name: 'The covenant' }].map(({ id, name }) => ({
    name,
    pawns: ARTS.map((art) => ({
      art,
      now: pawnsIn(now.state, id, art),
      planned: left.get(`${id} ${art}`) ?? 0,
    })).filter(({ now, planned }) => now || planned),
  }))
  return { booked, stores }
}
