import type { Event } from '#shared/events'
import type { Values } from '../../ui/form/values'

/** An event about to be entered: its dialog's title, and what is known of it. */
export interface Recording {
  title: string
  event: { kind: Event['kind'] } & Values
}
