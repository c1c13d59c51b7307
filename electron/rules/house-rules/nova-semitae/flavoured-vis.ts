import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import { type Outcome, overdrawn } from '#rules/engine/outcome'
import { characterIn, pawnsIn, type State } from '#rules/engine/state'
import { CastingForm } from '#rules/game/casting/casting-form'
import { rollExtra } from '#rules/game/casting/guided'
import { score } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { reserveIn, takeVis } from '#rules/game/vis/stores'
import type { Activity } from '#shared/activities'
import { COVENANT } from '#shared/covenant'
import type { Effect } from '#shared/effects'
import { isActivity } from '#shared/entry'
import { listedIn, whole } from '#shared/fields'
import { counted, folded } from '#shared/words'
import { houseRule } from '../house-rule'
import {
  accountOf,
  countedAs,
  describeLot,
  flavourFor,
  type Lot,
  lotIn,
  lotsIn,
  movePawns,
  recount,
  TITLE,
  worthOf,
} from './flavoured-lots'
import { flavoursOf, ticking, workOf, workOfRoll } from './flavours'

const casting = rollExtra({
  to: ['casting'],
  schema: z.object({
    flavouredLot: listedIn('flavouredLots', 'Flavoured vis').optional(),
    flavouredPawns: whole('Pawns of it', 1, 200).default(1),
  }),
  before(input, { state, rules }, out) {
    if (!input.flavouredLot) return
    const { technique, form, techniquePawns = 0, formPawns = 0, fast, ...spell } = CastingForm.parse(input)
    const who = characterIn(state, spell.who)
    const lot = lotIn(state, input.flavouredLot)
    const pawns = input.flavouredPawns
    const worth = worthOf(lot, pawns, flavoursOf(state, workOfRoll(input)), [technique, form])
    if (!worth.value) out.warn(who, `${lot.name} is of no use for this spell.`)
    // Vis of any other Art, or of none, counts against the Form.
    const [art, plain] = lot.art === technique ? [technique, techniquePawns] : [form, formPawns]
    const limit = score(rules, who, art)
    if (pawns + plain > limit)
      out.warn(who, `${who.name} can use ${counted(limit, 'pawn')} of ${art} in one spell.`)
    if (hasTaken(rules, who, 'rigid-magic'))
      out.warn(who, `With Rigid Magic, ${who.name} cannot use vis in a spell.`)
    if (fast) out.warn(who, 'There is no time to use vis in a fast casting.')
    movePawns(out, lot, -pawns)
    return {
      terms: {
        otherVis: worth.terms.map(({ label, value }) => ({ label, add: value })),
        botchDice: [{ label: lot.name, add: pawns }],
      },
    }
  },
})

type VisEffect = Extract<Effect, { op: 'vis' }>
const visOf = (out: Outcome): VisEffect[] => out.effects.filter((effect) => effect.op === 'vis')

/** Takes back what an entry drew of one Art, and the warnings about it, so that it can be drawn anew. */
const takeBack = (state: State, out: Outcome, effect: VisEffect): void => {
  out.effects.splice(out.effects.indexOf(effect), 1)
  out.withdraw(overdrawn(effect.art))
  if (reserveIn(state, effect.store, effect.art).pawns) out.withdraw('reserve')
}

/** A season's vis comes first from the lots in its store that have a flavour of the work. */
const paySeason = (context: Context, out: Outcome, input: Activity): void => {
  const { state } = context
  const [lots, work, who] = [lotsIn(state), workOf(input), characterIn(state, input.who)]
  for (const effect of visOf(out).filter(({ by }) => by < 0)) {
    const had = flavoursOf(state, { ...work, arts: work.arts ?? [effect.art] })
    let owed = -effect.by
    const paid = lots.flatMap((lot): [Lot, number][] => {
      const each = (lot.store === effect.store && flavourFor(lot, had)?.worth) || 0
      const pawns = each && Math.min(lot.pawns, Math.ceil(owed / each))
      owed = Math.max(0, owed - pawns * each)
      return pawns ? [[lot, pawns]] : []
    })
    if (!paid.length) continue
    takeBack(state, out, effect)
    if (owed) takeVis(context, out, effect.store, { art: effect.art, pawns: owed })
    for (const [lot, pawns] of paid) {
      const worth = worthOf(lot, pawns, had)
      movePawns(out, lot, -pawns)
      lot.pawns -= pawns
      out.line(who).totals.push(worth)
      out.line(who).details.push(`Paid with ${counted(pawns, 'pawn')} of ${lot.name}, worth ${worth.value}`)
    }
  }
}

