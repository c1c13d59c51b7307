import type { RuleFeature } from '../feature'
import { tribunalNotices } from './calendar'
import { tale } from './tale'
import { findableThreads, reminder, settleThread, threadNotices } from './threads'

export const timeline = {
  events: { tale, reminder, settleThread },
  notices: (moment) => [...threadNotices(moment), ...tribunalNotices(moment)],
  findable: findableThreads,
} satisfies RuleFeature
