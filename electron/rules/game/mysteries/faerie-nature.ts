import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import type { EventRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, onStage, xpIn } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { reckon, term, total } from '#rules/engine/total'
import { bondOf, creatureOf } from '#rules/game/characters/familiar'
import { hasTaken } from '#rules/game/characters/traits'
import { isArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { CORD_NAMES, CORDS, FAERIE_CORD_NAMES, FAERIE_CORDS } from '#shared/enchantments'
import { Refusal } from '#shared/refusal'
import { yearOf } from '#shared/season'
import { FAERIE_MIND } from '#shared/topics/mysteries'
import { counted } from '#shared/words'

/** What follows, year by year, from a faerie mind or a faerie familiar. */

export const isBarredToFaerie = (who: Character, subject: string): boolean =>
  who.mysteries.has(FAERIE_MIND) && !isArt(subject) && !xpIn(who, subject)

export const faerieLearning = ({ who, subjects }: RuledSituation): Adjustment[] =>
  who && subjects?.[0] && isBarredToFaerie(who, subjects[0])
    ? [{ label: 'A faerie mind learns no new Ability', max: 0 }]
    : []

const SLEEPLESS_SEASONS = 2

/** One of the seasons that a mind with no need of sleep has beside the year's four. */
export const sleepless: EventRule<'sleepless'> = ({ who: id, book, subject }, context, out) => {
  const who = characterIn(context.state, id)
  const { read, practice } = context.rules.game.activities
  if (book && !subject) read.resolve({ kind: 'read', who: id, book }, context, out)
  else if (subject && !book)
    practice.resolve({ kind: 'practice', who: id, shares: [{ subject }], setting: 'alone' }, context, out)
  else throw new Refusal('Choose either a book to read or an Ability to practise.')
  const key = `Sleepless seasons of ${yearOf(context.season)}`
  const spent = (who.mysteries.get(key) ?? 0) + 1
  out.summary += ', in a sleepless season'
  out.hold(who, { list: 'mysteries', key, value: spent })
  if (!who.mysteries.has(FAERIE_MIND)) out.warn(who, `${who.name}’s mind has not been transformed.`)
  if (spent > SLEEPLESS_SEASONS) out.warn(who, `A year has two such seasons, and this makes ${spent}.`)
}

const NAMES = { ...CORD_NAMES, ...FAERIE_CORD_NAMES }

/** What the year does to a bond with a faerie at either end: the cord that ages, or else the bond's end. */
const decayOf = ({ state, rules }: World, who: Character): keyof typeof NAMES | 'broken' | undefined => {
  const bond = bondOf(state, who)
  const isFaerie = (one?: Character): boolean =>
    one?.facts.alignedWith === 'Faerie' && Boolean(one.facts.might)
  if (!bond || !(isFaerie(who) || isFaerie(creatureOf(state, who))) || !hasTaken(rules, who, 'faerie-magic'))
    return undefined
  if (!reckon(rules, 'cordAging', total('Aging Points', [term('A year', 1)]), { who }).value) return undefined
  const strength = (cord: keyof typeof NAMES): number => bond[cord] ?? 0
  const sum = (cords: (keyof typeof NAMES)[]): number => sumOf(cords, strength)
  if (sum(CORDS) === sum(FAERIE_CORDS)) return sum(CORDS) ? undefined : 'broken'
  const worn = (cord: string): number => bond.worn?.[cord] ?? 0
  return [...(sum(CORDS) > sum(FAERIE_CORDS) ? CORDS : FAERIE_CORDS)].sort(
    (a, b) => strength(b) - strength(a) || worn(b) - worn(a),
  )[0]
}

export const cordsDecay: EventRule<'cordsDecay'> = (input, context, out) => {
  const who = characterIn(context.state, input.who)
  const [bond, cord] = [bondOf(context.state, who), decayOf(context, who)]
  const { details } = out.line(who, 'The faerie bond')
  out.summary = `${who.name}’s faerie bond ${!cord ? 'holds' : cord === 'broken' ? 'breaks' : 'decays'}`
  if (!bond || !cord) return
  if (cord === 'broken') {
    out.news.push(`${who.name}’s bond decayed, and the familiar went free.`)
    return out.hold(who, { list: 'familiar', key: 'bond', value: null })
  }
  const [strength, points] = [bond[cord] ?? 0, (bond.worn?.[cord] ?? 0) + 1]
  const drops = points > strength
  const worn = { ...bond.worn, [cord]: drops ? 0 : points }
  details.push(
    drops
      ? `${NAMES[cord]} +${strength} → +${strength - 1}`
      : `${NAMES[cord]} +${strength} has ${counted(points, 'Aging Point')}`,
  )
  out.hold(who, { list: 'familiar', key: 'bond', value: { ...bond, [cord]: strength - Number(drops), worn } })
}

export const cordsStep: ClosingStep = function* (world) {
  for (const who of onStage(world.state))
    if (who.familiar.size && decayOf(world, who))
      yield { key: `cordsDecay:${who.id}`, name: who.name, input: { kind: 'cordsDecay', who: who.id } }
}
