import type { Chapter } from '#shared/views/timeline'
import EventDialog from '../../components/form/EventDialog.vue'
import { useErrand } from '../../stores/errand'
import CalendarDialog from './CalendarDialog.vue'
import StoryDialog from './StoryDialog.vue'

/** With a chapter, the form changes that story. */
export const recordStory = (chapter?: Chapter): void => useErrand().start(StoryDialog, { chapter })

export const addReminder = (): void =>
  useErrand().start(EventDialog, { title: 'Add a reminder or loose end', event: { kind: 'reminder' } })

export const setCalendar = (): void => useErrand().start(CalendarDialog)
