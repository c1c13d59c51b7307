import { reactive } from 'vue'
import type { Method } from '#shared/contract/index'

/** What stands between her typing and the saga's file. `call` keeps it true, and the header shows it. */
export const saving = reactive({
  /** Why the host cannot be reached. */
  stopped: undefined as string | undefined,
  /** Why the last draft was not stored. */
  refused: undefined as string | undefined,
  /** The writes that have no answer yet. */
  waiting: 0,
  /** The saga and its open season, to which a draft belongs. */
  saga: '',
})

/** A draft is stored as she types, with no button to press again, so one that did not arrive is kept here. */
export const keepsDraft = (method: Method): boolean => method.endsWith('.keep')

const prefix = (): string => `unsent ${saving.saga} `

export const holdDraft = (method: Method, request: string): void =>
  localStorage.setItem(prefix() + method, request)

export const releaseDraft = (method: Method): void => localStorage.removeItem(prefix() + method)

export const heldDrafts = (): { method: Method; args: never }[] =>
  Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix()))
    .map((key) => JSON.parse(localStorage.getItem(key) ?? ''))
