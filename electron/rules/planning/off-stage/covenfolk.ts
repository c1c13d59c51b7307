import { findTrait } from '#rules/catalogue/index'
import { type Random, seeded } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import { blankCharacter } from '#rules/engine/state'
import { nearestAbility } from '#rules/game/characters/scores'
import { Build } from '#shared/build'
import { sumOf } from '#shared/collections'
import { MOST_NEWCOMERS, type Newcomers, Trade } from '#shared/contract/off-stage'
import { Refusal } from '#shared/refusal'
import { firstSeasonOf, yearOf } from '#shared/season'
import type { SheetDraft } from '#shared/sheet-draft'
import { freshName, type Home, homeOf } from './homelands'
import { OffStageLife } from './life'
import { oneOf, roughly, shuffled } from './random'
import { specialise } from './specialities'
import { TRADES } from './trades'
import { characteristicsAround, everydayWishes, growUp } from './youth'

export interface Arrival {
  name: string
  sheet: SheetDraft
  /** The work first. */
  subjects: string[]
  gear: readonly string[]
  /** What the creation rules find wrong. */
  warnings: string[]
}

const WEIGHTS = [9, 3, 2, 1.5, 1.2]
const VIRTUES = [
  'Tough',
  'Keen Vision',
  'Sharp Ears',
  'Long-Winded',
  'Common Sense',
  'Strong-Willed',
  'Rapid Convalescence',
  'Luck',
]
const TEMPERS = [
  'Pious',
  'Reckless',
  'Pessimistic',
  'Optimistic',
  'Busybody',
  'Proud',
  'Generous',
  'Greedy',
  'Carefree',
  'Wrathful',
]
const FLAWS = [
  'Disfigured',
  'Poor Hearing',
  'No Sense of Direction',
  'Missing Ear',
  'Motion Sickness',
  'Social Handicap',
  'Poor Student',
]

const roleOf = (trade: Trade): string => (Trade.meta()?.labels as Record<Trade, string>)[trade]

const arrival = (world: World, random: Random, home: Home, trade: Trade, name: string): Arrival => {
  const { abilities, strengths, virtues, ages, gear = [] } = TRADES[trade]
  const life = new OffStageLife(world, blankCharacter('newcomer', name, world.season), `${random(0, 1e9)}`)
  const { rules } = life.world
  const age = random(...ages)
  const learnt = abilities.map((written) => written.split(/ \(|\)/) as [string, string?])
  const needed = virtues.filter((one) => findTrait(one)?.entry.sizes.includes('minor')).length
  const own = needed > 1 ? [] : [oneOf(random, VIRTUES)]
  const temper = oneOf(random, TEMPERS)
  const flaws = [temper, ...shuffled(random, FLAWS)].slice(0, needed + own.length)
  const build = Build.parse({
    template: 'grog',
    name,
    role: trade === 'child' ? '' : roleOf(trade),
    age,
    language: home.language,
    traits: [
      ...[...virtues, ...own].map((one) => ({ name: one, kind: 'virtue' })),
      ...flaws.map((one) => ({ name: one, kind: 'flaw' })),
    ],
    characteristics: characteristicsAround(rules, random, {}, strengths),
    personality: [
      { name: temper, score: 3 },
      { name: 'Loyal', score: random(0, 3) },
      ...(virtues.includes('Warrior') ? [{ name: 'Brave', score: random(1, 3) }] : []),
    ],
  })
  const wishes = learnt.map(([subject], place) => ({
    subject,
    weight: roughly(random, WEIGHTS[place] ?? 1, 25),
  }))
  const warnings = growUp(life, firstSeasonOf(yearOf(world.season)), build, {
    wishes: [...wishes, ...everydayWishes(random, home, 7)],
  })
  for (let year = yearOf(world.season) - age + rules.tables.agingOnset; year < yearOf(world.season); year++)
    life.closeYear(year)
  specialise(life.who, random, Object.fromEntries(learnt))
  if (trade === 'child') life.who.facts.kind = 'child'
  return {
    name,
    sheet: life.sheet(),
    subjects: learnt.map(([subject]) => nearestAbility(world.rules, subject)),
    gear,
    warnings,
  }
}

export const namesIn = ({ state }: World): Set<string> =>
  new Set([...state.names.values()].map(({ name }) => name))

/** Grogs by the creation rules, each aged by the real rolls, under names that nobody in the saga has. */
export const newcomers = (world: World, { groups, homeland, seed }: Newcomers): Arrival[] => {
  if (sumOf(groups, ({ count }) => count) > MOST_NEWCOMERS)
    throw new Refusal(`Up to ${MOST_NEWCOMERS} people can be added at once.`)
  const home = homeOf(world, seeded(seed), homeland)
  const taken = namesIn(world)
  return groups.flatMap(({ trade, count }, group) =>
    Array.from({ length: count }, (_, place) => {
      const random = seeded(`${seed}/${group}/${place}`)
      return arrival(world, random, home, trade, freshName(random, home, TRADES[trade].women, taken))
    }),
  )
}
