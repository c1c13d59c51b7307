import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, nameOf, type State, tally } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { sumOf } from '#shared/collections'
import { COVENANT } from '#shared/covenant'
import { type Device, DEVICE_KINDS, type FoundDevice, MATERIAL_NAMES, type Part } from '#shared/enchantments'
import { numberAt } from '#shared/made'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { counted, folded } from '#shared/words'
import { MATERIAL_POINTS, SIZE_MULTIPLIERS } from './tables'

export type DeviceEntry = [id: string, device: Device]

/** Those that are not lost. */
export const devicesIn = (state: State): DeviceEntry[] => [...state.devices].filter(([, { lost }]) => !lost)

/** A device by its id or, as the command line may give it, by its name. */
export const deviceIn = (state: State, idOrName: string): DeviceEntry => {
  const device = state.devices.get(idOrName)
  if (device) return [idOrName, device]
  const named = devicesIn(state).find(([, { name }]) => folded(name) === folded(idOrName))
  if (!named)
    throw new Refusal('That item is not in the saga in that season. Choose another, or a later season.')
  return named
}

export const talismanOf = (state: State, who: Character): DeviceEntry | undefined =>
  devicesIn(state).find(([, device]) => device.talismanOf === who.id)

export const chargesAccount = (id: string): string => `charges ${id}`
export const chargesLeft = (state: State, id: string): number => tally(state, chargesAccount(id))

/** A device as its form takes it. */
export const asFound = (state: State, [id, device]: DeviceEntry): FoundDevice => {
  const { name, kind, shapes, maker, talismanOf, notes, powers, attunements } = device
  const capacity = kind === 'invested' ? device.capacity : undefined
  const typed = attunements.filter((one) => one.typed).map(({ name, bonus }) => ({ name, bonus }))
  const charges = kind === 'charged' ? chargesLeft(state, id) : undefined
  return {
    name,
    kind,
    charges,
    capacity,
    shapes,
    maker,
    talismanOf,
    notes,
    powers,
    attunements: attunements.flatMap((one) => (one.typed ? [] : one.name)),
    ...(typed.length && { otherAttunements: typed }),
    ...(device.quality && { quality: device.quality.for, qualityLimit: device.quality.bonus }),
  }
}

export const pawnsInvested = ({ powers }: Device): number => sumOf(powers, ({ pawns }) => pawns)

export const holderName = (state: State, holder: string): string =>
  holder === COVENANT ? 'the covenant' : nameOf(state, holder)

export const putDevice = (out: Outcome, id: string, device: Device): void =>
  out.register({ list: 'devices', key: id, value: device })

/** Enters a new device, and gives its id. */
export const addDevice = (
  context: Context,
  out: Outcome,
  device: Pick<Device, 'name' | 'kind' | 'holder'> & Partial<Device>,
  place = 0,
): string => {
  // One of a season's several items has the number of its Lab Text.
  const further = numberAt(context.rules.doing, 'books', place) - 1
  const id = `i${context.id}${further ? `-${further}` : ''}`
  putDevice(out, id, { parts: [], shapes: [], capacity: 0, powers: [], attunements: [], ...device })
  return id
}

const namePart = ({ material, size }: Part): string =>
  `${size.replace(/\d+/, ' × $&')} ${MATERIAL_NAMES[material].toLowerCase()}`

/** Material by size. A compound item holds what its greatest part does, or what all do together. */
export const capacityOf = (
  rules: Ruleset,
  who: Character,
  parts: readonly Part[],
  compound: 'highest' | 'sum',
): Total => {
  const terms = parts
    .map((part) => term(`Of ${namePart(part)}`, MATERIAL_POINTS[part.material] * SIZE_MULTIPLIERS[part.size]))
    .sort((a, b) => b.value - a.value)
  return reckon(
    rules,
    'itemCapacity',
    total('Capacity in pawns', compound === 'sum' ? terms : terms.slice(0, 1)),
    {
      who,
      tags: parts.length > 1 ? ['compound', compound] : [],
      figures: { parts: parts.length, allParts: total('', terms).value },
    },
  )
}

export const describeDevice = (state: State, [id, device]: DeviceEntry): string =>
  [
    device.talismanOf ? `${nameOf(state, device.talismanOf)}’s talisman` : DEVICE_KINDS[device.kind],
    device.parts.map(namePart).join(', '),
    device.kind === 'invested' && `${pawnsInvested(device)} of ${counted(device.capacity, 'pawn')} used`,
    device.quality && `of quality, +${device.quality.bonus} (${device.quality.for})`,
    device.might && `automaton of Might ${device.might}`,
    device.tiedTo && `attuned, and tied to ${nameOf(state, device.tiedTo)}`,
    device.elderRunes && `Elder Runes of ${device.elderRunes.join(' and ')}`,
    device.kind === 'charged' && `${counted(chargesLeft(state, id), 'charge')} left`,
    device.maker && !device.talismanOf && `made by ${nameOf(state, device.maker)}`,
  ]
    .filter(Boolean)
    .join(' · ')
