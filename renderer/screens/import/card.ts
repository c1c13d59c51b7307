import { inject, type InjectionKey, type Ref } from 'vue'
import type { Choice, Place, Pointer, Remark, SourceReview, Verdict } from '#shared/contract/imports'

/** What every part of one source's preview shares: the place that is pointed at, and the GM's answers. */
export interface Card {
  pointed: Ref<Pointer | undefined>
  choose(choices: Record<string, Choice>): void
}

export const CARD: InjectionKey<Card> = Symbol('card')
export const useCard = (): Card => inject(CARD) as Card

export const keyOf = ({ file = '', line }: Place): string => `${file} ${line}`

export const verdictsOf = ({ parts }: SourceReview): Verdict[] =>
  parts.flatMap((part): Verdict[] => ('rows' in part ? part.rows : part.type === 'person' ? [part] : []))

export const needsHer = ({ fate, doubts }: Verdict): boolean => fate === 'problem' || !!doubts?.length

/** Everything in a source that the GM should look at, from the top down. */
export const doubtsOf = (review: SourceReview): Remark[] => {
  const unread = verdictsOf(review).flatMap((one) =>
    one.fate === 'problem' ? { ...one, text: one.reading } : [],
  )
  return [...review.doubts, ...unread].sort(
    (a, b) => (a.file ?? '').localeCompare(b.file ?? '') || a.line - b.line,
  )
}
