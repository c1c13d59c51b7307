import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import * as tables from '#db/schema'
import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import { isAlive } from '#rules/engine/state'
import { agingOf } from '#rules/game/aging/topic'
import { inOrder } from '#rules/game/characters/roster'
import type { Activity } from '#shared/activities'
import type { Effect } from '#shared/effects'
import { type Entry, type Explanation, isActivity, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { firstSeasonOf, lastSeasonOf, type Season, yearOf } from '#shared/season'
import type { SeasonNews, TurnFacts } from '#shared/views/turn'
import { NO_ACCOUNT, NO_INPUT } from '../exports/censor'
import type { View } from '../exports/view'
import { briefingOf } from '../mending/lag'
import { waiverFor } from '../owed/settled'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import { effectsMaking, forPlanning } from './folded-state'
import { ownersIn } from './owners'
import type { TurnView } from './turn-view'

/** A player's turn file. All that it holds comes from his view: this module is never given the GM's saga. */

export const digestOf = (value: unknown): string =>
  createHash('sha256').update(JSON.stringify(value)).digest('hex').slice(0, 12)

/** However long ago his last file was, the news goes back no further. */
const NEWS_SEASONS = 20

const newsOf = (saga: Saga, people: TurnFacts['people'], since: Season): SeasonNews[] => {
  const { current } = saga.info
  const from = Math.max(since, current - NEWS_SEASONS)
  const briefings = people.map(({ id }) => ({ who: id, ...briefingOf(saga, id, from) }))
  return Array.from({ length: current - from + 1 }, (_, back) => current - back)
    .map((season) => ({
      season,
      own: briefings.flatMap(({ who, own }) =>
        own.filter((one) => one.season === season).map(({ title, details }) => ({ who, title, details })),
      ),
      heard: (briefings[0]?.heard ?? []).filter((one) => one.season === season),
    }))
    .filter(({ own, heard }) => own.length + heard.length)
}

/** The rolls that these people must make at the end of the current year. */
export const agingRolls = (saga: Saga, people: readonly string[]): TurnFacts['aging'] => {
  const world = viewAt(saga, lastSeasonOf(yearOf(saga.info.current)))
  return people
    .flatMap((id) => world.state.characters.get(id) ?? [])
    .filter(({ facts }) => !facts.offStage)
    .flatMap((who) => [...agingOf(world, who)])
    .flatMap(({ key, input }) =>
      resolve(input, { ...world, id: 0, dice: new DiceRoller({}, key) })
        .account.rolls.filter(({ purpose }) => purpose === 'aging')
        .map(({ label, kind }) => ({ key, label, kind })),
    )
}

/** What she has prepared for an adventure is not yet his to read. */
const withoutStory = (activity: Activity): Activity =>
  activity.kind === 'adventure' ? { ...activity, story: undefined } : activity

/** The past as one state, his own last seasons to look at, and what has been entered since. */
const journalOf = (saga: Saga, own: readonly string[], takeId: () => number): Entry[] => {
  const { journal, info } = saga
  const { current, start } = info
  const silent = (id: number, season: Season, effects: Effect[]): Entry => ({
    id,
    season,
    phase: PHASE.opening,
    kind: NO_INPUT.kind,
    people: [],
    effects,
    input: NO_INPUT,
    dice: {},
    account: NO_ACCOUNT,
  })
  const past = effectsMaking(saga.at(current - 1).state, Math.min(start, current - 1)).map(
    ([season, effects]) => silent(takeId(), season, effects.flatMap(forPlanning)),
  )
  const recent = journal.wholes(journal.between(firstSeasonOf(yearOf(current) - 1), Infinity))
  const kept = recent.flatMap((entry): Entry[] => {
    const { id, season, phase, input, people, account } = entry
    const effects = season < current ? [] : entry.effects.flatMap(forPlanning)
    if (!isActivity(input)) {
      const waiver = yearOf(season) === yearOf(current) && waiverFor(input)
      const event = {
        ...silent(id, season, effects),
        phase,
        ...(waiver && { kind: waiver.kind, input: waiver }),
      }
      // An event that is dated ahead has not happened, but a change of the rules is known to all.
      return (season <= current || input.kind === 'rule') && (waiver || effects.length) ? [event] : []
    }
    if (season < current && !people.some((who) => own.includes(who))) return []
    const told = (some: readonly string[]): Explanation => ({
      ...NO_ACCOUNT,
      lines: account.lines.filter(({ who }) => who && own.includes(who) && some.includes(who)),
      warnings: account.warnings.filter(({ who }) => who && own.includes(who) && some.includes(who)),
    })
    if (input.kind !== 'adventure') return [{ ...entry, effects, dice: {}, account: told(people) }]
    // Each of the party has an adventure to himself, so that spending its experience touches nobody else.
    return people.map((who, place) => ({
      ...entry,
      id: place ? takeId() : id,
      people: [who],
      effects: effects.filter((effect) => ('who' in effect ? effect.who === who : !place)),
      input: withoutStory({
        ...input,
        who,
        shares: account.gains.filter((gain) => gain.who === who).map(({ subject }) => ({ subject })),
      }),
      account: told([who]),
    }))
  })
  return [...past, ...kept]
}

/** The undated lists that planning reads. No others go into the file. */
const UNDATED = ['catalogue', 'calendar', 'laterRoutines', 'sigils']

export interface TurnFileOptions {
  key: string
  /** The season of his last file. */
  since: Season
  aging: boolean
}

export const turnViewOf = (
  { saga, player = '', hidesWarping }: View,
  { key, since, aging }: TurnFileOptions,
): TurnView => {
  const { info, store } = saga
  const { state } = saga.at()
  const ownerOf = ownersIn(saga)
  const people = inOrder(state.characters.values())
    .filter((who) => isAlive(who) && ownerOf(who.id) === player)
    .map(({ id, name }) => ({ id, name }))
  if (!people.length)
    throw new Refusal(`${player} plays nobody who is alive. Name the player on a character’s sheet.`)
  const own = people.map(({ id }) => id)
  let { nextId } = info
  const entries = journalOf(saga, own, () => nextId++)
  const plans = store.all(tables.plans).map((plan) => ({ ...plan, activity: withoutStory(plan.activity) }))
  const bookings = [...entries, ...plans.map(({ season, activity }) => ({ season, input: activity }))]
  const isHere = (id: string): boolean => state.characters.has(id)
  return {
    player,
    key,
    people,
    hidesWarping,
    news: newsOf(saga, people, since),
    aging: aging ? agingRolls(saga, own) : [],
    adventures: bookings.flatMap(({ season, input }) =>
      input.kind === 'adventure'
        ? [input, ...input.others]
            .filter(({ who, shares }) => own.includes(who) && !shares.length)
            .map(({ who }) => ({ who, season, title: input.title }))
        : [],
    ),
    rows: {
      saga: [{ ...info, nextId }],
      profiles: [...saga.profiles]
        .filter(([id]) => isHere(id))
        .map(([id, profile]) => ({ id, ...profile, notes: own.includes(id) ? profile.notes : '' })),
      undated: store.all(tables.undated).filter(({ list }) => UNDATED.includes(list)),
      plans: plans.filter(({ activity }) => isHere(activity.who)),
      routines: store.all(tables.routines).filter(({ id }) => isHere(id)),
      entries,
    },
  }
}

const PLACE = /(<script type="application\/json" id="view">)\s*null\s*(?=<\/script>)/

/** The page with the view in it. No text in the JSON can end its script. */
export const turnFile = (pagePath: string, view: TurnView): string => {
  const json = JSON.stringify(view).replaceAll('<', '\\u003c')
  return readFileSync(pagePath, 'utf8').replace(PLACE, (_, tag: string) => tag + json)
}
