import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isFamiliar, xpIn } from '#rules/engine/state'
import { isGifted, score } from '#rules/game/characters/scores'
import { assistance, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf } from '#rules/game/magic/arts'
import { offeredKinds } from '#rules/game/seasons/offered'
import type { Activity } from '#shared/activities'
import { ARTS } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import type { Season } from '#shared/season'
import { type Improvements, improvementsFor } from './improvements'
import { type Setting, waiting } from './setting'
import { type Measure, measure, type Sources, studiesOf, type Study } from './study'
import { projectOf, type Task, together, type Wants, wantsOf } from './tasks'
import { preview, supposing, withXp, xpGained } from './trying'

/** Counts the work of a search, which is limited by that and not by the clock. One step is one activity worked out. */
export interface Meter {
  steps: number
}

/** A study, with the seasons in which it can be had. */
export interface Option extends Study {
  seasons: Season[]
  /** As it would go in the first of them. */
  first: Measure
  /** Those that are alike in every way have the same one, and only one of them needs to be tried. */
  likeness: string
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
  /** For each of the venture's subjects. */
  xp: number[]
  /** For each of its tasks, from 0 to 1. */
  progress: number[]
  /** How many of its improvements are made. */
  lab: number
  used: ReadonlySet<string>
  /** The pawns taken, by store and Art, and in all. */
  drawn: ReadonlyMap<string, number>
  spent: number
}

const PLENTY = 1000
const MOST_ASSISTANTS = 6

