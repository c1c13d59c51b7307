import { NATURAL_WEAPONS } from '#rules/catalogue/core/natural-weapons'
import { adjusted, reckon, term, total } from '#rules/engine/total'
import { artsOpened, characteristic, scoreInUse } from '#rules/game/characters/scores'
import { ticksOf } from '#rules/game/characters/ticks'
import { traitTerms } from '#rules/game/characters/traits'
import { type Fighting, fightingOf, UNARMED } from '#rules/game/combat/combat'
import type { Form } from '#shared/arts'
import type { WeaponItem } from '#shared/catalogue'
import { Refusal } from '#shared/refusal'
import type { Way } from '#shared/topics/fights'
import type { Total } from '#shared/total'
import { capitalised, folded } from '#shared/words'
import { characterOf, type Combat, type Fighter } from './fighters'

/** One way of fighting, from the sheet or as it was given. */
export interface Arms extends Omit<Fighting, 'weapon' | 'skill'> {
  weapon?: WeaponItem
  /** The Combat Ability that it uses. */
  skill: number
  /** The Form whose bonus soaks it. */
  form: Form
  /** Its totals were typed or printed. */
  given: boolean
}

const WOODEN = ['Club', 'Cudgel', 'Staff']

const OF_STONE = ['Bludgeon', 'Sling', 'Stone']

const formOf = (weapon: WeaponItem): Form => {
  if (NATURAL_WEAPONS.includes(weapon)) return 'Animal'
  return UNARMED.includes(weapon.name) ? 'Corpus' : WOODEN.includes(weapon.name) ? 'Herbam' : 'Terram'
}

export const isOfIron = ({ form, weapon }: Arms): boolean =>
  form === 'Terram' && !OF_STONE.includes(weapon?.name ?? '')

export const isUnarmed = ({ form }: Arms): boolean => form === 'Corpus' || form === 'Animal'

const isInNoAura = ({ state, fight: { aura, place } }: Combat): boolean =>
  (aura ?? (state.places.get(place ?? '') ?? state.covenant).aura) === 0

/** The tags of what the GM has ticked for this fighter, and of where the fight is. */
export const tickedFor = (combat: Combat, fighter: Fighter): string[] => [
  ...(fighter.stance.applies.length ? ticksOf(combat, characterOf(combat, fighter)) : [])
    .filter(({ value }) => fighter.stance.applies.includes(value))
    .map(({ tag }) => tag),
  ...(isInNoAura(combat) ? ['no aura'] : []),
]

/** A printed total has counted every Virtue and Flaw but those that hold only at times. */
const asGiven = (combat: Combat, fighter: Fighter, way: Way): Arms => {
  const { rules } = combat
  const who = characterOf(combat, fighter)
  const weapon = rules.catalogue.named('weapons', way.weapon ?? way.name)
  const sum = (which: 'initiative' | 'attack' | 'defence' | 'damage', value: number): Total => {
    const worth = (tags: string[]): number =>
      adjusted(total('', []), traitTerms(rules, which, { who, tags })).value
    return adjusted(total(`${capitalised(which)}: ${way.name}`, [term(way.name, value)]), [
      { label: 'Virtues and Flaws that apply', add: worth(tickedFor(combat, fighter)) - worth([]) },
    ])
  }
  return {
    name: way.name,
    initiative: sum('initiative', way.initiative),
    attack: way.attack === undefined ? undefined : sum('attack', way.attack),
    defence: sum('defence', way.defence),
    damage: way.attack === undefined ? undefined : sum('damage', way.damage ?? 0),
    range: way.range ?? weapon?.range,
    weapon,
    skill: way.ability ?? scoreInUse(rules, who, weapon?.ability ?? 'Brawl').value,
    form: way.form ?? (weapon ? formOf(weapon) : who.facts.kind === 'creature' ? 'Animal' : 'Terram'),
    given: true,
  }
}

const asArms = (way: Fighting): Arms => ({
  ...way,
  skill: total('', way.skill).value,
  form: formOf(way.weapon),
  given: false,
})

export const armsOf = (combat: Combat, fighter: Fighter): Arms[] => {
  const given = fighter.ways.map((way) => asGiven(combat, fighter, way))
  const own =
    fighter.stranger?.quick && given.length
      ? []
      : fightingOf(combat, characterOf(combat, fighter), tickedFor(combat, fighter))
  return [
    ...given,
    ...own
      .filter(({ name, weapon }) => !given.some((one) => one.name === name || one.weapon === weapon))
      .filter(({ weapon }) => !given.length || !NATURAL_WEAPONS.includes(weapon))
      .map(asArms),
  ]
}

/** A creature without hands grapples with the same figures as a fist. */
export const bareHanded = (combat: Combat, fighter: Fighter): Arms | undefined => {
  const isFist = ({ weapon }: Pick<Arms, 'weapon'>): boolean => weapon?.name === 'Fist'
  const own = armsOf(combat, fighter).find(isFist)
  if (own || fighter.ways.length) return own
  const who = characterOf(combat, fighter)
  const equipment = new Map(who.equipment).set('fist', { name: 'Fist' })
  const grapple = fightingOf(combat, { ...who, equipment }, tickedFor(combat, fighter)).find(isFist)
  return grapple && asArms(grapple)
}

/** Unless the GM says otherwise: a weapon before bare hands, and for close quarters before a missile. */
export const inHand = (combat: Combat, fighter: Fighter, name = fighter.stance.weapon): Arms => {
  const all = armsOf(combat, fighter)
  const rank = ({ attack, range, weapon }: Arms): number =>
    !attack ? 3 : weapon && UNARMED.includes(weapon.name) ? 2 : range ? 1 : 0
  const arms = name
    ? all.find((one) => folded(one.name) === folded(name))
    : all.sort((a, b) => rank(a) - rank(b) || (b.attack?.value ?? 0) - (a.attack?.value ?? 0))[0]
  if (!arms) throw new Refusal(`${characterOf(combat, fighter).name} has no ${name} to fight with.`)
  return arms
}

/** Someone with empty hands dodges, if that is better. */
export const defendsWith = (combat: Combat, fighter: Fighter): Arms => {
  const held = inHand(combat, fighter)
  const dodge = isUnarmed(held) && armsOf(combat, fighter).find(({ attack }) => !attack)
  return dodge && dodge.defence.value > held.defence.value ? dodge : held
}

export const leadsWithSpells = (combat: Combat, fighter: Fighter): boolean =>
  fighter.stance.casts ?? artsOpened(characterOf(combat, fighter))

/** A spell has no Initiative modifier, and Encumbrance does not slow it. */
export const initiativeOf = (combat: Combat, fighter: Fighter): Total => {
  if (!leadsWithSpells(combat, fighter)) return inHand(combat, fighter).initiative
  const who = characterOf(combat, fighter)
  const base = total('Initiative: spells', characteristic(combat, who, 'qik').terms)
  return reckon(combat.rules, 'initiative', base, { who, tags: ['spell', ...tickedFor(combat, fighter)] })
}
