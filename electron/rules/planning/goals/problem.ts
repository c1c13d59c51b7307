import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isFamiliar, xpIn } from '#rules/engine/state'
import { isGifted, score } from '#rules/game/characters/scores'
import { assistance, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf } from '#rules/game/magic/arts'
import { offeredKinds } from '#rules/game/seasons/offered-kinds'
import type { Activity } from '#shared/activities'
import { ARTS, isArt } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import type { Season } from '#shared/season'
import { type Availability, waiting } from './availability'
import { type Improvements, improvementsFor } from './improvements'
import { preview, supposing, withXp, xpGained } from './preview'
import { type Measure, measure, type Sources, studiesOf, type Study } from './study'
import { projectOf, type Requirements, requirementsOf, type Task, together } from './tasks'

/** Counts the work of a search, which is limited by that and not by the clock. One step is one activity worked out. */
export interface Meter {
  steps: number
}

/** A study, with the seasons in which it can be had. */
export interface Option extends Study {
  seasons: Season[]
  /** As it would go in the first of them. */
  first: Measure
  /** Studies that are alike in every way share a signature, and only one of them needs to be tried. */
  signature: string
}

/** What may be done with a season. */
export interface Choice {
  activity: Activity
  option?: Option
  /** The places of the tasks that it works on. */
  tasks?: number[]
}

/** Where someone stands, in the figures that an estimate goes by. */
export interface Position {
  season: Season
  /** For each of the problem's subjects. */
  xp: number[]
  /** How much of each task is done, from 0 to 1. */
  progress: number[]
  /** How many of the laboratory's improvements are made. */
  lab: number
  /** The tractatus that have been read. */
  used: ReadonlySet<string>
  /** The pawns taken, by store and Art, and in all. */
  drawn: ReadonlyMap<string, number>
  spent: number
}

const AMPLE_VIS = 1000
const MOST_ASSISTANTS = 6

/** What the search works on for one person: the subjects that matter to the goals, and all the ways to raise them. */
export class Problem {
  readonly who: string
  readonly requirements: Requirements
  readonly subjects: string[]
  readonly stores: string[]
  readonly options: Option[]
  readonly improvements: Improvements
  /** The most helpful first. */
  readonly assistants: Character[]
  readonly helpers: Character[]
  /** What a season in the laboratory gives each subject. */
  readonly exposure: number[]
  readonly start: Position
  private readonly stocked = new WeakMap<World, World>()

  constructor(
    readonly availability: Availability,
    readonly meter: Meter,
  ) {
    const { ambition, start, horizon } = availability
    const { world } = availability.at(start)
    const last = availability.at(start + horizon).world
    const who = characterIn(world.state, (this.who = ambition.who))
    const named = (subject: string): string => world.rules.procedures.abilityFor(subject, who)
    const books = availability.books()
    this.stores = [who.id, COVENANT]
    this.helpers = availability.helpers()
    this.requirements = requirementsOf({ world: last, who, books, teachers: this.helpers }, ambition.goals)
    const tasks = this.requirements.tasks.filter((task) => !task.isMet(world, who))
    const ofTasks = tasks.flatMap(({ arts, abilities }) => [...(arts ? artsOf(arts) : []), ...abilities])
    this.subjects = [...new Set([...this.requirements.minimums.keys(), ...ofTasks.map(named)])]
    const works = tasks.some(({ ways }) => ways)
    this.exposure = this.subjects.map((subject) =>
      tasks.length && subject === named(MAGIC_THEORY) ? this.exposureOf(world, who.id, subject) : 0,
    )
    const arts = tasks.find(({ inLab }) => inLab)?.arts
    this.improvements =
      arts && !ambition.limits.leaveLab
        ? improvementsFor(world, who.id, arts.form)
        : { seasons: [], theory: 0 }
    const help = (one: Character): number => (arts ? assistance(last, one, arts).value : 0)
    this.assistants = (works ? this.helpers : [])
      .filter(
        (one) =>
          availability.wouldAssist(one) && (isGifted(last.rules, one) || isFamiliar(one)) && help(one) > 0,
      )
      .filter((one) => score(last.rules, one, MAGIC_THEORY) > 0)
      .sort((a, b) => help(b) - help(a))
      .slice(0, MOST_ASSISTANTS)
    const { surroundings, vis } = ambition.limits
    const stores = vis === 0 ? [] : this.stores
    this.options = this.optionsFrom(world, {
      books,
      teachers: this.helpers,
      stores,
      practice: true,
      training: true,
      surroundings,
    })
    this.start = this.positionIn(world, { lab: 0, used: new Set(), drawn: new Map(), spent: 0 })
  }

