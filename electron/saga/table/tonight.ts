import type { World } from '#rules/engine/ruleset'
import { type Character, count, isAlive, kindOf, pawnsIn } from '#rules/engine/state'
import { auraAt } from '#rules/game/casting/aura'
import { conditionOf } from '#rules/game/casting/roller'
import { artsOpened } from '#rules/game/characters/scores'
import { fatigueName, fatigueOf } from '#rules/game/combat/fatigue'
import { ARTS } from '#shared/arts'
import type { Participant, TonightView } from '#shared/contract/tonight'
import { PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import { SEVERITY_NAMES } from '#shared/topics/combat'
import { UNDER_WAY } from '#shared/topics/fights'
import type { Part } from '#shared/topics/stories'
import type { Tonight } from '#shared/topics/tonight'
import type { Saga } from '../saga'
import { combatOf } from './fight'

/** Tonight's page. What happens during the story is recorded as it happens, so the page keeps little of its own. */

export const tonightOf = (saga: Saga): Tonight | undefined => saga.undated('tonight').get(UNDER_WAY)

export const keepTonight = (saga: Saga, tonight: Tonight | null): void =>
  saga.setUndated('tonight', UNDER_WAY, tonight)

export const begun = (saga: Saga): Tonight => {
  const tonight = tonightOf(saga)
  if (!tonight) throw new Refusal('Tonight’s story has not been begun.')
  return tonight
}

const partyIn = ({ state }: World, { party }: Tonight): Character[] =>
  party.flatMap((id) => state.characters.get(id) ?? [])

const participant = (world: World, who: Character, fighting: boolean): Participant => {
  const fatigue = fatigueOf(world, who)
  const score = who.facts.confidence ?? 0
  return {
    id: who.id,
    name: who.name,
    dead: !isAlive(who),
    casts: artsOpened(who),
    fighting,
    wounds: [...who.wounds.values()].map(({ severity }) => SEVERITY_NAMES[severity]),
    fatigue: { name: fatigueName(fatigue.lost), ...fatigue },
    penalty: conditionOf(world, who),
    confidence: score && kindOf(who) !== 'grog' ? { score, points: count(who, 'confidence') } : null,
    vis: ARTS.map((art) => ({ art, pawns: pawnsIn(world.state, who.id, art) })).filter(({ pawns }) => pawns),
  }
}

/** As in the story's own form, a magus keeps the season's study until he chooses otherwise. */
const partOf = (who: Character): Partial<Part> => {
  if (!isAlive(who)) return { who: who.id, takes: 'study', dies: true, cause: who.facts.fate }
  return { who: who.id, takes: ['magus', 'apprentice'].includes(kindOf(who)) ? 'study' : 'adventure' }
}

export const tonightView = (saga: Saga, tonight: Tonight): TonightView => {
  const { journal, info } = saga
  const combat = combatOf(saga)
  const world = saga.at()
  const party = partyIn(world, tonight)
  const ids = journal
    .between(tonight.season, info.current)
    .filter(({ id, phase }) => id >= tonight.since && phase !== PHASE.activities)
    .filter(
      ({ kind, people }) =>
        ['roll', 'fight', 'vis'].includes(kind) ||
        (kind !== 'sheet' && people.some((who) => tonight.party.includes(who))),
    )
    .map(({ id }) => id)
    .sort((a, b) => a - b)
  const summaries = journal.summaries(ids)
  const { place = 'covenant' } = tonight
  const isKnown = tonight.aura !== undefined || place === 'covenant' || world.state.places.has(place)
  return {
    ...tonight,
    party: party.map(({ id }) => id),
    auraThere: isKnown ? auraAt(world.state, tonight) : null,
    people: party.map((who) => {
      const fighter = combat?.fighters.has(who.id) && combat.state.characters.get(who.id)
      return combat && fighter ? participant(combat, fighter, true) : participant(world, who, false)
    }),
    entries: ids.map((id) => ({ id, summary: summaries.get(id) ?? '' })),
    fight: combat?.fight.title ?? null,
    tale: {
      title: tonight.title,
      story: tonight.notes.join('\n\n'),
      party: partyIn(saga.at(tonight.season), tonight).map(partOf),
    },
  }
}

/** Puts the page away. Those who are out of breath have it back by the next story. */
export const endTonight = (saga: Saga): void => {
  const tonight = begun(saga)
  const fight = combatOf(saga)?.fight.title
  if (fight)
    throw new Refusal(`“${fight}” is still under way. End it first, so that the story has its wounds.`)
  const world = saga.at()
  const winded = partyIn(world, tonight).filter((who) => {
    const { lost, longTerm } = fatigueOf(world, who)
    return isAlive(who) && who.fatigue.has(`${world.season}`) && lost > longTerm
  })
  for (const { id } of winded) saga.record({ kind: 'rest', who: id }, { season: world.season })
  keepTonight(saga, null)
}
