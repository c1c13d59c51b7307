import type { Ref } from 'vue'
import type { Roller } from '#shared/contract/casting'
import type { Field } from '#shared/fields'
import type { Values } from '../../ui/form/values'
import { type Query, useQuery } from '../../query'
import { useSaga } from '../../stores/saga'

/** The sheet of whoever the form names in a field. */
export const useRoller = (values: Ref<Values>, field = 'who'): Query<Roller>['data'] => {
  const saga = useSaga()
  return useQuery('rolls.roller', () => {
    const who = values.value[field]
    return who && typeof who === 'string' ? { who, at: saga.season } : null
  }).data
}

/** The fields with these keys, in this order. A key that is false is left out. */
export const only = (fields: readonly Field[], ...keys: (string | false | undefined)[]): Field[] =>
  keys.flatMap((key) => fields.find((field) => field.key === key) ?? [])

/** Whether someone has a Virtue or Flaw of one of these ids. */
export const hasTrait = (roller: Roller | undefined, ...ids: string[]): boolean =>
  ids.some((id) => roller?.traitIds.includes(id))
