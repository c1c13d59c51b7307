import { z } from 'zod'
import { Art } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import type { Effect } from '#shared/effects'
import { isActivity } from '#shared/entry'
import { listedIn, whole } from '#shared/fields'
import { counted } from '#shared/words'
import { rollExtra } from '#rules/game/casting/guided'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn, pawnsIn, type State } from '#rules/engine/state'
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

const Spell = z.object({ who: z.string(), technique: Art, form: Art, about: z.string().optional() })

const casting = rollExtra({
  to: ['casting'],
  schema: z.object({
    flavouredLot: listedIn('flavouredLots', 'Flavoured vis', {
      hint: 'Its purpose goes in “What it concerns”',
    }).optional(),
    flavouredPawns: whole('Pawns of it', 1, 200).default(1),
  }),
  before(input, { state }, out) {
    if (!input.flavouredLot) return
    const { who, technique, form, about } = Spell.parse(input)
    const lot = lotIn(state, input.flavouredLot)
    const pawns = input.flavouredPawns
    const worth = worthOf(lot, pawns, about, [technique, form])
    if (!worth.value) out.warn(characterIn(state, who), `${lot.name} is of no use for this spell.`)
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
const takeBack = (out: Outcome, effect: VisEffect): void => {
  out.effects.splice(out.effects.indexOf(effect), 1)
  const stale = new RegExp(`^Needs .* of ${effect.art},|reserve of \\d+ ${effect.art}`)
  out.warnings.splice(0, Infinity, ...out.warnings.filter(({ text }) => !stale.test(text)))
}

/** A season's vis comes first from the lots in its store that are flavoured for what it concerns. */
const paySeason = (state: State, out: Outcome, who: Character, about?: string): void => {
  const lots = lotsIn(state)
  for (const effect of visOf(out).filter(({ by }) => by < 0)) {
    let owed = -effect.by
    const paid = lots.flatMap((lot): [Lot, number][] => {
      const each = (lot.store === effect.store && flavourFor(lot, about)?.worth) || 0
      const pawns = each && Math.min(lot.pawns, Math.ceil(owed / each))
      owed = Math.max(0, owed - pawns * each)
      return pawns ? [[lot, pawns]] : []
    })
    if (!paid.length) continue
    takeBack(out, effect)
    out.vis(effect.store, effect.art, -owed, who)
    for (const [lot, pawns] of paid) {
      const worth = worthOf(lot, pawns, about)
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
  ours: 'The purpose is looked for in “What it concerns”, on a casting or a season, and a flavour that fits serves whatever the Arts. Botch dice in a casting go by the pawns handled, not by their worth. Vis that is good for nothing else is counted apart from its Art.',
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
    rollExtras: [casting],
    after(input, { state }, out) {
      if (!state.flavouredLots.size || input.kind === 'flavouredVis') return
      if (input.kind === 'harvest') gather(state, out, input.source)
      if (isActivity(input) && 'about' in input)
        paySeason(state, out, characterIn(state, input.who), input.about)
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
