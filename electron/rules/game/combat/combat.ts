import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { artsOpened, characteristic, score, scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import type { Form } from '#shared/arts'
import type { ShieldItem, WeaponItem } from '#shared/catalogue'
import type { Characteristic } from '#shared/character'
import type { Term, Total } from '#shared/total'
import { capitalised, folded } from '#shared/words'
import { carried, encumbranceOf } from './equipment'

const UNARMED = ['Dodge', 'Fist', 'Kick']
const SHIELD_ABILITY = 'Single Weapon'
/** Magic Resistance for each point of Parma Magica. */
const PARMA_WORTH = 5

/** The totals of one way of fighting, before the die. Dodge has no Attack or Damage. */
export interface Fighting {
  name: string
  initiative: Total
  attack?: Total
  defence: Total
  damage?: Total
  range?: number
}

/** "Dodging" is a speciality in Dodge, and "longbows" in the Long Bow. */
const stem = (text: string): string =>
  folded(text)
    .replace(/ |\band\b/g, '')
    .replace(/(ing|es|e|s)$/, '')

const specialityFor = (who: Character, weapon: WeaponItem, shield?: ShieldItem): string[] => {
  const speciality = who.specialities.get(weapon.ability)
  const names = [
    weapon.name,
    weapon.name.split(' ').at(-1) ?? '',
    ...(weapon.name === 'Fist' ? ['punch'] : []),
    ...(shield ? [shield.name, 'shield', `${weapon.name} shield`, `${weapon.name} ${shield.name}`] : []),
  ]
  return speciality && names.map(stem).includes(stem(speciality)) ? [speciality] : []
}

export const fightingOf = (world: World, who: Character): Fighting[] => {
  const { rules, state } = world
  const held = carried(world, who)
  const [bestShield] = held.flatMap(({ shield }) => shield ?? []).sort((a, b) => b.defence - a.defence)
  const encumbrance = encumbranceOf(world, who).encumbrance.value
  const unarmed = rules.catalogue.items('weapons').filter(({ name }) => UNARMED.includes(name))
  return [...new Set([...held.flatMap(({ weapon }) => weapon ?? []), ...unarmed])].map((weapon) => {
    const shield = weapon.ability === SHIELD_ABILITY ? bestShield : undefined
    const name = shield ? `${weapon.name} and ${shield.name}` : weapon.name
    const skill = scoreInUse(rules, who, weapon.ability, specialityFor(who, weapon, shield)).terms
    const tags = [
      weapon.range ? 'missile' : 'melee',
      unarmed.includes(weapon) ? 'unarmed' : 'wielded',
      ...(weapon.attack === undefined ? ['dodge'] : []),
    ]
    const sum = (
      which: 'initiative' | 'attack' | 'defence' | 'damage',
      trait: Characteristic,
      terms: readonly Term[],
    ): Total =>
      reckon(
        rules,
        which,
        total(`${capitalised(which)}: ${name}`, [
          ...characteristic(world, who, trait).terms,
          term(weapon.name, weapon[which] ?? 0),
          ...terms,
        ]),
        { who, subjects: [weapon.ability], tags },
      )
    return {
      name,
      initiative: sum('initiative', 'qik', encumbrance ? [term('Encumbrance', -encumbrance)] : []),
      attack: weapon.attack === undefined ? undefined : sum('attack', 'dex', skill),
      defence: sum('defence', 'qik', [...(shield ? [term(shield.name, shield.defence)] : []), ...skill]),
      damage: weapon.damage === undefined ? undefined : sum('damage', 'str', []),
      range: weapon.range,
    }
  })
}

/** A magus adds a Form bonus, which depends on what strikes. */
export const soakOf = (world: World, who: Character): Total => {
  const worn = carried(world, who)
    .flatMap(({ armour }) => (armour ? term(armour.name, armour.protection) : []))
    .sort((a, b) => b.value - a.value)
  const terms = [...characteristic(world, who, 'sta').terms, ...worn.slice(0, 1)]
  return reckon(world.rules, 'soak', total('Soak', terms), { who })
}

export const formBonus = ({ rules }: World, who: Character, form: Form): Total => {
  const { value } = scoreInUse(rules, who, form)
  return total(`${form} Form bonus`, [term(`A fifth of ${form} ${value}, rounded up`, Math.ceil(value / 5))])
}

/** Null for someone who has none, which is worse than 0. */
export const magicResistance = ({ rules }: World, who: Character, form: Form): Total | null => {
  const { might } = who.facts
  const situation = { who, subjects: [form] }
  if (!might && !artsOpened(who)) {
    const hedge = reckon(rules, 'hedgeResistance', total(`Magic Resistance to ${form}`, []), situation)
    return hedge.terms.length ? hedge : null
  }
  const parma = scoreInUse(rules, who, 'Parma Magica', [form]).terms.map((one) => ({
    ...one,
    label: `${one.label}, ${one.value} × ${PARMA_WORTH}`,
    value: one.value * PARMA_WORTH,
  }))
  const hermetic = total('', [
    ...reckon(rules, 'formResistance', scoreInUse(rules, who, form), situation).terms,
    ...reckon(rules, 'parmaResistance', total('Parma Magica', parma), situation).terms,
  ])
  const terms = might && might >= hermetic.value ? [term('Might', might)] : hermetic.terms
  const sensitivity = taken(rules, who, 'magic-sensitivity').map(({ name }) => ({
    label: name,
    add: -score(rules, who, 'Magic Sensitivity'),
    notBelow: 0,
  }))
  return reckon(rules, 'magicResistance', total(`Magic Resistance to ${form}`, terms), situation, sensitivity)
}
