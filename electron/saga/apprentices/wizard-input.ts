import { DiceRoller, seeded } from '#rules/engine/dice'
import { leaving, peopleIn } from '#rules/engine/participants'
import { resolve } from '#rules/engine/resolve'
import type { World } from '#rules/engine/ruleset'
import { blankCharacter, type Character, characterIn, isAlive, kindOf, onStage } from '#rules/engine/state'
import { childSheet } from '#rules/game/apprentices/childhood'
import { gauntletDue } from '#rules/game/apprentices/record'
import { trainingUnder, usualGoal } from '#rules/game/apprentices/training'
import { artsOpened, score } from '#rules/game/characters/scores'
import { changeTo } from '#rules/game/characters/sheet-draft'
import type { CurriculumRequest } from '#rules/planning/curriculum/planner'
import { homeOf } from '#rules/planning/off-stage/homelands'
import type { Activity } from '#shared/activities'
import type { Dice } from '#shared/dice'
import { Refusal } from '#shared/refusal'
import { sameData } from '#shared/same-data'
import type { Season } from '#shared/season'
import type { SheetDraft } from '#shared/sheet-draft'
import type { ApprenticeDraft, Search } from '#shared/views/apprentices'
import { bookingsIn, playedIn } from '../bookings'
import type { Saga } from '../saga'
import { type Prelude, simulationFor } from './simulation'

/** Stands for a child who is not yet in the saga. */
export const NEWCOMER = 'newcomer'

/** The wizard's choices, read against the saga. */
export interface WizardInput {
  request: CurriculumRequest
  /** The opening of the first season of the curriculum. */
  world: World
  master: Character
  pupil: Character
  /** The opening sheet of a child who is new. */
  sheet?: SheetDraft
  searches: (Search & { activity: Activity; dice: Dice })[]
  /** The events that go before the curriculum, besides a new child's arrival. */
  events: Prelude[]
}

export const couldTutor = ({ state, rules }: World, master: Character, pupil: Character): Character[] =>
  onStage(state).filter(
    (who) =>
      ![master.id, pupil.id].includes(who.id) &&
      (kindOf(who) === 'magus' || score(rules, who, 'Teaching') > 0 || score(rules, who, 'Latin') > 3),
  )

/** Each season's search, up to the one that finds a child. */
const searchesOf = (
  saga: Saga,
  draft: ApprenticeDraft,
  master: string,
  first: Season,
): WizardInput['searches'] => {
  const searches: WizardInput['searches'] = []
  const activity: Activity = { kind: 'seekApprentice', who: master }
  const world = saga.at(first)
  for (const typed of draft.searches) {
    const season = first + searches.length
    const roller = new DiceRoller(typed, `${draft.seed}/search ${searches.length}`)
    const { account, dice } = resolve(activity, { ...world, season, id: 0, dice: roller })
    const { totals: [total] = [], details: [verdict = ''] = [] } = account.lines[0] ?? {}
    // Only a search that succeeds is news.
    const found = account.news.length > 0
    if (total)
      searches.push({
        season,
        total,
        verdict,
        found,
        rolls: account.rolls,
        activity,
        dice,
      })
    if (found) break
  }
  return searches
}

export const wizardInputOf = (saga: Saga, draft: ApprenticeDraft): WizardInput => {
  const { master: masterId } = draft
  const isNew = draft.source !== 'roster'
  const id = isNew ? NEWCOMER : draft.pupil
  if (!masterId) throw new Refusal('Choose the master.')
  if (!id) throw new Refusal('Choose the child.')
  if (id === masterId) throw new Refusal('The master and the apprentice must be two people.')
  const name = isNew ? (draft.child.name ?? 'The child') : saga.profile(id).name
  const now = saga.at(Math.max(draft.from ?? 0, saga.info.current))
  const known = now.state.characters.get(id)
  const opens = !known || !artsOpened(known)
  for (const who of [characterIn(now.state, masterId), known])
    if (who && !isAlive(who)) throw new Refusal(`${who.name} is dead.`)
  if (known && kindOf(known) === 'magus') throw new Refusal(`${name} is already a magus.`)

  let first = now.season
  const taken = opens ? [masterId, id] : [id]
  while (playedIn(saga, first).some(({ people }) => people.some((who) => taken.includes(who)))) first++
  const searches = draft.source === 'search' ? searchesOf(saga, draft, masterId, first) : []
  const from = first + searches.length
  const localLanguage = now.rules.procedures.abilityFor(homeOf(now, seeded(draft.seed)).language)
  const sheet = isNew
    ? childSheet(now, characterIn(now.state, masterId), draft.child, draft.seed, localLanguage)
    : undefined
  const arrival = sheet && {
    ...changeTo({ ...now, season: from }, blankCharacter(id, name, from), sheet),
    arrives: true,
  }
  const adopted = !opens && (kindOf(known) !== 'apprentice' || known.facts.master !== masterId)
  const events = [
    ...(isNew ? draft.child.later : []).map((change) => ({
      kind: 'laterTrait' as const,
      who: id,
      ...change,
    })),
    ...(adopted ? [{ kind: 'apprenticed' as const, who: id, master: masterId }] : []),
  ].map((input) => ({ season: from, input }))
  const prelude = [
    ...searches.map(({ season, activity }) => ({ season, input: activity })),
    ...(arrival ? [{ season: from, input: arrival }] : []),
    ...events,
  ]
  const simulation: CurriculumRequest['simulation'] = () => simulationFor(saga, { id, name }, prelude)
  const { world } = simulation().open(from)
  const [master, pupil] = [characterIn(world.state, masterId), characterIn(world.state, id)]
  const opening = !artsOpened(pupil)
  const gauntlet = opening ? from + 4 * trainingUnder(world.rules).years - 1 : gauntletDue(world.rules, pupil)

  const proposed = saga.undated('courses').get(id)?.proposed ?? {}
  const fixed = new Map<Season, Activity>()
  const booked = new Set<string>()
  for (let season = from; season <= gauntlet; season++) {
    const settled = draft.fixed.find((one) => one.season === season)
    for (const { activity, id: booking } of bookingsIn(saga, season)) {
      const isTheirs = peopleIn(activity).includes(id)
      const kept =
        isTheirs && (saga.journal.head(booking) || !(settled || sameData(activity, proposed[season])))
      if (kept) fixed.set(season, activity)
      const rest = kept ? activity : leaving(activity, id)
      for (const who of rest ? peopleIn(rest) : []) booked.add(`${who} ${season}`)
    }
    if (settled?.activity && peopleIn(settled.activity).includes(id) && !fixed.has(season))
      fixed.set(season, settled.activity)
  }
  if (opening) fixed.set(from, { kind: 'openArts', who: masterId, pupils: [id], powers: draft.powers })

  const tutors = couldTutor(world, master, pupil)
  const request: CurriculumRequest = {
    master: masterId,
    pupil: id,
    goal: draft.goal ?? usualGoal(world, master, pupil),
    pattern: draft.pattern,
    teachers: tutors
      .filter((who) => draft.teachers?.includes(who.id) ?? kindOf(who) !== 'magus')
      .map((who) => who.id),
    from,
    gauntlet,
    fixed,
    isBooked: (who, season) => booked.has(`${who} ${season}`),
    simulation,
  }
  return { request, world, master, pupil, sheet, searches, events }
}
