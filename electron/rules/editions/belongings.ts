import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { familiarOf } from '#rules/game/characters/familiar'
import { shapeBonuses } from '#rules/game/enchanting/bonuses'
import { asFound, devicesIn, type DeviceEntry } from '#rules/game/enchanting/devices'
import { ARTS } from '#shared/arts'
import type { Belongings } from '#shared/contract/editions'
import type { Put } from '#shared/effects'
import type { FoundDevice } from '#shared/enchantments'
import type { Event } from '#shared/events'
import type { Holdings } from '#shared/lists'
import type { Season } from '#shared/season'
import { counted, folded, listed } from '#shared/words'

/** What a converted character takes along beside the figures of the sheet. The appendix changes none of it. */

const visOf = ({ state }: World, who: Character): Belongings['vis'] =>
  ARTS.map((art) => ({ art, pawns: state.vis.get(who.id)?.get(art) ?? 0 })).filter(({ pawns }) => pawns > 0)

const devicesOf = ({ state }: World, who: Character): DeviceEntry[] =>
  devicesIn(state).filter(([, { holder }]) => holder === who.id)

/** The device with each person that it names replaced. */
const withPeople = (device: FoundDevice, now: (id?: string) => string | undefined): FoundDevice => ({
  ...device,
  maker: now(device.maker),
  talismanOf: now(device.talismanOf),
  powers: device.powers.map((power) => ({ ...power, by: now(power.by) })),
})

/** Of those who had a hand in it, only its holder comes along. An attunement keeps its bonus, listed there or not. */
const deviceFor = (from: World, [key, device]: DeviceEntry, to: World): FoundDevice => {
  const known = new Set(shapeBonuses(to).map(({ name }) => name))
  return {
    ...withPeople(asFound(from.state, [key, device]), (id) => (id === device.holder ? id : undefined)),
    parts: device.parts,
    attunements: device.attunements.flatMap(({ name }) => (known.has(name) ? name : [])),
    otherAttunements: device.attunements.filter(({ name }) => !known.has(name)),
  }
}

export const belongingsOf = (from: World, who: Character, to: World): Belongings => ({
  equipment: [...who.equipment.values()],
  scars: [...who.scars.values()],
  wounds: [...who.wounds.values()],
  vis: visOf(from, who),
  devices: devicesOf(from, who).map((one) => deviceFor(from, one, to)),
})

/** Those of them that go on the opening sheet. */
export const heldFrom = ({ equipment, scars, wounds }: Belongings, since: Season): Put<Holdings>[] => [
  ...equipment.map((value) => ({ list: 'equipment', key: folded(value.name), value }) as const),
  ...scars.map((scar, at) => ({ list: 'scars', key: `old${at}`, value: { ...scar, since } }) as const),
  ...wounds.map((wound, at) => ({ list: 'wounds', key: `old${at}`, value: { ...wound, since } }) as const),
]

/** The entries that give the others to the copy. */
export const entriesGiving = ({ vis, devices }: Belongings, who: string): Event[] => [
  ...vis.map((pawns): Event => ({ kind: 'vis', ...pawns, store: who, reason: 'Brought from the old saga' })),
  ...devices.map((one): Event => ({ kind: 'item', holder: who, device: withPeople(one, (id) => id && who) })),
]

/** What comes along, and what stays behind. */
export const belongingsNotes = (from: World, who: Character): string[] => {
  const { state } = from
  const [devices, familiar] = [devicesOf(from, who), familiarOf(from, who)]
  const taken = [
    ...(who.equipment.size ? ['equipment'] : []),
    ...visOf(from, who).map(({ art, pawns }) => `${counted(pawns, 'pawn')} of ${art}`),
    ...devices.map(([, { name }]) => name),
    ...(familiar ? [`the familiar ${familiar.name}`] : []),
  ]
  const left = [
    ...[...state.books.values()].flatMap(({ owner, title }) => (owner === who.id ? title : [])),
    ...[...state.labs.values()].flatMap(({ owner, name }) => (owner === who.id ? name : [])),
    ...[...who.projects.values()].map(({ label }) => label),
  ]
  const hasEffects = familiar?.powers.length || devices.some(([, { powers }]) => powers.length)
  return [
    ...(taken.length ? [`Copied with the sheet: ${listed(taken)}.`] : []),
    ...(hasEffects
      ? ['Enchanted effects keep their old levels. Check them against the new guidelines.']
      : []),
    ...(left.length
      ? [
          `Books, laboratories and unfinished work follow other rules now, and stay in the old saga: ${listed(left)}.`,
        ]
      : []),
  ]
}
