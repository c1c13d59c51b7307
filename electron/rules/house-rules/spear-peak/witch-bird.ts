import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { familiarOf } from '#rules/game/characters/familiar'
import { score } from '#rules/game/characters/scores'
import { beastIn, bindFamiliar, cordPrices, strengthenCords } from '#rules/game/enchanting/familiars'
import { drawVis } from '#rules/game/enchanting/payment'
import { labExposure } from '#rules/game/laboratory/lab-season'
import type { ActivityOf } from '#shared/activities'
import type { Familiar } from '#shared/enchantments'
import { counted } from '#shared/words'
import { abilityTerms, ANIMAL_KEN, FOLK_MAGIC, isWitch } from './traditions'

const LEAST_KEN = 5
const OPENING_PAWNS = 12

const lore = (context: Context, who: Character): number =>
  total('', abilityTerms(context, who, FOLK_MAGIC, ANIMAL_KEN)).value

/** The strength of the bond buys the cords, as a Hermetic Lab Total does. */
const forge = (
  input: ActivityOf<'bindFamiliar' | 'strengthenCords'>,
  context: Context,
  out: Outcome,
  who: Character,
  bird: Familiar,
): void => {
  const terms = [
    term(`3 × (${FOLK_MAGIC} + ${ANIMAL_KEN})`, 3 * lore(context, who), 'house rule'),
    term('The bird’s Magic Resistance', -bird.might),
    term('The bird’s Size', -bird.size),
  ]
  const strength = reckon(context.rules, 'birdBond', total('Strength of the bond', terms), { who })
  const cords = reckon(context.rules, 'cordCost', total('Cost of the cords', cordPrices(bird)), { who })
  if (cords.value > strength.value)
    out.warn(who, `Those cords cost ${cords.value} points, and the bond’s strength is ${strength.value}.`)
  out.line(who).totals.unshift(strength, cords)
  out.line(who).details.push(`Bond of strength ${strength.value}`)
  out.hold(who, { list: 'familiar', key: 'bond', value: bird })
  labExposure(context, out, who, {
    ...input,
    exposure: input.exposure?.length ? input.exposure : [FOLK_MAGIC],
  })
}

export const bindBird = (input: ActivityOf<'bindFamiliar'>, context: Context, out: Outcome): void => {
  const who = characterIn(context.state, input.who)
  if (!isWitch(who)) return bindFamiliar.resolve(input, context, out)
  const bird = beastIn(context, input.familiar)
  out.summary = `${who.name} binds the bird ${bird.name} as a familiar`
  out.line(who, `Bind the bird ${bird.name}`)
  if (score(context.rules, who, ANIMAL_KEN) < LEAST_KEN)
    out.warn(who, `Binding a bird takes ${ANIMAL_KEN} ${LEAST_KEN}.`)
  const old = familiarOf(context, who)
  if (old) out.warn(who, `${who.name} already has a familiar, ${old.name}, whose bond this ends.`)
  const cost = total('Pawns of vis', [
    term('A witch’s bond', OPENING_PAWNS, 'house rule'),
    term('The bird’s Size', bird.size),
  ])
  const most = lore(context, who)
  if (cost.value > most)
    out.warn(who, `${who.name} can use ${counted(most, 'pawn')} for this, and it takes ${cost.value}.`)
  drawVis(context, out, who, input, cost, [bird.form, bird.technique])
  forge(input, context, out, who, { ...bird, pawns: cost.value, powers: [] })
  out.news.push(`${who.name} bound ${bird.name} as a familiar.`)
}

export const strengthenBird = (
  input: ActivityOf<'strengthenCords'>,
  context: Context,
  out: Outcome,
): void => {
  const who = characterIn(context.state, input.who)
  const bird = familiarOf(context, who)
  if (!isWitch(who) || !bird) return strengthenCords.resolve(input, context, out)
  const { gold, silver, bronze } = input
  out.summary = `${who.name} strengthens the cords to ${bird.name}`
  out.line(who, `Strengthen the cords to ${bird.name}`)
  forge(input, context, out, who, { ...bird, gold, silver, bronze })
}
