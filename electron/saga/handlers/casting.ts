import { rollerOf } from '#rules/game/casting/roller'
import { rollInForce, rollsInForce } from '#rules/game/casting/rolls'
import { twilightsDue } from '#rules/game/casting/twilight'
import { DiceRoller } from '#rules/engine/dice'
import { resolve, type Resolved } from '#rules/engine/resolve'
import { characterIn } from '#rules/engine/state'
import type { casting } from '#shared/contract/casting'
import type { Parsed } from '#shared/contract/index'
import { PHASE, type Phase } from '#shared/entry'
import type { EventOf } from '#shared/events'
import { fieldsOf } from '#shared/fields'
import type { Season } from '#shared/season'
import { parsed } from '../parse'
import type { Saga } from '../saga'
import { combatOf } from '../table/fight'
import type { Handlers } from './handler'

type Rolling = Parsed<'rolls.preview'>

interface Placed {
  event: EventOf<'roll'>
  season: Season
  phase: Phase
  resolved: Resolved
}

/**
 * A roll follows the season's work. One that sends someone away comes before it instead, so as to
 * cut it short, unless the journal already has their work or anything after it.
 */
const placed = (
  saga: Saga,
  { roll, values, dice, seed, at: season = saga.info.current }: Rolling,
): Placed => {
  const id = saga.info.nextId
  const inPhase = (phase: Phase): Placed => {
    const world = saga.world(saga.journal.before({ season, phase, id }), season)
    const checked = parsed(rollInForce(world.rules, roll).schema, values)
    const event = { kind: 'roll' as const, roll, values: checked, early: phase === PHASE.opening }
    return {
      event,
      season,
      phase,
      resolved: resolve(event, { ...world, id, dice: new DiceRoller(dice, seed) }),
    }
  }
  const late = inPhase(PHASE.closing)
  const { effects, people } = late.resolved
  const leaves = effects.some((effect) => effect.op === 'hold' && effect.put.list === 'absences')
  const busy = saga.journal
    .between(season, season)
    .some((head) => head.phase !== PHASE.opening && head.people.some((who) => people.includes(who)))
  return leaves && !busy ? inPhase(PHASE.opening) : late
}

export const castingHandlers: Handlers<typeof casting> = {
  'rolls.list': (saga, { at }) =>
    rollsInForce(saga.at(at).rules).map(({ roll: { id, title, summary, schema }, from, extras }) => ({
      id,
      title,
      summary,
      from: from?.label ?? null,
      // An extra that redefines a field, as the old editions do with Confidence Points, takes it over.
      fields: fieldsOf(schema).filter(({ key }) => !extras.some(({ extra }) => key in extra.schema.shape)),
      extras: extras.flatMap(({ extra }) => fieldsOf(extra.schema)),
    })),
  'rolls.preview': (saga, rolling) => {
    const { account, effects } = placed(saga, rolling).resolved
    return { account, thrown: account.rolls.every(({ faces }) => faces.length), changes: effects.length > 0 }
  },
  'rolls.record': (saga, { seed = saga.seed, ...rolling }) => {
    const { event, season, phase } = placed(saga, { ...rolling, seed })
    const { id, account } = saga.record(event, { season, phase, dice: rolling.dice, seed })
    return { label: account.summary, value: { id, warnings: account.warnings.map(({ text }) => text) } }
  },
  'rolls.roller': (saga, { who, at, ...intended }) => {
    const world = saga.profiles.has(who) ? saga.at(at) : (combatOf(saga) ?? saga.at(at))
    return rollerOf(world, characterIn(world.state, who), intended)
  },
  'rolls.twilightsDue': (saga, { at }) => twilightsDue(saga.at(at)),
}