  /** The vis for a Longevity Ritual goes up with age, and with it the Magic Theory that it takes. */
  get dependsOnAge(): boolean {
    return this.requirements.tasks.some(({ ways }) => ways?.[0]?.kind === 'longevity')
  }

  positionIn(world: World, rest: Pick<Position, 'lab' | 'used' | 'drawn' | 'spent'>): Position {
    const who = characterIn(world.state, this.who)
    const progress = this.requirements.tasks.map((task) => {
      const [, { points = 0, needed = 1 } = {}] = projectOf(task, who) ?? []
      return task.isMet(world, who) ? 1 : points / needed
    })
    return { ...rest, season: world.season, xp: this.subjects.map((one) => xpIn(who, one)), progress }
  }

  /** The World with so much vis that none is ever lacking. */
  withAmpleVis(world: World): World {
    const stocked =
      this.stocked.get(world) ??
      supposing(
        world,
        this.stores.flatMap((store) =>
          ARTS.map((art) => ({ op: 'vis' as const, store, art, by: AMPLE_VIS })),
        ),
      )
    this.stocked.set(world, stocked)
    return stocked
  }

  /** A season's World, with the person as they stand today. */
  asToday(season: Season): World {
    const today = characterIn(this.availability.at(this.availability.start).world.state, this.who)
    const world = this.withAmpleVis(this.availability.at(season).world)
    const later = characterIn(world.state, this.who)
    const characters = new Map(world.state.characters)
    characters.set(this.who, { ...later, xp: today.xp, studied: new Map() })
    return { ...world, state: { ...world.state, characters } }
  }

  /** Like `asToday`, at its best: whoever helps has had the exposure of helping in every season before. */
  atBest(season: Season): World {
    const { availability } = this
    const named = availability.at(season).world.rules.procedures.abilityFor
    const abilities = [named('Teaching'), named(MAGIC_THEORY)]
    const helping = this.helpers.filter(
      (one) =>
        isFamiliar(one) ||
        this.assistants.includes(one) ||
        this.options.some(({ activity }) => activity.who === one.id),
    )
    return helping.reduce((world, { id }) => {
      const helper = world.state.characters.get(id)
      if (!helper) return world
      const free = availability.before(season).filter(({ busy, fixed }) => !fixed && !busy.has(id)).length
      const trained = this.options.flatMap(({ activity, subject }) =>
        activity.kind === 'train' && activity.who === id ? subject : [],
      )
      const xp = [...new Set([...abilities, ...trained])].map(
        (one) => [one, xpIn(helper, one) + free * this.exposureOf(world, id, one)] as const,
      )
      return withXp(world, id, xp)
    }, this.asToday(season))
  }

  /** A way of doing a task with each number of the assistants who are free, the most first. */
  assisted(way: Activity, seasons: readonly Season[]): Activity[] {
    if (!('assistants' in way)) return [way]
    const free = this.assistants
      .map(({ id }) => id)
      .filter((id) =>
        seasons.some((season) => this.availability.allows({ ...way, assistants: [id] }, season)),
      )
    return [...free.map((_, left) => ({ ...way, assistants: free.slice(0, free.length - left) })), way]
  }

