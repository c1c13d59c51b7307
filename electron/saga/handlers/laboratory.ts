import { GAME } from '#rules/assemble'
import { peopleIn } from '#rules/engine/participants'
import { bookIn, characterIn, onStage } from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import { artsOpened } from '#rules/game/characters/scores'
import { hasMark, hasTaken } from '#rules/game/characters/traits'
import { designSpell, guidelinesFor } from '#rules/game/laboratory/design'
import { addledRun } from '#rules/game/laboratory/hours'
import { spellIn } from '#rules/game/laboratory/invent'
import { inventor } from '#rules/game/laboratory/inventors'
import { labsIn, workplaceOf } from '#rules/game/laboratory/labs'
import { spellModels } from '#rules/game/laboratory/models'
import { highestSimilar, similarSpells } from '#rules/game/laboratory/similar'
import { labTotals, labView } from '#rules/game/laboratory/view'
import { Activity, ACTIVITY_KINDS, metaOf } from '#shared/activities'
import type { Parsed, Value } from '#shared/contract/index'
import type { Bench, laboratory } from '#shared/contract/laboratory'
import { alphabetical } from '#shared/words'
import { bookingsIn, freeAfter } from '../bookings'
import { Run, viewAt } from '../run'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

const SEASONS_OFFERED = 12

const bench = (saga: Saga, { who: id, purpose, focus, at }: Parsed<'lab.bench'>): Bench => {
  const world = viewAt(saga, at)
  const { state, season: now } = world
  const who = characterIn(state, id)
  return {
    lab: labView(world, workplaceOf(state, who)),
    totals: labTotals(world, who, purpose, focus),
    hasFocus: hasMark(world.rules, who, 'focus'),
    projects: [...who.projects].flatMap(([key, { label, points, needed, resume }]) => {
      const { data } = Activity.safeParse(resume)
      return data && GAME.activities[data.kind].tone === 'lab'
        ? [{ key, label, points, needed, resume: data }]
        : []
    }),
    research: [...who.research].map(([key, one]) => ({ ...one, key })),
    connections: [...who.connections].map(([key, one]) => ({ ...one, key })),
    addled: who.withdrawal.has(`${now}`) ? 0 : addledRun(who, now),
    works: ACTIVITY_KINDS.filter(
      (kind) =>
        GAME.activities[kind].tone === 'lab' &&
        (metaOf(kind).virtues?.some((one) => hasTaken(world.rules, who, one)) ?? true),
    ).map((kind) => ({ kind, title: metaOf(kind).title })),
    seasons: Array.from({ length: SEASONS_OFFERED }, (_, ahead) => {
      const booked = bookingsIn(saga, now + ahead).find(({ activity }) => peopleIn(activity).includes(id))
      return {
        season: now + ahead,
        taken: booked ? metaOf(booked.activity.kind).title : null,
      }
    }),
  }
}

/** Each magus starts in the first open season that has no plan, with all that the plans before it will have taught. */
const inventors = (
  saga: Saga,
  { spell, rulings, focused, at }: Parsed<'lab.inventors'>,
): Value<'lab.inventors'> => {
  const now = viewAt(saga, Math.max(at ?? 0, saga.info.current))
  const magi = inOrder(onStage(now.state).filter(artsOpened))
  const similar = similarSpells(now.rules, magi, spell, rulings)
  const starts = magi.map((who) => ({
    who,
    from: freeAfter(saga, who.id, now.season - 1, 1)[0] ?? now.season,
  }))
  // A Run only goes forward, so the earliest start comes first.
  const run = new Run(saga)
  const rows = starts
    .sort((a, b) => a.from - b.from)
    .map(({ who, from }) => {
      const own = { ...spell, focus: focused.includes(who.id) || undefined }
      const work = { who: who.id, spell: own, similar: highestSimilar(similar, who), assistants: [] }
      return inventor(run.opening(from), { kind: 'invent', ...work }, run.nextId)
    })
  return { inventors: magi.flatMap(({ id }) => rows.filter(({ activity }) => activity.who === id)), similar }
}

export const laboratoryHandlers: Handlers<typeof laboratory> = {
  'lab.list': (saga, { at }) => {
    const world = viewAt(saga, at)
    return labsIn(world.state)
      .map((placed) => labView(world, placed))
      .sort(
        (a, b) =>
          Number(!a.owner) - Number(!b.owner) || alphabetical(a.owner ?? a.lab.name, b.owner ?? b.lab.name),
      )
  },
  'lab.preview': (saga, { lab, at }) => labView(saga.at(at), { id: null, lab }),
  'lab.bench': bench,
  'lab.spellIn': (saga, { book, at }) => spellIn(bookIn(viewAt(saga, at).state, book)) ?? null,
  'lab.design': (saga, { spell, effect, spontaneous, at }) =>
    designSpell(saga.at(at).rules, spell, effect ? 'effect' : spontaneous ? 'spontaneous' : 'spell'),
  'lab.guidelines': (saga, { at, ...arts }) => guidelinesFor(saga.at(at).rules, arts),
  'lab.inventors': inventors,
  'lab.models': (saga, { at }) => spellModels(viewAt(saga, at)),
}
