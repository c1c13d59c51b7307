import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import type { TurnHost } from '#shared/views/turn'
import { useSaga } from '../stores/saga'

/** What the page has from its host, besides the handlers' answers. */
export const useTurn = defineStore('turn', () => {
  const host = window.sagaTurn as TurnHost
  const saga = useSaga()
  const changes = ref(0)
  const work = computed(() => (void [changes.value, saga.status?.revision], host.work()))
  const supplies = computed(() => (void saga.status?.revision, host.supplies()))

  /** Changes his work in a way that leaves the saga as it is. */
  const change = (how: (host: TurnHost) => void): void => {
    how(host)
    changes.value++
  }
  const nameOf = (who: string): string => host.facts.people.find(({ id }) => id === who)?.name ?? ''
  return { facts: computed(() => host.facts), work, supplies, change, nameOf }
})
