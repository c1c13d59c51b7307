import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive } from '#rules/engine/state'
import { adjusted, reckon, term, total } from '#rules/engine/total'
import { magusOf } from '#rules/game/characters/familiar'
import { ageAt, artsOpened, score, scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import type { Form } from '#shared/arts'
import type { Term, Total } from '#shared/total'
import type { TotalName } from '#shared/total-names'
import { plain } from '#shared/words'

/** Magic Resistance for each point of Parma Magica. */
const PARMA_WORTH = 5

/** What a Parma loses while it covers others. */
const SHARING_COST = 3
/** Magic Resistance for each point of a relic's True Faith. */
const RELIC_WORTH = 10

/** What a Parma Magica adds against a Form, and gives to each of those whom it covers when it is shared. */
export const parmaResistance = (
  { rules }: World,
  who: Character,
  form: Form,
  shared = false,
  tags?: readonly string[],
): Total => {
  const inUse = scoreInUse(rules, who, 'Parma Magica', [form])
  const { terms } = adjusted(inUse, shared ? [{ label: 'Shared', add: -SHARING_COST, notBelow: 0 }] : [])
  const worth = terms.map((one) => ({
    ...one,
    label: `${one.label}, ${plain(one.value)} × ${PARMA_WORTH}`,
    value: one.value * PARMA_WORTH,
  }))
  return reckon(rules, 'parmaResistance', total('Parma Magica', worth), { who, subjects: [form], tags })
}

/** Only one relic helps at a time. */
const bestRelic = (who: Character): Term[] =>
  [...who.equipment.values()]
    .flatMap(({ name, faith, stowed }) =>
      faith && !stowed ? term(`${name}, True Faith ${faith}`, RELIC_WORTH * faith) : [],
    )
    .sort((a, b) => b.value - a.value)
    .slice(0, 1)

export const formBonus = ({ rules }: World, who: Character, form: Form): Total => {
  const { value } = scoreInUse(rules, who, form)
  return total(`${form} Form bonus`, [term(`A fifth of ${form} ${value}, rounded up`, Math.ceil(value / 5))])
}

/** The Might that Virtues give, which for an angel's heir grows with age. */
export const inbornMight = ({ rules, season }: World, who: Character): number =>
  reckon(rules, 'might', total('Might', []), {
    who,
    figures: { twentyYears: Math.floor((ageAt(who, season) ?? 0) / 20) },
  }).value

/** The best of its sources, since they do not add up. Null for someone who has none, which is worse than 0. */
export const magicResistance = (
  world: World,
  who: Character,
  form: Form,
  tags?: readonly string[],
  sharesParma = false,
): Total | null => {
  const { rules } = world
  const situation = { who, subjects: [form], tags }
  const from = (name: TotalName, base = total('', [])): Total => reckon(rules, name, base, situation)
  const hermetic = (): Total =>
    total('', [
      ...from('formResistance', scoreInUse(rules, who, form)).terms,
      ...parmaResistance(world, who, form, sharesParma, tags).terms,
    ])
  const might = Math.max(who.facts.might ?? 0, inbornMight(world, who))
  const magus = magusOf(world.state, who)
  const [best] = [
    total('', might ? [term('Might', might)] : []),
    might || artsOpened(who) ? hermetic() : from('hedgeResistance'),
    total(
      '',
      magus && isAlive(magus) ? [term(`${magus.name}’s ${form}`, scoreInUse(rules, magus, form).value)] : [],
    ),
    from('faithResistance'),
    from('officeResistance', from('relicResistance', total('', bestRelic(who)))),
  ]
    .filter(({ terms }) => terms.length)
    .sort((a, b) => b.value - a.value)
  if (!best) return null
  const sensitivity = taken(rules, who, 'magic-sensitivity').map(({ name }) => ({
    label: name,
    add: -score(rules, who, 'Magic Sensitivity'),
    notBelow: 0,
  }))
  return reckon(
    rules,
    'magicResistance',
    total(`Magic Resistance to ${form}`, best.terms),
    situation,
    sensitivity,
  )
}
