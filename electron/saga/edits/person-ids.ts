import { undated } from '#db/schema'
import type { Entry } from '#shared/entry'
import type { Undated } from '#shared/lists'
import { isData } from '#shared/same-data'
import type { Saga } from '../saga'

/** A person's id stands by itself, or as a word in the key of an account or a secret. */
const asWord = (id: string): RegExp => new RegExp(`(?<![\\w+])${id.replace(/\W/g, '\\$&')}(?![\\w+])`, 'g')

export const mentions = (value: unknown, id: string): boolean => asWord(id).test(JSON.stringify(value))

/** The same value with one person's id in place of another's. */
export const withId = <Value>(value: Value, from: string, to: string): Value => {
  const word = asWord(from)
  const swapped = (part: unknown): unknown => {
    if (typeof part === 'string') return part.replace(word, to)
    if (Array.isArray(part)) return part.filter((one) => one !== from || !part.includes(to)).map(swapped)
    return isData(part)
      ? Object.fromEntries(Object.entries(part).map(([key, one]) => [swapped(key), swapped(one)]))
      : part
  }
  return swapped(value) as Value
}

/** The entries in which someone's id stands anywhere, in the journal's order. */
export const entriesMentioning = ({ journal }: Saga, id: string): Entry[] =>
  journal.wholes(journal.heads).filter((entry) => mentions(entry, id))

interface Row {
  list: keyof Undated
  key: string
  value: Undated[keyof Undated]
}

export const undatedRows = ({ store }: Saga): Row[] => store.all(undated) as Row[]
