import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import type { Review, Ticks } from '#shared/contract/mending'
import { Refusal } from '#shared/refusal'

export interface Question {
  /** The review with everything ticked. */
  first: Review
  seed: string
  /** Without one, the journal is replayed as it stands. */
  change?: { method: string; args: unknown }
  answer: (ticked: Ticks | null) => void
}

/** The review that stands between a change to the past and the saga. The host decides when one is needed. */
export const useReview = defineStore('review', () => {
  const pending = shallowRef<Question>()

  const ask = async (first: Review, { seed }: Ticks, change?: Question['change']): Promise<Ticks> => {
    pending.value?.answer(null)
    const ticked = await new Promise<Ticks | null>(
      (answer) => (pending.value = { first, seed, change, answer }),
    )
    if (pending.value?.seed === seed) pending.value = undefined
    if (!ticked) throw new Refusal('Nothing was changed.')
    return ticked
  }

  return { pending, ask }
})
