import { computed, onScopeDispose, type Ref, ref, shallowRef, watch } from 'vue'
import type { Dice } from '#shared/dice'
import { Refusal } from '#shared/refusal'
import type { Option } from '#shared/views/finding'
import type { YearEndDraft, YearEndItem, YearEndPreview } from '#shared/views/year-end'
import { call, messageOf } from '../../client'
import { toastError } from '../../commands'
import { useSaga } from '../../stores/saga'
import { useToasts } from '../../stores/toasts'

/** Dice and choices for items that are not written yet: a year's end, or one roll that is made up later. */
export interface Choosing {
  readonly draft: Pick<YearEndDraft, 'dice' | 'choices'>
  readonly doctors: readonly Option[]
  setDice(item: YearEndItem, dice: Dice): void
  /** Sets inputs of an item. Undefined gives one back to the rules. */
  choose(item: YearEndItem, choices: Record<string, unknown>): void
  /** Resolves once every change so far is kept and worked out. */
  settled(): Promise<unknown>
}

/** The same, where items can be left off. */
export interface Counting extends Choosing {
  readonly draft: YearEndDraft
  count(item: YearEndItem, counted: boolean): void
  /** Has the app roll the dice of these that are not typed. */
  roll(items: readonly YearEndItem[]): void
}

/** A year's end under way, as each step is given it. */
export interface Pass extends Counting {
  readonly preview: YearEndPreview
  change(changes: Partial<YearEndDraft>): void
}

const doctorsIn = ({ doctors }: YearEndPreview): Option[] =>
  doctors.map(({ id, name, medicine }) => ({ value: id, label: name, detail: `Medicine ${medicine}` }))

/** What the rows do to a draft. */
export const editsBy = (
  edit: (changes: (now: YearEndDraft) => Partial<YearEndDraft>) => void,
): Pick<Counting, 'setDice' | 'choose' | 'count' | 'roll'> => ({
  setDice: ({ key }, typed) => edit(({ dice }) => ({ dice: { ...dice, [key]: typed } })),
  choose: ({ key }, chosen) =>
    edit(({ choices }) => ({ choices: { ...choices, [key]: { ...choices[key], ...chosen } } })),
  roll: (items) =>
    edit(({ rolled = [] }) => ({ rolled: [...new Set([...rolled, ...items.map(({ key }) => key)])] })),
  count: ({ key }, counted) =>
    edit(({ skipped }) => ({
      skipped: [...skipped.filter((one) => one !== key), ...(counted ? [] : [key])],
    })),
})

/** It follows the saga for as long as it `isWanted`. */
export const usePass = (
  isWanted = (): boolean => true,
): { pass: Readonly<Ref<Pass | undefined>>; error: Ref<string | undefined> } => {
  const saga = useSaga()
  const draft = shallowRef<YearEndDraft>()
  // The last preview stays through a refusal, so that no row, and no focus, goes with it.
  const preview = shallowRef<YearEndPreview>()
  const error = ref<string>()

  let gone = false
  onScopeDispose(() => (gone = true))

  let kept: Promise<unknown> = Promise.resolve()
  const keep = (next: YearEndDraft): void => {
    draft.value = next
    kept = kept.then(() => call('yearEnd.keep', { draft: next }).catch(toastError))
  }

  /** The draft as it is handed back is rid of whatever the rules refuse. */
  const resume = async (): Promise<YearEndDraft> => {
    const before = draft.value
    await kept
    const stored = await call('yearEnd.draft', {})
    if (!gone && draft.value === before) keep(stored)
    return stored
  }

  let shown: Promise<unknown> = Promise.resolve()
  let asked = 0
  const show = async (turn: number): Promise<void> => {
    await kept
    if (turn !== asked || gone || !isWanted()) return
    try {
      preview.value = await call('yearEnd.preview', { draft: draft.value ?? (await resume()), atTable: true })
    } catch (thrown) {
      if (gone || !(thrown instanceof Refusal)) throw thrown
      preview.value = await call('yearEnd.preview', { draft: await resume(), atTable: true })
      useToasts().show(`${thrown.message} It has been taken back.`, 'warning')
    }
    error.value = undefined
  }
  const refresh = (): void => {
    const turn = ++asked
    shown = shown.then(() => show(turn)).catch((thrown) => (error.value = messageOf(thrown)))
  }
  watch(() => saga.status?.revision, refresh, { immediate: true })

  const edit = (changes: (now: YearEndDraft) => Partial<YearEndDraft>): void => {
    if (!draft.value) return
    keep({ ...draft.value, ...changes(draft.value) })
    refresh()
  }
  const actions: Omit<Pass, 'draft' | 'preview' | 'doctors'> = {
    change: (changes) => edit(() => changes),
    ...editsBy(edit),
    settled: () => shown,
  }
  return {
    pass: computed(
      () =>
        draft.value &&
        preview.value && {
          ...actions,
          draft: draft.value,
          preview: preview.value,
          doctors: doctorsIn(preview.value),
        },
    ),
    error,
  }
}
