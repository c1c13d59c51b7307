import { defineStore } from 'pinia'
import { onScopeDispose, shallowRef } from 'vue'

const forms = new Set<() => boolean>()

export const anyUnsaved = (): boolean => [...forms].some((unsaved) => unsaved())

/** Has the app ask before this component is left, for as long as `unsaved` is true. */
export const guardUnsaved = (unsaved: () => boolean): void => {
  forms.add(unsaved)
  onScopeDispose(() => forms.delete(unsaved))
}

/** The question that stands between what she has typed and its loss. */
export const useUnsaved = defineStore('unsaved', () => {
  const answer = shallowRef<(leave: boolean) => void>()

  const mayLeave = async (unsaved = anyUnsaved()): Promise<boolean> => {
    if (!unsaved) return true
    if (answer.value) return false
    const leave = await new Promise<boolean>((resolve) => (answer.value = resolve))
    answer.value = undefined
    return leave
  }
  return { answer, mayLeave }
})