const gather = (state: State, out: Outcome, source: string): void => {
  const lot = lotsIn(state).find((one) => one.source === source)
  const [harvest] = visOf(out)
  if (!lot || !harvest) return
  // The harvest has one lot, and this is it.
  out.effects.splice(0)
  movePawns(out, lot, harvest.by)
  out.line(null).details.push(`Kept as ${lot.name}`)
}

/** Vis that comes with a flavour, from a story, a trade or a source, joins a like lot or begins one. */
const receive = (state: State, out: Outcome): void => {
  for (const effect of [...out.effects]) {
    if (effect.op !== 'register' || effect.put.list !== 'visLots' || !effect.put.value?.flavour) continue
    const {
      art,
      pawns,
      store,
      flavour,
      worth = 1,
      only = false,
      form: name = `Vis for ${flavour}`,
    } = effect.put.value
    const lot = { name, art, store, only, flavours: [{ purpose: flavour, worth }] }
    const same = (one: Lot): boolean =>
      folded(one.name) === folded(name) &&
      one.store === store &&
      one.art === art &&
      one.only === only &&
      one.flavours.some((had) => folded(had.purpose) === folded(flavour) && had.worth === worth)
    out.effects.splice(out.effects.indexOf(effect), 1)
    recount(out, lotsIn(state).find(same) ?? { ...lot, id: `f${effect.put.key}`, pawns: 0 }, pawns)
    if (only) out.effects.push({ op: 'vis', store, art, by: -pawns })
  }
}

/** Ordinary spending takes plain pawns first, and then the oldest flavoured lot. */
const useAsPlain = (state: State, out: Outcome): void => {
  const moved = visOf(out)
  const room = new Map<string, number>()
  for (const lot of lotsIn(state).reverse()) {
    const art = countedAs(lot)
    const own = moved.filter((one) => one.store === lot.store && one.art === art)
    if (!art || !own.some(({ by }) => by < 0)) continue
    const key = `${lot.store} ${art}`
    const left = room.get(key) ?? own.reduce((sum, { by }) => sum + by, pawnsIn(state, lot.store, art))
    const account = accountOf(lot.id)
    const pawns = out.effects.reduce(
      (sum, one) => sum + (one.op === 'tally' && one.account === account ? one.by : 0),
      lot.pawns,
    )
    const used = pawns - Math.max(0, Math.min(pawns, left))
    room.set(key, left - pawns + used)
    recount(out, lot, -used)
    if (used) out.warn(null, `This takes ${counted(used, 'pawn')} of ${lot.name} as ordinary ${art} vis.`)
  }
}

export const flavouredVis = houseRule({
  id: 'flavoured-vis',
  title: TITLE,
  summary:
    'A lot of vis may have flavours: purposes for which each pawn is worth more. It may be good for nothing else, and may have no Art. Such lots are kept under Vis.',
  ours: 'A flavour counts for the Arts that it goes with, and for a spell once it is ticked. One that fits serves whatever the Art of the vis. Botch dice and the limit on pawns in a casting go by the pawns handled, not by their worth. Vis that is good for nothing else is counted apart from its Art.',
  settings: z.object({}),
  example: {
    of: 'Casting Score 10 to summon spirits, with a pawn of Mentem that is worth 3 for that',
    shows(sandbox, on) {
      sandbox.magus('Ada', { scores: { Rego: 5, Mentem: 5 } })
      const about = 'summoning spirits'
      const flavours = [{ purpose: about, worth: 3 }]
      if (on) sandbox.play({ kind: 'flavouredVis', name: 'Grave dust', art: 'Mentem', pawns: 1, flavours })
      const vis = on ? { flavouredLot: lotsIn(sandbox.state)[0]?.id } : { formPawns: 1, store: COVENANT }
      const values = { who: 'Ada', technique: 'Rego', form: 'Mentem', level: 15, aura: 0, about, ...vis }
      return sandbox.preview({ kind: 'roll', roll: 'casting', values }).account.lines[0]?.totals[0] ?? ''
    },
  },
  workings: () => ({
    rollExtras: [ticking, casting],
    after(input, context, out) {
      const { state } = context
      if (input.kind === 'harvest') gather(state, out, input.source)
      receive(state, out)
      if (!state.flavouredLots.size || input.kind === 'flavouredVis') return
      if (isActivity(input)) paySeason(context, out, input)
      useAsPlain(state, out)
    },
    blocks: ({ state }, who) => [
      {
        title: TITLE,
        rows: lotsIn(state)
          .filter(({ store, pawns }) => store === who.id && pawns)
          .map((lot) => [lot.name, describeLot(lot)]),
      },
    ],
  }),
})
