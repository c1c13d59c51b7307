import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { magusOf } from '#rules/game/characters/familiar'
import { ageAt, artsOpened, score, scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import type { Form } from '#shared/arts'
import type { Total } from '#shared/total'
import type { TotalName } from '#shared/total-names'

/** Magic Resistance for each point of Parma Magica. */
const PARMA_WORTH = 5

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
): Total | null => {
  const { rules } = world
  const situation = { who, subjects: [form], tags }
  const from = (name: TotalName, base = total('', [])): Total => reckon(rules, name, base, situation)
  const hermetic = (): Total => {
    const parma = scoreInUse(rules, who, 'Parma Magica', [form]).terms.map((one) => ({
      ...one,
      label: `${one.label}, ${one.value} × ${PARMA_WORTH}`,
      value: one.value * PARMA_WORTH,
    }))
    return total('', [
      ...from('formResistance', scoreInUse(rules, who, form)).terms,
      ...from('parmaResistance', total('Parma Magica', parma)).terms,
    ])
  }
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
    from('officeResistance', from('relicResistance')),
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
