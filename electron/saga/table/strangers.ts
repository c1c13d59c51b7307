import { SheetDraft } from '#shared/sheet-draft'
import type { Newcomer, QuickFoe } from '#shared/topics/fights'

/** Those who join a fight without being in the saga. */

export const quickFoes = ({
  name,
  count,
  soak,
  size,
  might,
  realm,
  leadership,
  ...way
}: QuickFoe): Newcomer[] => {
  const sheet = SheetDraft.parse({
    facts: { size, might, alignedWith: realm },
    scores: leadership ? [{ name: 'Leadership', score: leadership }] : [],
  })
  return Array.from({ length: count }, () => ({
    stranger: { name, sheet, gear: [], masteries: {}, quick: true },
    ways: [{ ...way, name: way.range ? 'Missile' : 'Weapon' }],
    soak,
  }))
}

/** Those who share a name are numbered, on from any of that name who are there already. */
export const numberedFoes = (foes: readonly Newcomer[], present: readonly string[]): Newcomer[] => {
  const taken = new Set(present)
  return foes.map((foe) => {
    const { name: given } = foe.stranger
    const alone =
      !taken.has(given) &&
      !taken.has(`${given} 1`) &&
      foes.filter((one) => one.stranger.name === given).length === 1
    const numbered = (number: number): string => `${given.slice(0, 190)} ${number}`
    let number = taken.has(given) ? 2 : 1
    while (taken.has(numbered(number))) number++
    const name = alone ? given : numbered(number)
    taken.add(name)
    return { ...foe, stranger: { ...foe.stranger, name } }
  })
}
