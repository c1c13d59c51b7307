import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import type { Notices, SagaStatus } from '#shared/contract/session'
import { formatSeason, Season, yearOf } from '#shared/season'
import { call, messageOf } from '../client'
import { looking } from '../looking'
import { heldDrafts, saving } from '../saving'
import { useToasts } from './toasts'

/** The open saga, and the season at which every screen shows it. */
export const useSaga = defineStore('saga', () => {
  /** Undefined until the host has answered; null while no saga is open. */
  const status = shallowRef<SagaStatus | null>()
  const unanswered = ref<string>()
  /** Why the host cannot be asked. */
  const fault = computed(() => saving.stopped ?? unanswered.value)
  /** Warnings that stay in view until she dismisses them. */
  const lasting = ref<string[]>([])
  /** The last file that could not be opened, or was lost while open. */
  const trouble = shallowRef<Notices['trouble']>(null)
  const chosen = ref<Season>()

  const current = computed(() => status.value?.current ?? 0)
  const opens = computed(() => status.value?.yearOpens ?? 'spring')
  const season = computed(() => chosen.value ?? current.value)
  const year = computed(() => yearOf(season.value))
  const tense = computed(() =>
    season.value === current.value ? 'now' : season.value < current.value ? 'past' : 'planned',
  )

  /** Whether this is a player's turn file, where only choices are made. */
  const isPlayers = computed(() => status.value?.player !== undefined)

  const label = (one: Season): string => formatSeason(one, opens.value)

  /** Moves the whole app to a season. At the current one, it follows the saga again. */
  const goTo = (to: Season): void => {
    if (Season.safeParse(to).success) chosen.value = to === current.value ? undefined : to
  }

  const hear = (notices: Notices): void => {
    lasting.value = [...new Set([...lasting.value, ...notices.lasting])]
    for (const warning of notices.warnings)
      if (!notices.lasting.includes(warning)) useToasts().show(warning, 'warning')
    trouble.value = notices.trouble ?? trouble.value
  }

  const dismiss = (text: string): void => {
    lasting.value = lasting.value.filter((one) => one !== text)
  }

  /** A host that was started again goes back to the saga that the page shows, and gets the drafts that it missed. */
  const resume = async (): Promise<SagaStatus | null> => {
    const left = saving.stopped && status.value?.path
    const answer =
      (await call('saga.status', {})) ??
      (left ? await call('saga.open', { path: left }).catch(() => null) : null)
    const saga = `${answer?.path} ${answer?.current}`
    if (saga !== saving.saga) Object.assign(saving, { saga, refused: undefined })
    for (const { method, args } of looking === undefined && !answer?.player ? heldDrafts() : [])
      await call(method, args).catch((error) => useToasts().show(messageOf(error), 'error'))
    return answer
  }

  let asked = 0
  let newest = Promise.resolve()
  const ask = async (turn: number): Promise<void> => {
    try {
      const answer = await resume()
      if (answer && !status.value) trouble.value = null
      if (!answer || answer.notices) hear(await call('saga.notices', {}))
      if (turn !== asked) return newest
      if (answer?.path !== status.value?.path || answer?.current === chosen.value) chosen.value = undefined
      status.value = answer
      unanswered.value = undefined
    } catch (error) {
      unanswered.value = messageOf(error)
    }
  }
  const refresh = (): Promise<void> => (newest = ask(++asked))

  return {
    status,
    fault,
    trouble,
    lasting,
    dismiss,
    current,
    opens,
    season,
    year,
    tense,
    isPlayers,
    label,
    goTo,
    refresh,
  }
})
