type Data = Record<string, unknown>

export const isData = (value: unknown): value is Data => typeof value === 'object' && value !== null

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

/** Every string within a value, at any depth. */
export const stringsIn = (value: unknown): string[] =>
  typeof value === 'string' ? [value] : isData(value) ? Object.values(value).flatMap(stringsIn) : []
