import { peopleIn } from '#rules/engine/participants'
import type { World } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { chargesAccount, type DeviceEntry } from '#rules/game/enchanting/devices'
import { devicesOf, deviceView, familiarView, ritualView, talismanView } from '#rules/game/enchanting/views'
import { PROJECT } from '#rules/game/enchanting/work'
import type { DeviceView, enchanting, Enchantments } from '#shared/contract/enchanting'
import type { Effect } from '#shared/effects'
import { enchanting as vocabulary } from '#shared/topics/enchanting'
import { alphabetical } from '#shared/words'
import { bookingsIn } from '../bookings'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

const TITLES = new Map<string, string | undefined>(
  vocabulary.activities.map((schema) => [schema.shape.kind.value, schema.meta()?.title]),
)

const touches = (effect: Effect, id: string): boolean => {
  const item = effect.op === 'register' ? effect.put : effect.op === 'edit' && effect
  return item
    ? item.list === 'devices' && item.key === id
    : effect.op === 'tally' && effect.account === chargesAccount(id)
}

const withHistory = ({ journal }: Saga, world: World, devices: readonly DeviceEntry[]): DeviceView[] => {
  const heads = journal.between(0, world.season).filter(({ kind }) => kind === 'item' || TITLES.has(kind))
  return devices.map((listed) => ({
    ...deviceView(world, listed),
    history: heads
      .filter(({ effects }) => effects.some((effect) => touches(effect, listed[0])))
      .map((head) => ({ id: head.id, season: head.season, summary: journal.whole(head).account.summary })),
  }))
}

/** Walks a character's booked seasons as far as the first free one. */
const ahead = (saga: Saga, who: string, from: number): Pick<Enchantments, 'planned' | 'nextFree'> => {
  const planned: Enchantments['planned'] = []
  for (let season = from; ; season++) {
    const booking = bookingsIn(saga, season).find(({ activity }) => peopleIn(activity).includes(who))
    if (!booking) return { planned, nextFree: season }
    const title = TITLES.get(booking.activity.kind)
    if (title) planned.push({ season, title })
  }
}

export const enchantingHandlers: Handlers<typeof enchanting> = {
  'enchanting.devices': (saga, { at }) => {
    const world = viewAt(saga, at)
    return withHistory(
      saga,
      world,
      [...world.state.devices].sort(([, a], [, b]) => alphabetical(a.name, b.name)),
    )
  },
  'enchanting.of': (saga, { who: id, at }) => {
    const world = viewAt(saga, at)
    const who = characterIn(world.state, id)
    return {
      devices: withHistory(saga, world, devicesOf(world, who)),
      talisman: talismanView(world, who),
      familiar: familiarView(world, who),
      ritual: ritualView(world, who),
      projects: [...who.projects].filter(([key]) => key.startsWith(PROJECT)).map(([, project]) => project),
      ...ahead(saga, id, Math.max(world.season, saga.info.current)),
    }
  },
}
