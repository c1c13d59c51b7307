import type { Outcome } from '#rules/engine/outcome'
import { pawnsIn, storeName } from '#rules/engine/state'
import { nonZero, term, total } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { magnitude, pawnsUsed } from '#rules/game/magic/arts'
import { takeVis } from '#rules/game/vis/stores'
import type { Term } from '#shared/total'
import { counted, listed } from '#shared/words'
import { drawOnBody } from './bodily-vis'
import type { Casting } from './casting-form'
import { reckonInRoll, type RollContext } from './guided'

const BOOST_A_PAWN = 2

/** A Ritual's own vis comes from the Technique as far as the store and her score allow, then from the Form. */
const pawnsByArt = (context: RollContext, casting: Casting, needed: number): [number, number] => {
  const { who, technique, form, store, techniquePawns, formPawns } = casting
  if (techniquePawns !== undefined || formPawns !== undefined) return [techniquePawns ?? 0, formPawns ?? 0]
  const [ofTechnique = 0, ofForm = 0] = [technique, form].map((art) =>
    Math.max(0, Math.min(pawnsIn(context.state, store, art), score(context.rules, who, art))),
  )
  const second = Math.min(ofForm, Math.max(0, needed - ofTechnique))
  return [needed - second, second]
}

/** Takes a casting's vis from its store. Only what a Ritual does not need is a boost; all of it risks a botch. The copies of a spell share it. */
export const spendVis = (
  context: RollContext,
  out: Outcome,
  casting: Casting,
): { boost: Term[]; pawns: number; fatigue: Term[] } => {
  const { who, situation, store } = casting
  const line = out.line(who)
  const size = term('Magnitude', magnitude(casting.level ?? 0))
  const ritual =
    casting.method === 'ritual' &&
    reckonInRoll(context, 'ritualVis', total('Pawns the Ritual needs', [size]), situation)
  const copies = 1 + (casting.copies ?? 0)
  const needed = copies * ((ritual ? ritual.value : 0) + (casting.boosted ?? 0))
  if (ritual) line.totals.push(ritual)

  const offered = reckonInRoll(context, 'otherVis', total('Other vis, in pawns', []), situation)
  const { other, ...body } = drawOnBody(context, out, casting, offered, needed)
  if (other.terms.length) line.totals.push(other)

  const [ofTechnique, ofForm] = pawnsByArt(context, casting, Math.max(0, needed - other.value))
  const lots = [
    { art: casting.technique, pawns: ofTechnique },
    { art: casting.form, pawns: ofForm },
  ]
    .filter(({ pawns }) => pawns)
    .map(({ art, pawns }) => ({ art, used: pawnsUsed(context.rules, who, `${art} vis`, pawns) }))
  for (const { art, used } of lots) {
    const limit =
      score(context.rules, who, art) + (casting.infernalVis ? score(context.rules, who, 'Chthonic Magic') : 0)
    if (used.value > limit)
      out.warn(who, `${who.name} can use ${counted(limit, 'pawn')} of ${art} in one spell.`)
    if (used.terms.length > 1) line.totals.push(used)
    takeVis(context, out, store, { art, pawns: used.value })
  }
  const spare = ofTechnique + ofForm + other.value - needed
  if (spare < 0)
    out.warn(
      who,
      `The ${ritual ? 'Ritual' : 'boost'} needs ${counted(needed, 'pawn')}, and has ${needed + spare}.`,
    )
  if (lots.length) {
    const spent = listed(lots.map(({ art, used }) => `${counted(used.value, 'pawn')} of ${art}`))
    line.details.push(`${spent} from ${storeName(context.state, store)}`)
    if (hasTaken(context.rules, who, 'rigid-magic'))
      out.warn(who, `With Rigid Magic, ${who.name} cannot use vis in a spell.`)
    if (casting.fast) out.warn(who, 'There is no time to use vis in a fast casting.')
  }
  const pawns = Math.floor(Math.max(0, spare) / copies)
  const boost = total('Vis', [term(`${counted(pawns, 'pawn')} of vis`, BOOST_A_PAWN * pawns)])
  return {
    boost: [
      ...nonZero(reckonInRoll(context, 'visBoost', boost, { ...situation, figures: { pawns } }).terms),
      ...body.penalty,
    ],
    pawns: Math.ceil(lots.reduce((sum, { used }) => sum + used.value, body.pawns) / copies),
    fatigue: body.fatigue,
  }
}
