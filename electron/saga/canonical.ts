export const byKey = ([a]: [string, unknown], [b]: [string, unknown]): number => (a < b ? -1 : 1)

/** JSON with its keys in a fixed order, so that equal data gives equal text. */
export const canonical = (data: unknown): string =>
  JSON.stringify(data, (_key, value: unknown) =>
    value && typeof value === 'object' && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(byKey))
      : value,
  )

type Data = Record<string, unknown>

const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null

/** Whether two things would be stored alike. A replay asks this of every entry, so it writes no text. */
export const sameData = (a: unknown, b: unknown): boolean => {
  if (!isData(a) || !isData(b)) return a === b || JSON.stringify(a) === JSON.stringify(b)
  if (Array.isArray(a))
    return Array.isArray(b) && a.length === b.length && a.every((item, place) => sameData(item, b[place]))
  if (Array.isArray(b)) return false
  for (const key in a) if (!sameData(a[key], b[key])) return false
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false
  return true
}
