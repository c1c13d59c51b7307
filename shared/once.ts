/** What is made when it is first asked for, so that start-up does not pay for it. */
export const once = <Value extends object>(make: () => Value): (() => Value) => {
  let made: Value | undefined
  return () => (made ??= make())
}
