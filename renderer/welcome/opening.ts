import { defineStore } from 'pinia'
import { ref } from 'vue'
import { useRouter } from 'vue-router'
import type { Args } from '#shared/contract/index'
import { bridge } from '../client'
import { orToast, perform } from '../commands'

type Way = 'saga.open' | 'saga.create' | 'saga.sample'

/** The ways into a saga, for the welcome screen and the File menu alike. */
export const useOpening = defineStore('opening', () => {
  const router = useRouter()
  const dialog = ref<'new' | 'open'>()

  const enter = async <M extends Way>(way: M, args: Args<M>): Promise<void> => {
    await perform(way, args)
    await router.push('/overview')
  }
  const create = (): void => {
    dialog.value = 'new'
  }
  const browse = async (): Promise<void> => {
    if (!bridge) dialog.value = 'open'
    const path = await bridge?.pickSaga('open', '')
    if (path) await orToast(enter('saga.open', { path }))
  }
  return { dialog, enter, create, browse }
})
