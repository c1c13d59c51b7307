import { CALENDAR, calendarIn } from '#rules/game/stories/calendar'
import { openThreads } from '#rules/game/stories/threads'
import { IN_USE, type timeline } from '#shared/contract/stories'
import { endTonight } from '../table/tonight'
import { chronicleOf } from '../timeline/chronicle'
import { lanesOf } from '../timeline/lanes'
import { mentionsAt } from '../timeline/mentions'
import { lookForDebts } from '../owed/debts'
import { needsAt, owingAt } from '../timeline/needs'
import { find } from '../timeline/search'
import { prospectsOf } from '../timeline/prospects'
import { taleIn } from '../timeline/story-parts'
import { removeWithParts, tell } from '../timeline/telling'
import { done, type Handlers } from './handler'

export const timelineHandlers: Handlers<typeof timeline> = {
  'timeline.lanes': lanesOf,
  'timeline.chronicle': chronicleOf,
  'timeline.mentions': (saga, { at }) => mentionsAt(saga.at(at)),
  'timeline.threads': (saga, { at }) => openThreads(saga.at(at)),
  'timeline.calendar': (saga) => calendarIn(saga.undated),
  'timeline.setCalendar': (saga, { calendar }) => {
    saga.setUndated('calendar', CALENDAR, calendar)
    return done('change the calendar')
  },
  'story.prospects': prospectsOf,
  'story.tell': (saga, args) => {
    if (args.endsTonight) endTonight(saga)
    const { told, seasons } = tell(saga, args)
    const warnings = [told, ...seasons].flatMap(({ account }) =>
      account.warnings.map(({ who, text }) => {
        const name = who && saga.profile(who).name
        return name && !text.includes(name) ? `${name}: ${text}` : text
      }),
    )
    const { title } = args.tale
    return { label: args.replaces ? `change “${title}”` : title, value: { id: told.id, warnings } }
  },
  'story.retract': (saga, { id }) => {
    const told = taleIn(saga, id)
    removeWithParts(saga, told)
    return done(`remove “${told.input.title}”`)
  },
  'overview.inUse': (saga) => IN_USE.filter((list) => saga.undated(list).size),
  'overview.needs': (saga, { at = saga.info.current }) => needsAt(saga, at),
  'overview.owed': (saga, { at = saga.info.current }) => (lookForDebts(saga) ? owingAt(saga, at) : null),
  'search.find': (saga, { text, at = saga.info.current }) => find(saga, text, at),
}
