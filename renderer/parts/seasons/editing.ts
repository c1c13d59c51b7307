import { type ComputedRef, computed, type Ref, ref, type ShallowRef, shallowRef } from 'vue'
import { placeInYear } from '#shared/season'
import type { Cell, GridRow, Offer } from '#shared/views/seasons'
import { orToast, perform } from '../../commands'
import { useSaga } from '../../stores/saga'
import type { Spot } from './cursor'
import { type Filling, fillingOf, MOST_SEASONS, pasted } from './filling'

export interface Editing {
  cursor: ComputedRef<Spot & { row?: GridRow; cell?: Cell }>
  /** Whether the cell cannot be filled: its person is absent, or it has been played and this is a turn file. */
  locked: ComputedRef<boolean>
  /** The text with which the cell editor opened, while it is open. */
  typing: Ref<string | undefined>
  /** What the activity dialog opened with, while it is open. */
  form: ShallowRef<(Omit<Filling, 'activity'> & Partial<Filling>) | undefined>
  copied: ShallowRef<Filling | undefined>
  select: (spot: Spot) => void
  type: (text: string) => void
  open: () => void
  take: (find: () => Promise<Offer | undefined>, inForm?: boolean) => void
  copy: () => void
  paste: () => void
  clear: () => void
}

/** The grid's cursor, and what can be done to the cell under it. */
export const useEditing = (rows: () => readonly GridRow[]): Editing => {
  const saga = useSaga()
  const spot = ref<Spot>({ who: '', place: placeInYear(saga.season) })
  const typing = ref<string>()
  const form: Editing['form'] = shallowRef()
  const copied = shallowRef<Filling>()
  const cursor = computed(() => {
    const row = rows().find(({ id }) => id === spot.value.who) ?? rows()[0]
    return { who: row?.id ?? '', place: spot.value.place, row, cell: row?.cells[spot.value.place] }
  })

  // She may type faster than the saga answers, and each cell must see those before it.
  let queue: Promise<unknown> = Promise.resolve()
  const inTurn = (work: (at: Pick<Filling, 'who' | 'season'>) => Promise<unknown>): void => {
    const { who, cell } = cursor.value
    if (cell && cell.status !== 'absent')
      queue = orToast(queue.then(() => work({ who, season: cell.season })))
  }

  const locked = computed(() => {
    const { status, season = 0 } = cursor.value.cell ?? {}
    return status === 'absent' || (saga.isPlayers && (status === 'entry' || season < saga.current))
  })

  const type = (text: string): void => {
    if (!locked.value) typing.value = text
  }

  return {
    cursor,
    locked,
    typing,
    form,
    copied,
    type,
    select({ who, place }) {
      spot.value = { who, place }
      typing.value = undefined
    },
    open() {
      const { who, cell } = cursor.value
      if (cell && 'activity' in cell) form.value = fillingOf(who, cell)
      else type('')
    },
    take(find, inForm = false) {
      const from = spot.value
      inTurn(async (at) => {
        const offer = await find()
        const filling = offer && { ...at, activity: offer.activity, replaces: offer.joins }
        if (!filling || offer.incomplete || inForm) {
          spot.value = from
          typing.value = undefined
          form.value = filling ?? at
          return
        }
        const seasons = offer.joins === null ? Math.min(offer.seasons, MOST_SEASONS) : 1
        await perform('seasons.fill', { ...filling, seasons })
      })
    },
    copy() {
      const { who, cell } = cursor.value
      if (cell && 'activity' in cell) copied.value = fillingOf(who, cell)
    },
    paste() {
      const source = copied.value
      if (!source) return
      inTurn(async ({ who, season }) => {
        const filling = pasted(source, who, season)
        await perform('seasons.fill', filling)
        // The next to be pasted in joins the class as it now is.
        if (filling.replaces && copied.value === source) source.activity = filling.activity
      })
    },
    clear: () => inTurn((at) => perform('seasons.clear', at)),
  }
}
