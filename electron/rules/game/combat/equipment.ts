import { NATURAL_WEAPONS, naturalWeapon } from '#rules/catalogue/core/natural-weapons'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Procedures, World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { characteristic, progress } from '#rules/game/characters/scores'
import type { ArmourItem, Cost, ShieldItem, WeaponItem } from '#shared/catalogue'
import type { EventOf } from '#shared/events'
import { itemOption } from '#shared/options'
import { Refusal } from '#shared/refusal'
import type { Gear } from '#shared/topics/combat'
import type { Term, Total } from '#shared/total'
import type { Option } from '#shared/views/finding'
import { folded, plain, signed } from '#shared/words'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** What a Load weighs someone down by, before Strength. */
    burden(load: number): Term
  }
}

type Standing = Pick<World, 'state' | 'rules' | 'season'>

export interface Held extends Gear {
  weapon?: WeaponItem
  shield?: ShieldItem
  armour?: ArmourItem
}

export const isCreature = ({ facts: { kind } }: Pick<Character, 'facts'>): boolean =>
  kind === 'creature' || kind === 'familiar'

const identified = ({ rules }: Standing, who: Character, gear: Gear): Held => {
  const weapon =
    rules.catalogue.named('weapons', gear.name) ?? (isCreature(who) ? naturalWeapon(gear.name) : undefined)
  const shield = weapon ? undefined : rules.catalogue.named('shields', gear.name)
  const armour = (weapon ?? shield) ? undefined : rules.catalogue.named('armour', gear.name)
  return { ...gear, weapon, shield, armour }
}

export const carried = (world: Standing, who: Character): Held[] =>
  [...who.equipment.values()].filter(({ stowed }) => !stowed).map((gear) => identified(world, who, gear))

const isFine = (item?: { cost?: Cost }): boolean => (item?.cost ?? 'inexpensive') !== 'inexpensive'

/** The tags for arms and armour that are better than inexpensive. */
export const qualityTags = (gear: readonly Pick<Held, 'weapon' | 'shield' | 'armour'>[]): string[] => [
  ...(gear.some(({ weapon, shield }) => isFine(weapon) || isFine(shield)) ? ['fineWeapon'] : []),
  ...(gear.some(({ armour }) => isFine(armour)) ? ['fineArmour'] : []),
]

const layerOf = ({ layer }: ArmourItem): string =>
  layer === 'surcoat' || layer === 'greaves' ? layer : 'body'

/** A sum of the fractions of Lords of Men is rounded up at the end. */
const roundedUp = (terms: readonly Term[]): Term[] => {
  const { value } = total('', terms)
  return Number.isInteger(value) ? [...terms] : [...terms, term('Rounded up', Math.ceil(value) - value)]
}

/** The best body armour, surcoat and greaves. Full armour has greaves of its own. */
export const protectionOf = (held: readonly Held[]): Term[] => {
  const worn = held.flatMap(({ armour }) => armour ?? []).sort((a, b) => b.protection - a.protection)
  const [body, surcoat, greaves] = ['body', 'surcoat', 'greaves'].map((layer) =>
    worn.find((one) => layerOf(one) === layer),
  )
  return roundedUp(
    [body, surcoat, body?.layer === 'suit' ? undefined : greaves].flatMap((one) =>
      one ? term(one.name, one.protection) : [],
    ),
  )
}

export const gearName = ({ name, count = 1 }: Gear): string => (count > 1 ? `${name} ×${count}` : name)

export const loadOf = ({ rules }: Standing, who: Character, held: Held): Total => {
  const { name, count = 1, weapon, shield, armour } = held
  const own = held.load === undefined ? undefined : term(name, held.load, 'set by you')
  const base = total(`Load of ${name}`, [own ?? term(name, (weapon ?? shield ?? armour)?.load ?? 0)])
  const each =
    armour && !own
      ? reckon(rules, 'armourLoad', base, {
          who,
          figures: { protection: armour.protection, load: armour.load },
        })
      : base
  return count > 1
    ? total(each.label, [...each.terms, term(`${count - 1} more`, each.value * (count - 1))])
    : each
}

export const burden: Procedures['burden'] = (load) => term(`Burden of Load ${load}`, progress(load, 1).score)

export const encumbranceOf = (
  world: Standing,
  who: Character,
): Record<'load' | 'burden' | 'encumbrance', Total> => {
  const gear = carried(world, who)
  const loads = gear.map((held) => term(gearName(held), loadOf(world, who, held).value))
  const isInPieces = gear.some(({ armour }) => armour && !Number.isInteger(armour.load))
  const load = total('Load', isInPieces ? roundedUp(loads) : loads)
  const strength = characteristic(world, who, 'str').value
  const situation = { who, tags: qualityTags(carried(world, who)), figures: { load: load.value, strength } }
  const base = total('Burden', [world.rules.procedures.burden(load.value)])
  const borneDown = reckon(world.rules, 'burden', base, situation)
  const borne = Math.min(borneDown.value, Math.max(0, strength))
  const left = total('Encumbrance', [
    ...borneDown.terms,
    ...(borne ? [term('Borne by Strength', -borne)] : []),
  ])
  return { load, burden: borneDown, encumbrance: reckon(world.rules, 'encumbrance', left, situation) }
}

export const armsOffered = ({ rules }: World): Option[] => [
  ...rules.catalogue
    .items('weapons')
    .filter(({ cost, load, range }) => cost ?? range ?? load)
    .map((item) => itemOption(item, item.ability)),
  ...rules.catalogue.items('shields').map((item) => itemOption(item, `Defence ${signed(item.defence)}`)),
  ...rules.catalogue.items('armour').map((item) => itemOption(item, `Protection ${item.protection}`)),
  ...[...NATURAL_WEAPONS, ...rules.catalogue.items('weapons').filter(({ name }) => name === 'Fist')].map(
    (item) => itemOption(item, 'For a creature'),
  ),
]

/** The whole list as it now stands. */
export const equip = ({ who: id, items }: EventOf<'equip'>, context: Context, out: Outcome): void => {
  const who = characterIn(context.state, id)
  const now = new Map(items.map((gear) => [folded(gear.name), gear]))
  const twice = items.find((gear) => now.get(folded(gear.name)) !== gear)
  if (twice) throw new Refusal(`${twice.name} is on the list twice. Keep one, and say how many.`)
  out.summary = `${who.name}’s equipment changes`
  const { details } = out.line(who, 'Equipment')
  for (const [key, gear] of who.equipment)
    if (!now.has(key)) {
      out.hold(who, { list: 'equipment', key, value: null })
      details.push(`no longer ${gear.name}`)
    }
  for (const [key, value] of now)
    if (JSON.stringify(value) !== JSON.stringify(who.equipment.get(key))) {
      out.hold(who, { list: 'equipment', key, value })
      details.push(gearName(value) + (value.stowed ? ', not carried' : ''))
    }
  const held = carried(context, { ...who, equipment: now })
  const strength = characteristic(context, who, 'str').value
  for (const { name, weapon, shield } of held) {
    const least = (weapon ?? shield)?.strength
    if (least !== undefined && strength < least)
      out.warn(who, `${name} needs Strength ${signed(least)}, and ${who.name} has ${plain(strength)}.`)
  }
  const layers = held.flatMap(({ armour }) => (armour ? layerOf(armour) : []))
  if (new Set(layers).size < layers.length)
    out.warn(who, 'Only the best of several suits of armour protects, and all add their Load.')
}
