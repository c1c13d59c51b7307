import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import {
  type Character,
  characterIn,
  isAlive,
  isFamiliar,
  kindOf,
  livingIn,
  pawnsIn,
} from '#rules/engine/state'
import { ruleOf } from '#rules/engine/topic'
import { bondOf } from '#rules/game/characters/familiar'
import { bookClashes, freeSeasons } from '#rules/game/seasons/clashes'
import { reserveIn } from '#rules/game/vis/stores'
import type { Activity } from '#shared/activities'
import type { Art } from '#shared/arts'
import type { Book } from '#shared/book'
import { addTo, sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import { isActivity, type Plan } from '#shared/entry'
import type { Ambition } from '#shared/goals'
import { placeInYear, type Season } from '#shared/season'
import type { Step } from '#shared/views/goals'
import { type Outlook, type Played, Projection, turnOf } from './projection'

/** A season as it would go if the planner chose nothing. */
interface SeasonAhead extends Played {
  world: World
  /** Why it is not the planner's to choose. */
  fixed?: Step['status']
  /** What the others do in it, and who cannot be asked for help. */
  others: Activity[]
  busy: Set<string>
  takesBooks: boolean
}

/** These change nothing but the experience of those who take part. */
const QUIET: readonly Activity['kind'][] = ['practice', 'work', 'worship', 'other', 'teach', 'train']

export const waiting = (who: string): Activity => ({ kind: 'other', who, title: 'Waiting', shares: [] })

/** A plan that serves this person alone, and so may be planned over. */
export const isOwn = (activity: Activity, who: string): boolean =>
  'pupils' in activity
    ? activity.pupils.every((pupil) => pupil === who)
    : activity.who === who && !('recipient' in activity && activity.recipient) && !('others' in activity)

/** Someone who works for a living owes the last seasons of the year to it. */
const duties = ({ rules }: World, who: Character, owed: readonly number[]): Map<number, string> => {
  const titles = new Map(owed.map((place) => [place, 'Service to the covenant']))
  for (let place = 3; titles.size < 4 - freeSeasons(rules, who); place--)
    if (!titles.has(place)) titles.set(place, 'Working for a living')
  return titles
}

/** The seasons ahead of one person: which are fixed, and who and what can be had in the others. */
export class Availability {
  readonly who: string
  readonly start: Season
  readonly ahead: SeasonAhead[] = []
  /** Plays only those whose seasons could touch this person's. */
  readonly projection: Projection
  /** Has everyone's plans and routines. */
  private readonly whole: Projection
  private readonly fixed = new Map<Season, Step['status']>()
  private readonly fixedActivities = new Map<Season, Activity>()
  private readonly workable: Season[] = []
  /** By store and Art: what the others' plans leave, at the end of each season in which they draw on it. */
  private readonly drawn = new Map<string, { season: Season; left: number }[]>()

  constructor(
    readonly outlook: Outlook,
    readonly ambition: Ambition,
    readonly horizon: number,
    /** What else cannot be had, when several are planned together. */
    private readonly isWithheld: (id: string, season: Season) => boolean = () => false,
  ) {
    this.who = ambition.who
    this.start = outlook.world.season
    const own = this.withOwnSeasons(outlook)
    const relevant = this.peopleToPlay(own)
    this.whole = new Projection(own)
    this.projection = new Projection(own, { follows: (one) => peopleIn(one).some((id) => relevant.has(id)) })
  }

  /** Plays the seasons ahead, and yields how many entries each took. Nothing else may be asked until it is done. */
  *lookAhead(): Generator<number> {
    const { plans } = this.whole.outlook
    const planned = new Set(plans.map(({ id }) => id))
    const last = plans.reduce((latest, { season }) => Math.max(latest, season), this.start + this.horizon)
    for (let { world } = this.outlook; world.season <= last;) {
      const season = this.play(world, planned)
      this.ahead.push(season)
      const { input } = turnOf(season, this.who) ?? {}
      if (!season.fixed || (input && isActivity(input) && ruleOf(world.rules, input).tone === 'lab'))
        this.workable.push(world.season)
      world = season.next
      yield season.entries.length
    }
  }

  at(season: Season): SeasonAhead {
    return this.ahead[Math.min(season - this.start, this.ahead.length - 1)] as SeasonAhead
  }

  /** The seasons before this one. */
  before(end: Season): SeasonAhead[] {
    return this.ahead.slice(0, end - this.start)
  }

  /** The seasons between these that could go to the goal: the free ones, and those fixed for the laboratory. */
  usable(from: Season, end: Season): Season[] {
    return this.workable.filter((season) => season >= from && season < end)
  }

  /** What a season is pinned to or owed for. */
  settled(season: Season): Activity | undefined {
    return this.fixedActivities.get(season)
  }

  /** Whether its people and books can be had in a season that is the planner's to choose. */
  allows(activity: Activity, season: Season): boolean {
    const { world, fixed, busy, others, takesBooks } = this.at(season)
    const books = ruleOf(world.rules, activity).books?.(activity) ?? []
    const people = activity.kind === 'read' ? [] : peopleIn(activity)
    return (
      !fixed &&
      books.every((id) => world.state.books.has(id) && !this.isWithheld(id, season)) &&
      people.every((id) => id === this.who || (!busy.has(id) && this.isAtHand(world, id, season))) &&
      !(takesBooks && books.length && bookClashes(world, [activity, ...others])[0]?.length)
    )
  }

  /** The books that may be asked for, in any season ahead. Another magus's are his own. */
  books(): Map<string, Book> {
    const { books, obliging } = this.ambition.limits
    const master = characterIn(this.at(this.start).world.state, this.who).facts.master
    const owners = [COVENANT, this.who, master, ...obliging]
    const shelves = new Set(this.ahead.map(({ world }) => world.state.books))
    return new Map(
      [...shelves].flatMap((shelf) =>
        [...shelf].filter(([id, { owner = COVENANT }]) => owners.includes(owner) && !books.includes(id)),
      ),
    )
  }

  /** Those who might teach or assist, as the last season finds them. */
  helpers(): Character[] {
    const { characters } = this.at(this.start + this.horizon).world.state
    return [...characters.values()].filter(
      ({ id }) =>
        id !== this.who &&
        this.ahead.some(({ world, busy }) => !busy.has(id) && this.isAtHand(world, id, world.season)),
    )
  }

  /** Another magus, or his apprentice, assists only if the GM says that he will. */
  wouldAssist(helper: Character): boolean {
    if (this.ambition.limits.obliging.includes(helper.id)) return true
    const { state } = this.outlook.world
    // One that helps by itself is in every Lab Total already.
    if (isFamiliar(helper)) return !bondOf(state, state.characters.get(this.who))?.helps
    return kindOf(helper) === 'apprentice' ? helper.facts.master === this.who : kindOf(helper) !== 'magus'
  }

  /** How many pawns may have been taken in all by the end of a season, without robbing a later plan. */
  spare(store: string, art: Art, season: Season): number {
    const later = (this.drawn.get(`${store} ${art}`) ?? []).filter((one) => one.season > season)
    return Math.max(0, Math.min(...later.map(({ left }) => left)))
  }

  /** What a store would hold above its reserve as a season opens. */
  stock(store: string, art: Art, season: Season): number {
    const { state } = this.at(season).world
    const held = pawnsIn(state, store, art) - reserveIn(state, store, art).pawns
    return Math.max(0, Math.min(held, this.spare(store, art, season - 1)))
  }

  private isAtHand({ state }: World, id: string, season: Season): boolean {
    const helper = state.characters.get(id)
    if (!helper || !isAlive(helper) || helper.facts.offStage) return false
    if (isFamiliar(helper) && bondOf(state, state.characters.get(this.who))?.creature !== id) return false
    return !this.ambition.limits.teachers.includes(id) && !this.isWithheld(id, season)
  }

  /** Pins and duties become plans, beside those that are kept. */
  private withOwnSeasons(outlook: Outlook): Outlook {
    const { who, limits, pins } = this.ambition
    const { world, entered } = outlook
    const has = ({ activity }: Pick<Plan, 'activity'>): boolean => peopleIn(activity).includes(who)
    const kept = outlook.plans.filter((plan) => !(limits.replan && isOwn(plan.activity, who)))
    for (const { season } of kept.filter(has)) this.fixed.set(season, 'kept')
    const projection = new Projection(outlook)
    for (const { season } of entered)
      if (projection.enteredIn(season).some(({ input }) => has({ activity: input })))
        this.fixed.set(season, 'kept')
    let { nextId } = outlook
    const plans = [...kept]
    const fix = (season: Season, activity: Activity, status: Step['status']): void => {
      if (season < this.start || this.fixed.has(season)) return
      this.fixed.set(season, status)
      this.fixedActivities.set(season, activity)
      plans.push({ id: nextId++, season, activity, dice: {} })
    }
    for (const pin of pins.filter(has)) fix(pin.season, pin.activity, 'pinned')
    const owed = duties(world, characterIn(world.state, who), limits.owed)
    for (let season = this.start; season <= this.start + this.horizon; season++) {
      const title = owed.get(placeInYear(season))
      if (title) fix(season, { kind: 'other', who, title, shares: [] }, 'owed')
    }
    return { ...outlook, plans, nextId }
  }

  /** Those whose seasons could affect the plan: all but people whose routine only gives them experience, all year round. */
  private peopleToPlay({ world, plans, routines }: Outlook): Set<string> {
    const years = [this.start, this.start + this.horizon].flatMap((first) =>
      [0, 1, 2, 3].map((place) => routines(first + place)),
    )
    const all = [...years.flat(), ...plans.map(({ activity }) => activity)]
    const isFree = (id: string): boolean => years.some((season) => !season.some((one) => this.binds(one, id)))
    const relevant = new Set([
      this.who,
      ...[...world.state.characters.keys()].filter(livingIn(world.state)).filter(isFree),
      ...all.filter(({ kind }) => !QUIET.includes(kind)).flatMap(peopleIn),
    ])
    const shared = all.map(peopleIn).filter((people) => people.length > 1)
    for (const id of relevant)
      for (const people of shared) if (people.includes(id)) for (const other of people) relevant.add(other)
    return relevant
  }

  /** Whether a routine's season keeps someone from helping. Teaching is a teacher's work. */
  private binds(routine: Activity, id: string): boolean {
    if (!peopleIn(routine).includes(id) || this.ambition.limits.obliging.includes(id)) return false
    return !(routine.kind === 'work' && routine.shares.some(({ subject }) => subject === 'Teaching'))
  }

  private play(world: World, planned: ReadonlySet<number>): SeasonAhead {
    const { season, state, rules } = world
    const fixed = this.fixed.get(season)
    const first = fixed ? [] : [waiting(this.who)]
    const booked = [
      ...this.whole.enteredIn(season).map(({ id, input }) => ({ id, activity: input })),
      ...this.whole.due(world, first),
    ]
    const played = this.projection.play(world, first)
    const draws = played.turns.flatMap(({ id, effects }) =>
      effects.flatMap((one) => (one.op === 'vis' && one.by < 0 ? { ...one, id } : [])),
    )
    for (const { store, art } of draws.filter(({ id }) => planned.has(id))) {
      const taken = sumOf(draws, (one) => (one.store === store && one.art === art ? one.by : 0))
      const left = pawnsIn(state, store, art) + taken
      addTo(this.drawn, `${store} ${art}`, { season, left })
    }
    const others = booked.map(({ activity }) => activity)
    const busy = booked.flatMap(({ id, activity }) =>
      peopleIn(activity).filter((who) => id !== null || this.binds(activity, who)),
    )
    const takesBooks = others.some((one) => ruleOf(rules, one).books?.(one).length)
    return { ...played, world, fixed, others, busy: new Set(busy), takesBooks }
  }
}
