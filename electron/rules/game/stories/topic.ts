import type { Topic } from '#rules/engine/topic'
import { tribunalNotices } from './calendar'
import { story, tale } from './tale'
import { findableThreads, reminder, settleThread, threadNotices } from './threads'

export const stories = {
  events: { story, tale, reminder, settleThread },
  notices: (world) => [...threadNotices(world), ...tribunalNotices(world)],
  findable: findableThreads,
} satisfies Topic