/** One person's goals in their setting: the subjects that matter, and all the ways to raise them. */
export class Venture {
  readonly who: string
  readonly wants: Wants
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
    readonly setting: Setting,
    readonly meter: Meter,
  ) {
    const { ambition, start, horizon } = setting
    const { world } = setting.at(start)
    const last = setting.at(start + horizon).world
    const who = characterIn(world.state, (this.who = ambition.who))
    const named = (subject: string): string => world.rules.procedures.abilityFor(subject, who)
    const books = setting.books()
    this.stores = [who.id, COVENANT]
    this.helpers = setting.helpers()
    this.wants = wantsOf({ world: last, who, books, teachers: this.helpers }, ambition.goals)
    const tasks = this.wants.tasks.filter((task) => !task.isMet(world, who))
    const ofTasks = tasks.flatMap(({ arts, abilities }) => [...(arts ? artsOf(arts) : []), ...abilities])
    this.subjects = [...new Set([...this.wants.floors.keys(), ...ofTasks.map(named)])]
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
        (one) => setting.wouldAssist(one) && (isGifted(last.rules, one) || isFamiliar(one)) && help(one) > 0,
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
  get goesByAge(): boolean {
    return this.wants.tasks.some(({ ways }) => ways?.[0]?.kind === 'longevity')
  }

  positionIn(world: World, rest: Pick<Position, 'lab' | 'used' | 'drawn' | 'spent'>): Position {
    const who = characterIn(world.state, this.who)
    const progress = this.wants.tasks.map((task) => {
      const [, { points = 0, needed = 1 } = {}] = projectOf(task, who) ?? []
      return task.isMet(world, who) ? 1 : points / needed
    })
    return { ...rest, season: world.season, xp: this.subjects.map((one) => xpIn(who, one)), progress }
  }

  /** The same World with no lack of vis. */
  withPlenty(world: World): World {
    const stocked =
      this.stocked.get(world) ??
      supposing(
        world,
        this.stores.flatMap((store) => ARTS.map((art) => ({ op: 'vis' as const, store, art, by: PLENTY }))),
      )
    this.stocked.set(world, stocked)
    return stocked
  }

  /** A season's World, with the person as they stand today. */
  asToday(season: Season): World {
    const today = characterIn(this.setting.at(this.setting.start).world.state, this.who)
    const world = this.withPlenty(this.setting.at(season).world)
    const later = characterIn(world.state, this.who)
    const characters = new Map(world.state.characters)
    characters.set(this.who, { ...later, xp: today.xp, studied: new Map() })
    return { ...world, state: { ...world.state, characters } }
  }

  /** The same at its best: whoever helps has had the exposure of helping in every season before. */
  atBest(season: Season): World {
    const { setting } = this
    const named = setting.at(season).world.rules.procedures.abilityFor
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
      const free = setting.before(season).filter(({ busy, fixed }) => !fixed && !busy.has(id)).length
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
      .filter((id) => seasons.some((season) => this.setting.allows({ ...way, assistants: [id] }, season)))
    return [...free.map((_, left) => ({ ...way, assistants: free.slice(0, free.length - left) })), way]
  }

  /** All that is tried in a season. */
  choices({ season, used, progress, lab }: Position, wantsVim: boolean): Choice[] {
    const { setting, who, wants } = this
    const likenesses = new Set<string>()
    const studies = this.options.filter(({ seasons, once, likeness }) => {
      if (!seasons.includes(season) || (once !== undefined && used.has(once))) return false
      return !likenesses.has(likeness) && likenesses.add(likeness)
    })
    const isOpen = (task?: Task): boolean => !!task && (progress[wants.tasks.indexOf(task)] ?? 1) < 1
    const open = wants.tasks.filter((task) => isOpen(task) && !isOpen(task.after))
    const spells = open.filter(({ spell }) => spell)
    const groups = [
      ...spells.flatMap((task, at) => spells.slice(at + 1).map((other) => [task, other])),
      ...(spells.length > 2 ? [spells] : []),
    ]
    const work = (tasks: Task[], ways: Activity[]): Choice[] =>
      ways
        .flatMap((way) => this.assisted(way, [season]).reverse())
        .map((activity) => ({ activity, tasks: tasks.map((task) => wants.tasks.indexOf(task)) }))
    const extracts = wantsVim && offeredKinds(setting.at(season).world).includes('extract')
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
      ].filter(({ activity }) => setting.allows(activity, season)),
      ...others.map((activity) => ({ activity })),
    ]
  }

  private exposureOf(world: World, who: string, subject: string): number {
    return xpGained(preview(world, { kind: 'work', who, shares: [{ subject }] }).effects, who, subject)
  }

  private optionsFrom(world: World, sources: Sources): Option[] {
    const { setting, subjects, who } = this
    const student = characterIn(world.state, who)
    const seasons = setting.before(setting.start + setting.horizon).map((one) => one.world.season)
    // A tractatus that he is down to read later is kept for then.
    const kept = characterIn(setting.at(setting.start + setting.horizon).world.state, who).read
    const worlds = new Map<Season, World>()
    const optionOf = (study: Study): Option[] => {
      const { activity, subject, once } = study
      const free = seasons.filter((season) => setting.allows(activity, season))
      const [season] = free
      if (season === undefined || (once !== undefined && kept.has(once))) return []
      if (activity.kind === 'studyVis' || activity.kind === 'studyPawns')
        if (!setting.ahead.some(({ world: { state } }) => state.vis.get(activity.store)?.get(activity.art)))
          return []
      const then = worlds.get(season) ?? this.asToday(season)
      worlds.set(season, then)
      this.meter.steps++
      const first = measure(then, who, study)
      const book = activity.kind === 'read' ? then.state.books.get(activity.book) : undefined
      const isSingle = book && !book.copyOf && !then.state.loans.size && first.gain > 0
      const likeness = isSingle
        ? [subject, book.kind, book.level, book.quality, book.enigmas, first.gain, free].join()
        : JSON.stringify(activity)
      return [{ ...study, seasons: free, first, likeness }]
    }
    // With some Virtues, studying one Art teaches others. One book of each tells whether that is so.
    const others = ARTS.filter((art) => !subjects.includes(art))
    const beside = studiesOf(
      world,
      student,
      subjects.some((one) => ARTS.some((art) => art === one)) ? others : [],
      sources,
    )
    const tells = ({ first }: Option): boolean => subjects.some((one) => first.besides.has(one))
    const telling = others.flatMap((art) => {
      const studies = beside.filter(({ subject }) => subject === art)
      for (const study of studies) {
        const [option] = optionOf(study)
        if (option?.first.gain) return tells(option) ? studies : []
      }
      return []
    })
    return [...studiesOf(world, student, subjects, sources), ...telling].flatMap(optionOf)
  }
}
