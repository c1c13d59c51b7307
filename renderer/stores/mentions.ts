import { defineStore } from 'pinia'
import { computed, ref } from 'vue'
import { linker } from '../markdown'
import { useQuery } from '../query'
import { useSaga } from './saga'

/** The names that become links. They are asked for only while some text is on show. */
export const useMentions = defineStore('mentions', () => {
  const saga = useSaga()
  const readers = ref(0)
  const { data } = useQuery('timeline.mentions', () =>
    saga.status && readers.value ? { at: saga.season } : null,
  )
  /** Each person, book and place once, by the whole name. */
  const names = computed(() => [
    ...new Map(
      data.value?.toSorted((a, b) => a.name.length - b.name.length).map(({ name, to }) => [to, name]),
    ).values(),
  ])
  return { readers, names, links: computed(() => linker(data.value ?? [])) }
})
