import type { RuleFeature } from '../feature'
import { doctors } from '../year/crisis'
import { tribunalNotices } from './calendar'
import { tale } from './tale'
import { findableThreads, reminder, settleThread, threadNotices } from './threads'

export const timeline = {
  events: { tale, reminder, settleThread },
  notices: (moment) => [...threadNotices(moment), ...tribunalNotices(moment)],
  findable: findableThreads,
  lists: {
    /** Who could have attended a crisis, for an aging roll that is made up later. */
    doctors: (moment) =>
      doctors(moment).map(({ id, name, medicine }) => ({
        value: id,
        label: name,
        detail: `Medicine ${medicine}`,
      })),
  },
} satisfies RuleFeature
