import type { TraitModifier } from '#rules/catalogue/trait-entry'
import type { Character, State } from '#rules/engine/state'

/** Mystery Cults, Items of Quality: the Shape and Material bonuses that tell in a fight. */

const using = (...weapons: string[]): TraitModifier['when'] => ({ any: weapons.map((one) => `with ${one}`) })

const SWORDS = using('Short Sword', 'Long Sword', 'Great Sword')
const AXES = using('Axe', 'Hatchet', 'Pole Axe', 'Throwing Axe')
const KNIVES = using('Dagger', 'Knife')
const WIELDED = { all: ['wielded'] }

/** One without a tick counts whenever such a thing is in hand, or worn. */
// prettier-ignore
const IN_A_FIGHT: Record<string, TraitModifier> = {
  'Sword: harming human and animal bodies': { total: 'attack', when: SWORDS },
  'Bow: destroying things at a distance': { total: 'attack', when: using('Short Bow', 'Long Bow', 'Composite Bow') },
  'Armour: protecting wearer': { total: 'soak', when: { all: ['in armour'] } },
  'Shield: protection': { total: 'defence', when: { all: ['with a shield'] } },
  'Sword: blocking single attack': { total: 'defence', when: SWORDS, tick: 'blocking a single attack' },
  'Dagger/Knife: precise destruction': { total: 'attack', when: KNIVES, tick: 'a precise blow' },
  'Dagger/Knife: betrayal, assassination': { total: 'attack', when: KNIVES, tick: 'a treacherous blow' },
  'Arrow: aiming': { total: 'attack', when: { all: ['missile'] }, tick: 'shooting it' },
  'Axe: destroying wood': { total: 'attack', when: AXES, tick: 'against wood' },
  'Hatchet: destroying wood': { total: 'attack', when: AXES, tick: 'against wood' },
  'Ash Wood: harming people': { total: 'attack', when: WIELDED, tick: 'striking people with it' },
  'Iron: harming or repelling faeries': { total: 'attack', when: WIELDED, tick: 'striking faeries with it' },
  'Silver: harming lycanthropes': { total: 'attack', when: WIELDED, tick: 'striking lycanthropes with it' },
  'Linden Wood: protection against weapons': { total: 'defence', tick: 'parrying with it' },
}

/** Of two swords that do the same, the better one is in hand. */
export const armsOfQuality = (
  state: State,
  who: Character,
): { name: string; modifiers: TraitModifier[] }[] => {
  const best = new Map<string, { name: string; modifiers: [TraitModifier] }>()
  for (const { name, holder, lost, quality } of state.devices.values()) {
    const use = quality && holder === who.id && !lost && IN_A_FIGHT[quality.for]
    if (!use || quality.bonus <= (best.get(quality.for)?.modifiers[0].add ?? 0)) continue
    // The Dice screen offers every item of quality as a tick of its own.
    const when = { ...use.when, none: ['ability'] }
    best.set(quality.for, { name, modifiers: [{ ...use, when, add: quality.bonus }] })
  }
  return [...best.values()]
}
