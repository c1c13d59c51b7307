import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { type Args, contract, type Method, type Value } from '#shared/contract/index'
import { CORRECTIONS, type Review } from '#shared/contract/mending'
import { Refusal } from '#shared/refusal'
import { call } from '../client'
import { useSaga } from './saga'

export type Mend = Args<'mend.preview'>

/** Whether a command changes a season that is closed, so that later entries may come out differently. */
export const touchesPast = (method: Method, args: object): boolean => {
  const season = 'at' in args ? args.at : 'season' in args ? args.season : undefined
  const dated = typeof season === 'number' && season < useSaga().current
  return contract[method].role === 'command' && (dated || CORRECTIONS.includes(method))
}

/** The review that stands between a change to the past and the saga. */
export const useReview = defineStore('review', () => {
  const pending = shallowRef<{ mend: Mend; first: Review; answer: (ticked: Mend | null) => void }>()

  /** Asks only if something later would change. */
  const ticks = async (mend: Mend): Promise<Mend> => {
    const first = await call('mend.preview', mend)
    if (!first.differences.length) return mend
    const ticked = await new Promise<Mend | null>((answer) => (pending.value = { mend, first, answer }))
    pending.value = undefined
    if (!ticked) throw new Refusal('Nothing was changed.')
    return ticked
  }

  const through = async <M extends Method>(method: M, args: Args<M>): Promise<Value<M>> => {
    const mend = await ticks({ change: { method, args }, seed: crypto.randomUUID() })
    return (await call('mend.commit', mend)).value as Value<M>
  }

  return { pending, ticks, through }
})
