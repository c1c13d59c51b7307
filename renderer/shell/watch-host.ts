import { useIntervalFn } from '@vueuse/core'
import { bridge, isListening, onNewLaunch } from '../client'
import { saving } from '../saving'
import { useSaga } from '../stores/saga'

const EVERY_MS = 2000

/** A browser's page outlives its host. It says so without waiting for her next action, and carries on after. */
export const watchHost = (): void => {
  if (bridge) return
  const saga = useSaga()
  onNewLaunch(saga.refresh)
  useIntervalFn(async () => {
    if ((await isListening()) === Boolean(saving.stopped)) await saga.refresh()
  }, EVERY_MS)
}
