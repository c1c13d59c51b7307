import { NATURAL_WEAPONS } from '#rules/catalogue/core/natural-weapons'
import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import type { ShieldItem, WeaponItem } from '#shared/catalogue'
import type { Characteristic } from '#shared/character'
import type { Term, Total } from '#shared/total'
import { capitalised, folded } from '#shared/words'
import { carried, encumbranceOf, qualityTags, isCreature, protectionOf } from './equipment'

export const UNARMED = ['Dodge', 'Fist', 'Kick']
const MOST_FROM_RIDING = 3
const SHIELD_ABILITY = 'Single Weapon'

/** The totals of one way of fighting, before the die. Dodge has no Attack or Damage. */
export interface Fighting {
  name: string
  initiative: Total
  attack?: Total
  defence: Total
  damage?: Total
  range?: number
  weapon: WeaponItem
  /** The Combat Ability, with any speciality. */
  skill: Term[]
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

export const fightingOf = (world: World, who: Character, ticked: readonly string[] = []): Fighting[] => {
  const { rules } = world
  const held = carried(world, who)
  const [bestShield] = held.flatMap(({ shield }) => shield ?? []).sort((a, b) => b.defence - a.defence)
  const encumbrance = encumbranceOf(world, who).encumbrance.value
  const weapons = held.flatMap(({ weapon }) => weapon ?? [])
  // A creature has hands if it holds a weapon that was made, or if its Equipment lists Fist.
  const hasHands = !isCreature(who) || weapons.some((one) => !NATURAL_WEAPONS.includes(one))
  const unarmed = rules.catalogue
    .items('weapons')
    .filter(({ name, attack }) => UNARMED.includes(name) && (hasHands || attack === undefined))
  return [...new Set([...weapons, ...unarmed])].map((weapon) => {
    const shield = weapon.ability === SHIELD_ABILITY ? bestShield : undefined
    const name = shield ? `${weapon.name} and ${shield.name}` : weapon.name
    const skill = scoreInUse(rules, who, weapon.ability, specialityFor(who, weapon, shield)).terms
    const tags = [
      weapon.range ? 'missile' : 'melee',
      unarmed.includes(weapon) || NATURAL_WEAPONS.includes(weapon) ? 'unarmed' : 'wielded',
      `with ${weapon.name}`,
      ...(shield ? ['with a shield'] : []),
      ...(weapon.attack === undefined ? ['dodge'] : []),
      ...qualityTags([{ weapon, shield }, ...held.map(({ armour }) => ({ armour }))]),
      ...ticked,
    ]
    const sum = (
      which: 'initiative' | 'attack' | 'defence' | 'damage',
      trait: Characteristic | null,
      terms: readonly Term[],
    ): Total =>
      reckon(
        rules,
        which,
        total(`${capitalised(which)}: ${name}`, [
          ...(trait ? characteristic(world, who, trait).terms : []),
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
      damage: weapon.damage === undefined ? undefined : sum('damage', weapon.mechanical ? null : 'str', []),
      range: weapon.range,
      weapon,
      skill,
    }
  })
}

/** What being mounted adds to Attack and Defence. */
export const ridingBonus = ({ rules }: World, who: Character): Term[] => [
  term('Mounted', Math.min(MOST_FROM_RIDING, scoreInUse(rules, who, 'Ride', ['battle', 'combat']).value)),
]

/** A magus adds a Form bonus, which depends on what strikes. */
export const soakOf = (world: World, who: Character, ticked: readonly string[] = []): Total => {
  const held = carried(world, who)
  const terms = [...characteristic(world, who, 'sta').terms, ...protectionOf(held)]
  return reckon(world.rules, 'soak', total('Soak', terms), {
    who,
    tags: [...qualityTags(held), ...(held.some(({ armour }) => armour) ? ['in armour'] : []), ...ticked],
  })
}
