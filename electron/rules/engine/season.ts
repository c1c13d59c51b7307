import type { Dice } from '#shared/dice'
import { type Entry, type Input, isActivity, PHASE, type Phase, type Warning } from '#shared/entry'
import { withReferences } from '#shared/references'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import type { DiceRoller } from './dice'
import { withMarkedNames } from './named'
import { peopleIn } from './participants'
import { resolve, tryResolve } from './resolve'
import type { World } from './ruleset'
import { shareOut, type SpokenFor } from './sharing'
import { apply, type State } from './state'
import { type ClosingStep, closingStepsOf } from './topic'

/**
 * The one season loop. The grid, a commit, a mending, years that pass and a curriculum all play through
 * it, and differ only in their `Source`. It changes the World's state in place, so give it a fork.
 */

/** Something to be worked out. */
export interface Move {
  /** What its typed dice and the GM's choices are kept under. */
  key: string
  /** Null for what was once played, and could no longer happen. */
  input: Input | null
  /** Without one it takes the source's next. */
  id?: number
  /** Typed ahead, or stored. */
  dice?: Dice
  /** For a step of a season's or a year's end: whom or what it is about. */
  name?: string
  /** What its other dice are seeded with, if not its key. */
  stream?: string
}

/** Where a season's inputs and dice come from, and what is kept of their outcomes. */
export interface Source {
  /** The id that the next new entry gets. */
  readonly nextId: number
  /** It would pass over every step of a season's end, so they need not be looked for. */
  readonly takesNoSteps?: boolean
  /** It is asked as each phase begins. Events are taken one by one, each after the last has had its effect. */
  moves(world: World, phase: Phase): Iterable<Move>
  /** What becomes of something that the rules bring up by themselves. Null passes over it. */
  offered(move: Move & { input: Input }, world: World, phase?: Phase): Move | null
  roller(move: Move): DiceRoller
  /** Answers with the entry that stands, whose effects are then applied. */
  keep(entry: Entry | null, move: Move, world: World): Entry | null
  /** An event that the rules refuse comes to nothing if this returns. Without it, the refusal is thrown. */
  refused?(move: Move, refusal: Refusal): void
}

/** The same state in another season, or after its house rules have changed. */
const worldAt = ({ state, rules, opens }: World, season: Season): World => ({
  state,
  season,
  opens,
  rules: rules.game.rulesetAt(rules.edition, state, season),
})

const workOut = (
  world: World,
  source: Source,
  move: Move,
  phase: Phase,
  spokenFor?: SpokenFor,
  marked?: State,
): Entry | null => {
  const { input, id = source.nextId } = move
  if (!input) return null
  const { state, rules, season, opens, busy } = world
  const context = { state, rules, season, opens, busy, id, dice: source.roller(move), spokenFor }
  try {
    const { people, effects, dice, account } = isActivity(input)
      ? tryResolve(input, context, marked)
      : resolve(input, context)
    return { id, season, phase, kind: input.kind, input, people, effects, dice, account }
  } catch (error) {
    if (!(error instanceof Refusal) || !source.refused) throw error
    source.refused(move, error)
    return null
  }
}

const take = ({ state, season }: World, entry: Entry | null): void =>
  apply(state, season, entry?.effects ?? [])

/** Works out one event, and applies what the source keeps of it. */
export const playEvent = (
  world: World,
  source: Source,
  move: Move | null,
  phase: Phase = PHASE.closing,
): void => {
  if (move) take(world, source.keep(workOut(world, source, move, phase), move, world))
}

const playSteps = (world: World, source: Source, steps: readonly ClosingStep[], phase: Phase): void => {
  for (const step of source.takesNoSteps ? [] : steps)
    for (const proposal of step(world)) {
      const move = { stream: `${proposal.key}:${world.season}`, ...proposal }
      playEvent(world, source, source.offered(move, world, phase), phase)
    }
}

/** Puts on each of a season's activities the warnings that it earns beside the others, in place of any that it had. */
export const noteClashes = (
  world: World,
  entries: readonly Entry[],
  marked = withMarkedNames(world.state),
): void => {
  const going = entries.flatMap((entry) =>
    isActivity(entry.input) ? { entry, activity: entry.input, effects: entry.effects } : [],
  )
  const found = world.rules.game.clashes({ ...world, state: marked }, going)
  going.forEach(({ entry }, place) => {
    const own: Warning[] = entry.account.warnings.filter(({ clash }) => !clash)
    if (own.length === entry.account.warnings.length && !found[place]?.length) return
    const { references = {}, ...account } = entry.account
    const kept = Object.entries(references).filter(
      ([path]) => !(Number(/^warnings\.(\d+)/.exec(path)?.[1]) >= own.length),
    )
    const warnings = [...own, ...(found[place] ?? [])]
    entry.account = withReferences({
      ...account,
      warnings,
      ...(kept.length && { references: Object.fromEntries(kept) }),
    })
  })
}

/** Plays what opens a season, and answers with the World that its activities read. */
export const openSeason = (before: World, season: Season, source: Source): World => {
  let world = worldAt(before, season)
  for (const move of source.moves(world, PHASE.opening)) {
    playEvent(world, source, move, PHASE.opening)
    world = worldAt(world, season)
  }
  return world
}

/**
 * Plays the rest of an opened season. All its activities read the same state, so their order cannot matter.
 * `entered` are those that were played ahead, with which the others may clash.
 */
export const playSeason = (world: World, source: Source, entered: readonly Entry[] = []): void => {
  playSteps(world, source, world.rules.game.stepsBeforeWork, PHASE.opening)
  const moves = [...source.moves(world, PHASE.activities)]
  const inputs = [...moves, ...entered].map(({ input }) => input)
  const playing = {
    ...world,
    busy: new Set(inputs.flatMap((one) => (one && isActivity(one) ? peopleIn(one) : []))),
  }
  const marked = withMarkedNames(world.state)
  const entries = shareOut(
    world.state,
    moves.map((move) => ({
      who: move.input && isActivity(move.input) ? move.input.who : '',
      resolve: (spokenFor) => workOut(playing, source, move, PHASE.activities, spokenFor, marked),
    })),
    entered,
  )
  noteClashes(world, [...entered, ...entries.filter((entry) => entry !== null)], marked)
  for (const entry of moves.map((move, place) => source.keep(entries[place] ?? null, move, world)))
    take(world, entry)
  for (const move of source.moves(world, PHASE.closing)) playEvent(world, source, move)
  playSteps(world, source, world.rules.game.seasonSteps, PHASE.closing)
  for (const { id: rule, everySeason } of world.rules.variants)
    if (rule && everySeason)
      playEvent(
        world,
        source,
        source.offered({ key: `grant:${rule}:${world.season}`, input: { kind: 'grant', rule } }, world),
      )
}

/** Plays the steps that close a year, after its last season. */
export const closeYear = (world: World, source: Source): void => {
  for (const step of closingStepsOf(world.rules))
    for (const proposal of step(world)) playEvent(world, source, source.offered(proposal, world))
}

/** A house rule's grant that gives nobody anything is not worth an entry. */
export const isEmptyGrant = ({ kind, effects }: Entry): boolean => kind === 'grant' && !effects.length
