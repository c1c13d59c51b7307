import { peopleIn } from '#rules/activities/index'
import { chargesAccount, type Listed } from '#rules/enchanting/devices'
import { devicesOf, deviceView, familiarView, ritualView, talismanView } from '#rules/enchanting/views'
import { PROJECT } from '#rules/enchanting/work'
import type { Moment } from '#rules/ruleset'
import { characterIn } from '#rules/state'
import type { DeviceView, enchanting, Enchantments } from '#shared/contract/enchanting'
import type { Effect } from '#shared/effects'
import { enchanting as vocabulary } from '#shared/features/enchanting'
import { alphabetical } from '#shared/words'
import { bookingsIn } from '../bookings'
import { viewAt } from '../run'
import type { Saga } from '../saga'
import type { Handlers } from './handler'

const TITLES = new Map<string, string | undefined>(
  vocabulary.activities.map((schema) => [schema.shape.kind.value, schema.meta()?.title]),
)

const touches = (effect: Effect, id: string): boolean =>
  effect.op === 'register'
    ? effect.put.list === 'devices' && effect.put.key === id
    : effect.op === 'tally' && effect.account === chargesAccount(id)

const withHistory = ({ journal }: Saga, moment: Moment, devices: readonly Listed[]): DeviceView[] => {
  const heads = journal.between(0, moment.season).filter(({ kind }) => kind === 'item' || TITLES.has(kind))
  return devices.map((listed) => ({
    ...deviceView(moment, listed),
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
    const moment = viewAt(saga, at)
    return withHistory(
      saga,
      moment,
      [...moment.state.devices].sort(([, a], [, b]) => alphabetical(a.name, b.name)),
    )
  },
  'enchanting.of': (saga, { who: id, at }) => {
    const moment = viewAt(saga, at)
    const who = characterIn(moment.state, id)
    return {
      devices: withHistory(saga, moment, devicesOf(moment, who)),
      talisman: talismanView(moment, who),
      familiar: familiarView(moment, who),
      ritual: ritualView(moment, who),
      projects: [...who.projects].filter(([key]) => key.startsWith(PROJECT)).map(([, project]) => project),
      ...ahead(saga, id, Math.max(moment.season, saga.info.current)),
    }
  },
}