  /** All that is tried in a season. */
  choices({ season, used, progress, lab }: Position, wantsVim: boolean): Choice[] {
    const { availability, who, requirements } = this
    const signatures = new Set<string>()
    const studies = this.options.filter(({ seasons, once, signature }) => {
      if (!seasons.includes(season) || (once !== undefined && used.has(once))) return false
      return !signatures.has(signature) && signatures.add(signature)
    })
    const isOpen = (task?: Task): boolean => !!task && (progress[requirements.tasks.indexOf(task)] ?? 1) < 1
    const open = requirements.tasks.filter((task) => isOpen(task) && !isOpen(task.after))
    const spells = open.filter(({ spell }) => spell)
    const groups = [
      ...spells.flatMap((task, at) => spells.slice(at + 1).map((other) => [task, other])),
      ...(spells.length > 2 ? [spells] : []),
    ]
    const work = (tasks: Task[], ways: Activity[]): Choice[] =>
      ways
        .flatMap((way) => this.assisted(way, [season]).reverse())
        .map((activity) => ({ activity, tasks: tasks.map((task) => requirements.tasks.indexOf(task)) }))
    const extracts = wantsVim && offeredKinds(availability.at(season).world).includes('extract')
    const others: Activity[] = [
      ...(open.some(({ inLab }) => inLab) ? this.improvements.seasons.slice(lab, lab + 1) : []),
      ...(extracts ? this.stores : []).map((store): Activity => ({
        kind: 'extract',
        who,
        store,
        form: 'Vim',
        assistants: [],
      })),
      waiting(who),
    ]
    return [
      ...studies.map((option) => ({ activity: option.activity, option })),
      ...[
        ...open.flatMap((task) => work([task], task.ways ?? [])),
        ...groups.flatMap((tasks) => work(tasks, together(tasks))),
      ].filter(({ activity }) => availability.allows(activity, season)),
      ...others.map((activity) => ({ activity })),
    ]
  }

  private exposureOf(world: World, who: string, subject: string): number {
    return xpGained(preview(world, { kind: 'work', who, shares: [{ subject }] }).effects, who, subject)
  }

  private optionsFrom(world: World, sources: Sources): Option[] {
    const { availability, subjects, who } = this
    const student = characterIn(world.state, who)
    const seasons = availability
      .before(availability.start + availability.horizon)
      .map((one) => one.world.season)
    // A tractatus that he is down to read later is kept for then.
    const kept = characterIn(availability.at(availability.start + availability.horizon).world.state, who).read
    const worlds = new Map<Season, World>()
    const optionOf = (study: Study): Option[] => {
      const { activity, subject, once } = study
      const free = seasons.filter((season) => availability.allows(activity, season))
      const [season] = free
      if (season === undefined || (once !== undefined && kept.has(once))) return []
      if (activity.kind === 'studyVis' || activity.kind === 'studyPawns')
        if (
          !availability.ahead.some(({ world: { state } }) => state.vis.get(activity.store)?.get(activity.art))
        )
          return []
      const then = worlds.get(season) ?? this.asToday(season)
      worlds.set(season, then)
      this.meter.steps++
      const first = measure(then, who, study)
      const book = activity.kind === 'read' ? then.state.books.get(activity.book) : undefined
      const isSingle = book && !book.copyOf && !then.state.loans.size && first.gain > 0
      const signature = isSingle
        ? [subject, book.kind, book.level, book.quality, book.enigmas, first.gain, free].join()
        : JSON.stringify(activity)
      return [{ ...study, seasons: free, first, signature }]
    }
    // With some Virtues, studying one Art teaches others. One book of each tells whether that is so.
    const others = ARTS.filter((art) => !subjects.includes(art))
    const ofOtherArts = studiesOf(world, student, subjects.some(isArt) ? others : [], sources)
    const teachesOurs = ({ first }: Option): boolean => subjects.some((one) => first.besides.has(one))
    const indirect = others.flatMap((art) => {
      const studies = ofOtherArts.filter(({ subject }) => subject === art)
      for (const study of studies) {
        const [option] = optionOf(study)
        if (option?.first.gain) return teachesOurs(option) ? studies : []
      }
      return []
    })
    return [...studiesOf(world, student, subjects, sources), ...indirect].flatMap(optionOf)
  }
}
