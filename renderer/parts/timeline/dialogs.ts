import type { Chapter } from '#shared/views/stories'
import EventDialog from '../../ui/form/EventDialog.vue'
import { useDialog } from '../../stores/dialog'
import CalendarDialog from './CalendarDialog.vue'
import StoryDialog from './StoryDialog.vue'

/** With a chapter, the form changes that story. */
export const recordStory = (chapter?: Chapter): void => useDialog().show(StoryDialog, { chapter })

export const addReminder = (): void =>
  useDialog().show(EventDialog, { title: 'Add a reminder or loose end', event: { kind: 'reminder' } })

export const setCalendar = (): void => useDialog().show(CalendarDialog)
