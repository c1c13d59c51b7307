import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useRouter } from 'vue-router'
import type { Args, Value } from '#shared/contract/index'
import { bridge } from '../client'
import { orToast, perform } from '../commands'
import { useSaga } from '../stores/saga'
import { useToasts } from '../stores/toasts'

type Way = 'saga.open' | 'saga.create' | 'saga.sample' | 'backups.restore'

/** Whose backups to offer, why, and which of them first. */
interface Restoring {
  file?: string
  why?: string
  backup?: string
}

/** The ways into a saga, for the welcome screen and the File menu alike. */
export const useOpening = defineStore('opening', () => {
  const router = useRouter()
  const dialog = ref<'new' | 'open' | 'restore'>()
  const restoring = ref<Restoring>({})
  const saga = useSaga()

  const enter = async <M extends Way>(way: M, args: Args<M>): Promise<Value<M>> => {
    const told = saga.lasting
    const value = await perform(way, args)
    told.forEach(saga.dismiss)
    await router.push('/overview')
    return value
  }
  const create = (): void => {
    dialog.value = 'new'
  }
  const browse = async (): Promise<void> => {
    if (!bridge) dialog.value = 'open'
    const path = await bridge?.pickSaga('open', '')
    if (path) await orToast(enter('saga.open', { path }))
  }
  const restore = (wanted: Restoring): void => {
    restoring.value = wanted
    dialog.value = 'restore'
  }

  watch(
    () => saga.trouble,
    (trouble) => {
      if (trouble?.hasBackup || trouble?.damaged) restore({ file: trouble.path, why: trouble.message })
      else if (trouble && saga.status) useToasts().show(trouble.message, 'error')
    },
  )
  return { dialog, restoring, enter, create, browse, restore }
})
