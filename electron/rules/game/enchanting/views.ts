import type { World } from '#rules/engine/ruleset'
import { type Character, isAlive, nameOf } from '#rules/engine/state'
import { overridden } from '#rules/engine/total'
import { creatureOf, familiarOf, magusOf } from '#rules/game/characters/familiar'
import { effectiveAge } from '#rules/game/characters/scores'
import { assistance } from '#rules/game/laboratory/lab-total'
import { castingScore } from '#rules/game/magic/arts'
import { formatArts } from '#shared/arts'
import type { DeviceView, Enchantments, PowerView } from '#shared/contract/enchanting'
import { CORD_NAMES, CORDS, FAERIE_CORD_NAMES, FAERIE_CORDS, type Instilled } from '#shared/enchantments'
import { formatSeason } from '#shared/season'
import { BODY_BLOCKS } from '#shared/views/combat'
import type { Block } from '#shared/views/sheet'
import { alphabetical, capitalised, plain, signed } from '#shared/words'
import { bonusOption, shapeBonuses } from './bonuses'
import { CORD_GIFTS } from './cords'
import {
  asFound,
  chargesLeft,
  describeDevice,
  devicesIn,
  holderName,
  type DeviceEntry,
  talismanOf,
} from './devices'
import { modifiedLevel, powerTerms } from './powers'
import { isSpent, ritualOf, ritualVis } from './ritual'
import { talismanCapacity, withAttunement } from './talismans'

const powerView = ({ rules }: World, power: Instilled, charged = false): PowerView => {
  const level = modifiedLevel(rules, power)
  return {
    name: power.spell.name,
    arts: formatArts(power.spell),
    // The level at which it was made stands, whatever the rules have since become.
    level: level.value === power.level ? level : overridden(level, power.level),
    terms: powerTerms(power, charged),
    unknown: power.unknown ?? false,
  }
}

export const deviceView = (world: World, [id, device]: DeviceEntry): Omit<DeviceView, 'history'> => {
  const { state } = world
  const { name, kind, holder, maker, talismanOf, lost, notes, attunements, shapes, powers } = device
  const charges = kind === 'charged' ? chargesLeft(state, id) : undefined
  return {
    id,
    name,
    kind,
    holder,
    maker,
    talismanOf,
    lost,
    notes,
    attunements,
    caption: describeDevice(state, [id, device]),
    holderName: capitalised(holderName(state, holder)),
    charges: charges ?? null,
    powers: powers.map((power) => powerView(world, power, kind === 'charged')),
    bonuses: shapeBonuses(world)
      .filter(({ shape }) => shapes.includes(shape))
      .map(bonusOption),
    described: asFound(state, [id, device]),
  }
}

/** What a character holds, and her talisman wherever it is; the talisman first. */
export const devicesOf = ({ state }: World, who: Character): DeviceEntry[] =>
  devicesIn(state)
    .filter(([, { holder, talismanOf }]) => holder === who.id || talismanOf === who.id)
    .sort(
      ([, a], [, b]) =>
        Number(b.talismanOf === who.id) - Number(a.talismanOf === who.id) || alphabetical(a.name, b.name),
    )

export const talismanView = (world: World, who: Character): Enchantments['talisman'] => {
  const found = talismanOf(world.state, who)
  if (!found) return null
  const [id, { attunements }] = found
  const casting = [...who.spells.values()]
    .sort((a, b) => alphabetical(a.name, b.name))
    .map((spell) => ({
      spell: `${spell.name} ${spell.level}`,
      scores: attunements.map((one) => castingScore(withAttunement(world, one), who, spell)),
    }))
  return { id, capacity: talismanCapacity(world, who), casting }
}

const FAERIE_CORD_COSTS = {
  leaden: 'Botch dice in the Dominion, and less resistance to the Divine',
  iron: 'A penalty when touching iron, and botch dice in an Infernal aura',
  tin: 'Less Soak, resistance and health outside any aura',
}

