import { isJpeg } from '#export/jpeg'
import { compare } from '#rules/game/sheets/compare'
import { worksheetOf } from '#rules/game/sheets/worksheet'
import { DiceRoller } from '#rules/engine/dice'
import { resolve } from '#rules/engine/resolve'
import { sheetOf } from '#rules/game/sheets/sheet'
import { characterIn } from '#rules/engine/state'
import type { body } from '#shared/contract/combat'
import { PHASE, type Phase } from '#shared/entry'
import type { Event } from '#shared/events'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import type { Sheet } from '#shared/views/sheet'
import { Run, viewAt } from '../run'
import { phaseOf, type Saga } from '../saga'
import { done, type Handlers } from './handler'

/** Recovery opens a season, so that the season's work feels it, unless the wound itself came later. */
const phaseFor = (saga: Saga, event: Event, season: Season): Phase => {
  if (event.kind === 'sheet') throw new Refusal('A sheet is changed with Edit.')
  const late = saga.journal
    .between(season, season)
    .filter(({ phase }) => phase !== PHASE.opening)
    .flatMap(({ effects }) => effects)
    .some((one) => one.op === 'hold' && one.put.list === 'wounds' && 'who' in event && one.who === event.who)
  return late ? PHASE.closing : phaseOf(event)
}

const sheetAt = (saga: Saga, { id, at }: { id: string; at?: Season }): Sheet => {
  const world = viewAt(saga, at)
  return sheetOf(world, characterIn(world.state, id), saga.profile(id))
}

export const bodyHandlers: Handlers<typeof body> = {
  'body.preview': (saga, { event, dice, seed = 'preview', at: season = saga.info.current }) => {
    const id = saga.info.nextId
    const state = saga.journal.before({ season, phase: phaseFor(saga, event, season), id })
    return resolve(event, { ...saga.world(state, season), id, dice: new DiceRoller(dice, seed) }).account
  },
  'body.record': (saga, { event, dice, seed, at: season = saga.info.current }) => {
    const { id, account } = saga.record(event, { season, phase: phaseFor(saga, event, season), dice, seed })
    return { label: account.summary, value: { id, warnings: account.warnings.map(({ text }) => text) } }
  },
  'body.papers': (saga, { id }) => ({
    portrait: saga.undated('portraits').get(id) ?? null,
    secrets: saga.undated('secrets').get(id) ?? '',
  }),
  'body.setPapers': (saga, { id, portrait, sigil, secrets }) => {
    const { name } = saga.profile(id)
    if (portrait && !isJpeg(portrait)) throw new Refusal('That picture is damaged. Choose another.')
    if (portrait !== undefined) saga.setUndated('portraits', id, portrait)
    if (sigil !== undefined) saga.setUndated('sigils', id, sigil || null)
    if (secrets !== undefined) saga.setUndated('secrets', id, secrets || null)
    return done(
      `change ${name}’s ${portrait !== undefined ? 'portrait' : sigil !== undefined ? 'sigil' : 'GM’s notes'}`,
    )
  },
  'body.worksheet': (saga, { id, at = saga.info.current }) => {
    const run = new Run(saga)
    const world = at > saga.info.current ? run.through(at) : saga.at(at)
    const who = characterIn(world.state, id)
    const entered = saga.journal
      .between(who.since, at)
      .filter(({ effects }) => effects.some((effect) => effect.op === 'xp' && effect.who === id))
      .map((head) => saga.journal.whole(head))
    return worksheetOf(world, who, [...entered, ...run.made])
  },
  // A fold is changed in place, so the first sheet is copied before the second is made.
  'body.compare': (saga, { left, right }) =>
    compare(structuredClone(sheetAt(saga, left)), sheetAt(saga, right)),
}
