import { z } from 'zod'
import { isData, sameData } from './same-data'

/** An edit is what differs between a record as its form was opened and as it was saved. */

type Fields = Record<string, unknown>

/** Some of a record's fields. Null stands for one that is blank. */
export const SomeFields = z.record(z.string(), z.unknown())

/** In an input that changes a record: what the changed fields were. The record's other fields do not count. */
export const was = SomeFields.optional()

/** The new values of some fields. `was` has the old values of those that are lists or groups. */
export interface Edit {
  set: Fields
  was?: Fields
}

const fieldsOf = (record: object, keys: readonly string[]): Fields =>
  Object.fromEntries(keys.map((key) => [key, (record as Fields)[key] ?? null]))

/** The values in `before` of the fields that are otherwise in `after`. */
export const differing = (before: object, after: object): Fields =>
  fieldsOf(
    before,
    Object.keys({ ...before, ...after }).filter(
      (key) => !sameData((before as Fields)[key], (after as Fields)[key]),
    ),
  )

export const withFields = <Item extends object>(item: Item, fields: Fields): Item =>
  Object.fromEntries(
    Object.entries({ ...item, ...fields }).filter(([, value]) => value !== null && value !== undefined),
  ) as Item

export const editBetween = (before: object, after: object): Edit => {
  const old = differing(before, after)
  const set = fieldsOf(after, Object.keys(old))
  const nested = Object.keys(old).filter((key) => isData(old[key]) || Array.isArray(set[key]))
  return nested.length ? { set, was: fieldsOf(old, nested) } : { set }
}

/** A list's items, each under what tells it from the others. */
const keyed = (items: unknown): Map<string, unknown> => {
  const seen = new Map<string, number>()
  return new Map(
    (Array.isArray(items) ? items : []).map((item) => {
      const label = JSON.stringify(isData(item) ? (item.key ?? item.name ?? item.rule ?? item) : item)
      seen.set(label, (seen.get(label) ?? 0) + 1)
      return [`${label} ${seen.get(label)}`, item]
    }),
  )
}

/** What stands, with the change from `opened` to `saved` made in it: field by field, and in a list item by item. */
export const merged = <Value>(stands: Value, opened: unknown, saved: unknown): Value => {
  if (sameData(opened, saved)) return stands
  if (sameData(stands, opened)) return saved as Value
  if (Array.isArray(opened) || Array.isArray(saved)) {
    const [now, before, after] = [keyed(stands), keyed(opened), keyed(saved)]
    return [...new Set([...now.keys(), ...after.keys()])]
      .map((key) => merged(now.get(key), before.get(key), after.get(key)))
      .filter((item) => item !== undefined) as Value
  }
  if (!isData(opened) || !isData(saved)) return saved as Value
  if (!isData(stands)) return stands
  const keys = Object.keys({ ...opened, ...saved })
  return withFields(
    stands,
    Object.fromEntries(keys.map((key) => [key, merged(stands[key], opened[key], saved[key])])),
  )
}

export const withEdit = <Item extends object>(item: Item, { set, was = {} }: Edit): Item =>
  withFields(
    item,
    Object.fromEntries(
      Object.entries(set).map(([key, value]) => [
        key,
        key in was ? merged((item as Fields)[key], was[key] ?? undefined, value ?? undefined) : value,
      ]),
    ),
  )

/** The edit that an input with `was` makes. `stored` gives its record as the saga keeps it. */
export const editOf = <Given extends object>(
  given: Given,
  old: Fields,
  stored: (record: Given) => object = (record) => record,
): Edit => editBetween(stored(withFields(given, old)), stored(given))
