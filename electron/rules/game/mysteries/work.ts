import { afterBotches, type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Candidate, CellQuery } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { shapeBonuses } from '#rules/game/enchanting/bonuses'
import { offer } from '#rules/game/enchanting/offering'
import { labBotchDice } from '#rules/game/laboratory/hazards'
import { auraBotchDice, magicIn } from '#rules/game/magic/arts'
import { type ActivityKind, metaOf } from '#shared/activities'
import type { Term } from '#shared/total'
import { matches } from '#shared/words'

/** What the seasons that a Mystery opens have in common. */

const mayDo = ({ rules }: World, who: Character, kind: ActivityKind): boolean =>
  (metaOf(kind).virtues ?? []).some((id) => hasTaken(rules, who, id))

export const checkInitiated = (world: World, out: Outcome, who: Character, kind: ActivityKind): void => {
  const name = world.rules.catalogue.traitWithId(metaOf(kind).virtues?.[0] ?? '')?.name
  if (!mayDo(world, who, kind)) out.warn(who, `That takes the Mystery ${name}.`)
}

/** Offers the work's form, begun with these values, to those who have its Mystery. */
export const toInitiates =
  (kind: ActivityKind, values: (query: CellQuery) => object | undefined) =>
  (query: CellQuery): Candidate[] => {
    const begun = mayDo(query, query.who, kind) && values(query)
    return begun
      ? [offer(query, kind, begun, { title: `${metaOf(kind).title}…`, detail: '', incomplete: true })]
      : []
  }

/** The first of these that the words typed after a verb would fit. */
export const typedAmong = <One extends string>(text: string, among: readonly One[]): One | undefined =>
  text ? among.find((one) => matches(one, text)) : undefined

export const typedBonus = (query: CellQuery): string | undefined =>
  typedAmong(
    query.text,
    shapeBonuses(query, 'items').map(({ name }) => name),
  )

export const philosophiaeOf = ({ rules }: Pick<World, 'rules'>, who: Character): number =>
  scoreInUse(rules, who, 'Philosophiae').value

export interface Attempt {
  /** By how much it beat its Ease Factor. */
  margin: number
  botched: boolean
}

/** A stress roll in the laboratory. Null while it is only planned. */
export const attempt = (
  context: Context,
  out: Outcome,
  who: Character,
  { purpose, title, terms, against }: { purpose: string; title: string; terms: Term[]; against: number },
): Attempt | null => {
  const label = `${title}, against ${against}`
  const { covenant } = context.state
  const foreign = auraBotchDice(covenant, magicIn(context.rules, who, covenant))
  const risks = [term('Stress die', 1), term('Foreign aura', foreign)]
  const rolled = roll(context, {
    purpose,
    label,
    kind: 'stress',
    botchDice: labBotchDice(context, who, risks).value,
    warn: (text) => out.warn(who, text),
    situation: { who },
  })
  if (!rolled) {
    if (terms.length > 1) out.line(who).totals.push(total(`${title}, before the die`, terms))
    out.line(who).details.push(`Stress die + ${total('', terms).value} against ${against}, not yet thrown`)
    return null
  }
  const sum = afterBotches(total(label, [...rolled.die.terms, ...terms]), rolled.botches)
  out.line(who).totals.push(sum)
  return {
    margin: rolled.botches ? Math.min(-1, sum.value - against) : sum.value - against,
    botched: rolled.botches > 0,
  }
}
