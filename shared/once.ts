/** What is made when it is first asked for, so that start-up does not pay for it. */
export const once = <Value extends object>(make: () => Value): (() => Value) => {
  let made: Value | undefined
  return () => (made ??= make())
}

/** The same for each key of a Map or a WeakMap. */
export const oncePer = <Key, Value>(
  known: { has(key: Key): boolean; get(key: Key): Value | undefined; set(key: Key, value: Value): unknown },
  key: Key,
  make: () => Value,
): Value => {
  if (!known.has(key)) known.set(key, make())
  return known.get(key) as Value
}
