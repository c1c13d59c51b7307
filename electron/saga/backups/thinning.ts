import type { Occasion } from '#shared/contract/safety'

const DAY = 86_400_000
const ALWAYS_KEPT = 10

/** Up to each age, one backup is kept of every so many days. Each span is a whole number of the one before. */
const TIERS = [
  { age: 14, days: 1 },
  { age: 90, days: 7 },
  { age: 730, days: 28 },
  { age: Infinity, days: 364 },
]

/** No later backup stands in for these: one opens in the older app, and the other holds work that was displaced. */
const SPARED_DAYS: Partial<Record<Occasion, number>> = { upgrade: Infinity, replaced: 90 }

export const isSpared = (occasion: Occasion): boolean => occasion in SPARED_DAYS

/** Of backups sorted newest first, those that can go. The newest of each span of time stays. */
export const surplus = <Copy extends { savedAt: number; occasion: Occasion }>(
  copies: readonly Copy[],
  now: number,
): Copy[] => {
  const spans = new Set<string>()
  return copies.filter(({ savedAt, occasion }, place) => {
    const { days = 1 } = TIERS.find(({ age }) => now - savedAt < age * DAY) ?? {}
    const span = `${days} ${Math.floor(savedAt / (days * DAY))}`
    const isNewest = !spans.has(span)
    spans.add(span)
    const isStillSpared = now - savedAt < (SPARED_DAYS[occasion] ?? -Infinity) * DAY
    return place >= ALWAYS_KEPT && !isNewest && !isStillSpared
  })
}
