import type { Power } from '#shared/power'
import type { Total } from '#shared/total'
import type { Block } from '#shared/views/sheet'
import { counted, signed } from '#shared/words'
import type { World, Ruleset } from '#rules/engine/ruleset'
import { scoreInUse } from '#rules/game/characters/scores'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'

const PENETRATION_A_POINT = 5

/** Core book, Creature Powers. */
const powerPenetration = (rules: Ruleset, who: Character, { name, cost, form }: Power): Total =>
  reckon(
    rules,
    'powerPenetration',
    total(`Penetration of ${name}`, [
      term('Might', who.facts.might ?? 0),
      term(`Costs ${counted(cost, 'point')}`, -PENETRATION_A_POINT * cost),
      ...scoreInUse(rules, who, 'Penetration', form ? [form] : []).terms,
    ]),
    { who },
  )

export const powerBlock = ({ rules }: World, who: Character): Block => ({
  title: who.facts.might ? `Powers (${who.facts.alignedWith ?? 'Magic'} Might ${who.facts.might})` : 'Powers',
  headings: ['Power', 'Points', 'Init', 'Form', 'Penetration', 'Effect'],
  rows: [...who.powers.values()].map((power) => [
    power.name,
    `${power.cost}`,
    signed(power.initiative),
    power.form ?? '',
    who.facts.might ? powerPenetration(rules, who, power) : '',
    power.effect,
  ]),
})