export const familiarView = (world: World, who: Character): Enchantments['familiar'] => {
  const [bond, creature] = [familiarOf(world, who), creatureOf(world.state, who)]
  if (!bond || !creature) return null
  return {
    bond,
    caption: [
      capitalised(bond.animal ?? ''),
      `Magic Might ${bond.might}`,
      `Size ${plain(bond.size)}`,
      `bound with ${bond.technique} ${bond.form}`,
    ]
      .filter(Boolean)
      .join(' · '),
    cords: [
      ...CORDS.map((cord) => ({ name: CORD_NAMES[cord], strength: bond[cord], gives: CORD_GIFTS[cord] })),
      ...FAERIE_CORDS.filter((cord) => bond[cord]).map((cord) => ({
        name: FAERIE_CORD_NAMES[cord],
        strength: bond[cord] ?? 0,
        gives: FAERIE_CORD_COSTS[cord],
      })),
    ],
    help: assistance(world, creature, bond),
    powers: bond.powers.map((power) => powerView(world, power)),
  }
}

export const ritualView = (
  { state, rules, season, opens }: World,
  who: Character,
): Enchantments['ritual'] => {
  const ritual = ritualOf(who)
  const spent = isSpent(who)
  if (!ritual && !spent) return null
  const age = effectiveAge(who, season)
  const { ritualSpentIn } = who.facts
  const caption = [
    spent && (ritualSpentIn ? `Spent by a crisis in ${ritualSpentIn}` : 'Spent'),
    ritual?.maker &&
      `Devised by ${nameOf(state, ritual.maker)}${ritual.made ? ` in ${formatSeason(ritual.made, opens)}` : ''}`,
  ]
  return {
    bonus: ritual?.bonus ?? 0,
    spent,
    caption: caption.filter(Boolean).join(' · '),
    renewal: age === null ? null : ritualVis(rules, who, age, ritual?.extra),
  }
}

const powerRows = (powers: readonly PowerView[]): Block['rows'] =>
  powers
    .filter(({ unknown }) => !unknown)
    .map(({ name, arts, level, terms }) => [name, `${arts} ${level.value}; ${terms}`])

const bondRows = ({ cords, powers }: NonNullable<Enchantments['familiar']>): Block['rows'] => [
  ...cords.map(({ name, strength, gives }) => [`${name} ${signed(strength)}`, gives]),
  ...powerRows(powers),
]

/** The same bond, as the familiar's own sheet shows it. */
const bondBlock = (world: World, creature: Character): Block => {
  const magus = magusOf(world.state, creature)
  const familiar = magus && familiarView(world, magus)
  if (!familiar) return { title: 'Bond', rows: [] }
  const standing = isAlive(magus)
    ? `Bound with ${familiar.bond.technique} ${familiar.bond.form}; each is the other’s True Friend, and Loyal +3`
    : `${magus.name} is dead. A familiar seldom lives more than some weeks longer`
  return { title: 'Bond', rows: [[`Familiar of ${magus.name}`, standing], ...bondRows(familiar)] }
}

/** A sheet may be handed to a player, so it leaves out the effects that are still unknown. */
export const blocks = (world: World, who: Character): Block[] => {
  const devices = devicesOf(world, who).map((listed) => deviceView(world, listed))
  const rowsOf = ({ name, caption, powers }: (typeof devices)[number]): Block['rows'] => [
    [name, caption],
    ...powerRows(powers),
  ]
  const familiar = familiarView(world, who)
  const ritual = ritualView(world, who)
  const all: Block[] = [
    {
      title: 'Talisman',
      rows: devices
        .filter(({ talismanOf }) => talismanOf === who.id)
        .flatMap((device) => [
          ...rowsOf(device),
          ...device.attunements.map(({ name, bonus }) => [`Attunement ${signed(bonus)}`, name]),
        ]),
    },
    {
      title: 'Enchanted devices',
      rows: devices.filter(({ talismanOf }) => talismanOf !== who.id).flatMap(rowsOf),
    },
    {
      title: 'Familiar',
      rows: familiar ? [[familiar.bond.name, familiar.caption], ...bondRows(familiar)] : [],
    },
    {
      title: BODY_BLOCKS.ritual,
      rows: ritual
        ? [[ritual.spent ? 'Not in force' : `−${ritual.bonus} to aging rolls`, ritual.caption]]
        : [],
    },
  ]
  return [...all.map((block) => ({ ...block, ownTab: true })), bondBlock(world, who)]
}
