import { z } from 'zod'
import type { Device, Familiar, FoundDevice } from '../enchantments'
import { Id } from '../fields'
import type { Season } from '../season'
import type { Total } from '../total'
import type { Option } from '../views/finding'
import { at } from './people'
import { query } from './spec'

export interface PowerView {
  name: string
  arts: string
  level: Total
  /** Its uses and modifications, in words. */
  terms: string
  unknown: boolean
}

export interface DeviceView extends Pick<
  Device,
  'name' | 'kind' | 'holder' | 'maker' | 'talismanOf' | 'lost' | 'notes' | 'attunements'
> {
  id: string
  /** Such as "Isaut’s talisman · large wood · 3 of 8 pawns used". */
  caption: string
  holderName: string
  charges: number | null
  powers: PowerView[]
  /** The Shape and Material bonuses that it can give. */
  bonuses: Option[]
  /** What the form for changing it starts with. */
  described: FoundDevice
  history: { id: number; season: Season; summary: string }[]
}

export interface Enchantments {
  /** Those that the character holds, and a talisman wherever it is. */
  devices: DeviceView[]
  /** `casting` has each known spell's Casting Score under each attunement in turn. */
  talisman: { id: string; capacity: Total; casting: { spell: string; scores: Total[] }[] } | null
  familiar: {
    bond: Familiar
    caption: string
    cords: { name: string; strength: number; gives: string }[]
    help: Total
    powers: PowerView[]
  } | null
  ritual: { bonus: number; spent: boolean; caption: string; renewal: Total | null } | null
  /** Unfinished enchantments. `resume` is the activity that carries one on. */
  projects: { label: string; points: number; needed: number; resume: unknown }[]
  planned: { season: Season; title: string }[]
  /** The first open season from the one in view for which nothing is planned. */
  nextFree: Season
}

export const enchanting = {
  'enchanting.devices': query<DeviceView[]>()(z.object({ at })),
  'enchanting.of': query<Enchantments>()(z.object({ who: Id, at })),
}
