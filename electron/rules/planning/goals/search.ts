import type { Activity } from '#shared/activities'
import { type Ambition, MOST_SEASONS } from '#shared/goals'
import type { Season } from '#shared/season'
import { sweep } from './beam'
import { Estimate } from './estimate'
import { Guide } from './guide'
import type { Outlook } from './prospect'
import { Setting } from './setting'
import { isReached } from './tasks'
import { type Meter, Venture } from './venture'

/** The best that a search has found. */
export interface Route {
  venture: Venture
  guide: Guide
  /** A fixed season has none. There are none at all if no way is known. */
  activities?: (Activity | undefined)[]
  /** No plan takes fewer seasons. */
  atLeast: number
}

export interface Asking {
  outlook: Outlook
  ambition: Ambition
  meter: Meter
  /** The most seasons that a plan may take. */
  within?: number
  isWithheld?(id: string, season: Season): boolean
}

/** Most goals are nearer than this, and looking no further is quicker. */
const NEAR = 52
const WIDER = 4

/** The first, quick plan: each season takes the choice that looks best. */
export function* firstRoute({
  outlook,
  ambition,
  meter,
  within = MOST_SEASONS,
  isWithheld,
}: Asking): Generator<void, Route> {
  for (let horizon = Math.min(NEAR, within); ; horizon = within) {
    const setting = new Setting(outlook, ambition, horizon, isWithheld)
    for (const entries of setting.lookAhead()) {
      meter.steps += entries + 1
      yield
    }
    const venture = new Venture(setting, meter)
    const guide = yield* Guide.of(venture)
    if (isReached(outlook.world, ambition.who, venture.wants))
      return { venture, guide, activities: [], atLeast: 0 }
    const end = setting.start + horizon
    const worthTrying = guide.seesAWay || horizon === within
    const pass = worthTrying ? yield* sweep(venture, { guide, width: 1, end, steps: Infinity }) : undefined
    if (pass?.found || horizon === within) return { venture, guide, activities: pass?.found, atLeast: 1 }
  }
}

/** Something is entered ahead that could make a season in the middle better than the first and the last. */
const isUnsteady = ({ setting, who }: Venture, end: Season): boolean =>
  setting.prospect.outlook.entered.some(
    ({ season, effects }) =>
      season < end &&
      effects.some((one) => {
        if (one.op === 'register') return one.put.list === 'rules' || one.put.list === 'labs'
        if (one.op === 'hold') return one.who === who && one.put.list !== 'read'
        return one.op === 'covenant' || one.op === 'edit' || (one.op === 'count' && one.who === who)
      }),
  )

/** A familiar may help with later work, and so may a spell or an effect with an enchantment. */
const helpEachOther = ({ setting }: Venture): boolean => {
  const works = setting.ambition.goals.filter(({ kind }) => kind !== 'score' && kind !== 'apprentice')
  return works.length > 1 && works.some(({ kind }) => kind === 'familiar' || kind === 'enchantment')
}

function* boundFor(venture: Venture, end: Season): Generator<void, Estimate | undefined> {
  if (isUnsteady(venture, end) || helpEachOther(venture)) return undefined
  const bound = new Estimate(venture, end, true)
  const last = venture.atBest(end - 1)
  const absent = last.state.characters.get(venture.who)?.absences.size
  yield* bound.prepare(
    venture.goesByAge || absent ? [last, { ...last, season: venture.start.season }] : [last],
  )
  return bound
}

/** Looks for a shorter plan, more and more widely, until none can exist or the steps are used up. It changes `route`. */
export function* shorten(route: Route, allowed: number): Generator<void> {
  const { venture } = route
  const { setting, meter, start } = venture
  const steps = meter.steps + allowed
  let [width, trusted] = [WIDER, true]
  let tools: { end: Season; bound?: Estimate; guide: Guide } | undefined
  for (;;) {
    const most = route.activities ? route.activities.length - 1 : setting.horizon
    if (route.atLeast > most || meter.steps > steps) return
    const end = start.season + most
    if (tools?.end !== end) {
      const bound: Estimate | undefined = trusted ? yield* boundFor(venture, end) : undefined
      const needed = bound?.least(start).seasons ?? 0
      const last = needed ? (setting.usable(start.season, end)[needed - 1] ?? end) : start.season
      route.atLeast = Math.max(route.atLeast, last - start.season + 1)
      if (route.atLeast > most) return
      const guide: Guide = route.activities ? yield* Guide.of(venture, end) : route.guide
      tools = { end, bound, guide: guide.seesAWay ? guide : route.guide }
    }
    const before = meter.steps
    const pass = yield* sweep(venture, { ...tools, width, steps })
    route.activities = pass.found ?? route.activities
    if (pass.surprised) [trusted, tools, route.atLeast] = [false, undefined, 1]
    else route.atLeast = Math.max(route.atLeast, Math.min(pass.sure, pass.found?.length ?? Infinity))
    if (pass.found || pass.surprised) continue
    const affordable = (width * (steps - meter.steps)) / (meter.steps - before)
    if (affordable < 1.5 * width) return
    width = Math.floor(Math.min(WIDER * width, affordable))
  }
}

export const isProven = ({ activities, atLeast, venture }: Route): boolean =>
  atLeast >= (activities?.length ?? venture.setting.horizon + 1)
