import type { Random } from '#rules/engine/dice'
import { oneOf } from '#rules/planning/off-stage/random'
import { HOMELANDS } from '#rules/planning/off-stage/homelands'
import { MAGI } from './magi'
import type { Person } from './person'

/** People made up on the spot, to fill a large saga and to follow the dead. */

const { men, women, places: PLACES } = HOMELANDS.provence
const NAMES = [...men, ...women].sort()
const TRADES: [role: string, trade: string, pastime: string][] = [
  ['Guard', 'Awareness', 'Single Weapon'],
  ['Archer', 'Hunt', 'Bows'],
  ['Muleteer', 'Animal Handling', 'Pyrenees Lore'],
  ['Carpenter', 'Craft: Carpenter', 'Carouse'],
  ['Servant', 'Profession: Servant', 'Folk Ken'],
  ['Herbalist', 'Medicine', 'Survival'],
]

/** No two numbers give the same name. */
const nameFor = (number: number): string => {
  const round = Math.floor(number / NAMES.length)
  const generation = Math.floor(round / PLACES.length)
  const place = PLACES[((number % NAMES.length) + round) % PLACES.length]
  return `${NAMES[number % NAMES.length]} of ${place}${generation ? ` ${generation + 1}` : ''}`
}

export const strangeMagus = (number: number, random: Random): Person => {
  const model = oneOf(random, MAGI)
  return {
    ...model,
    name: nameFor(number),
    facts: { ...model.facts, longevity: 8 },
    notes: '',
    storied: false,
  }
}

export const stranger = (number: number, random: Random): Person => {
  const [role, trade, pastime] = oneOf(random, TRADES)
  const age = random(15, 50)
  return {
    name: nameFor(number),
    age,
    facts: { kind: 'grog', role },
    characteristics: Array.from({ length: 8 }, () => random(-1, 2)),
    abilities: `${trade} ${Math.ceil(age / 9)}, ${pastime} ${random(1, 4)}, Occitan 5`,
  }
}
