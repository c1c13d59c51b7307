import type { InForce } from './house-rule'

/** A table, a procedure, a roll or a kind of entry has one owner. */
const namesOwnedBy = ({
  tables = {},
  procedures = {},
  replaces = {},
  creation = {},
  rolls = [],
}: InForce): string[] => [
  ...Object.keys(tables).map((name) => `table ${name}`),
  ...Object.keys(procedures).map((name) => `procedure ${name}`),
  ...Object.keys(replaces).map((name) => `entry ${name}`),
  ...Object.keys(creation).map((name) => `creation ${name}`),
  ...rolls.map(({ id }) => `roll ${id}`),
]

const ownings = new WeakMap<InForce, string[]>()

/** Kept, since the list of rules compares every pair. */
const owned = (rule: InForce): string[] => {
  const names = ownings.get(rule) ?? namesOwnedBy(rule)
  ownings.set(rule, names)
  return names
}

const bars = (one: InForce, other: InForce): boolean => one.excludes?.includes(other.id) ?? false

export const excludeEachOther = (one: InForce, other: InForce): boolean =>
  one.id !== other.id &&
  (bars(one, other) || bars(other, one) || owned(one).some((name) => owned(other).includes(name)))

export const rivalOf = (rule: InForce, others: readonly InForce[]): InForce | undefined =>
  others.find((other) => excludeEachOther(rule, other))
