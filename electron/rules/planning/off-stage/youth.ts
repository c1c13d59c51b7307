import { isArt } from '#shared/arts'
import type { Build, Spending } from '#shared/build'
import { type Characteristic, CHARACTERISTICS } from '#shared/character'
import type { Season } from '#shared/season'
import type { Spell } from '#shared/spell'
import { create } from '#rules/game/creation/create'
import { abilityCap } from '#rules/game/creation/experience'
import { grouping } from '#rules/game/creation/groups'
import { makingOf } from '#rules/game/creation/making'
import type { Pool } from '#rules/game/creation/procedure'
import type { Random } from '#rules/engine/dice'
import type { Ruleset } from '#rules/engine/ruleset'
import { scoreAt } from '#rules/game/characters/scores'
import { oneOf, roughly, shuffled } from './random'
import type { OffStageLife } from './life'
import type { Home } from './homelands'
import { Student, type Wish } from './student'

type Bought = Build['characteristics']

/** Spends the points for Characteristics around those that are settled. The strengths are raised soonest. */
export const characteristicsAround = (
  { creation }: Ruleset,
  random: Random,
  settled: Bought,
  strengths: readonly Characteristic[],
): Bought => {
  const open = CHARACTERISTICS.filter((name) => settled[name] === undefined)
  const others = shuffled(
    random,
    open.filter((name) => !strengths.includes(name)),
  )
  const bought: Bought = { ...settled }
  for (const name of open.filter((one) => strengths.includes(one))) bought[name] = random(1, 2)
  for (const name of others.slice(0, 2)) bought[name] = -random(1, 2)
  const left = (): number =>
    Object.values(bought).reduce(
      (sum, one) => sum - creation.characteristicCost(one),
      creation.characteristicPoints,
    )
  for (let tries = 0; open.length && left() && tries < 200; tries++) {
    const name = oneOf(random, left() > 0 || !others.length ? open : others)
    const moved = (bought[name] ?? 0) + Math.sign(left())
    if (Math.abs(moved) <= creation.characteristicLimit) bought[name] = moved
  }
  return bought
}

const OF_CHILDREN = [
  'Athletics',
  'Awareness',
  'Brawl',
  'Charm',
  'Folk Ken',
  'Guile',
  'Stealth',
  'Survival',
  'Swim',
]

/** What anyone picks up while young. */
export const everydayWishes = (random: Random, { lore }: Home, many: number): Wish[] =>
  [lore, ...shuffled(random, OF_CHILDREN).slice(0, many)].map((subject) => ({
    subject,
    weight: roughly(random, 0.7, 50),
    most: 4,
  }))

export interface Upbringing {
  /** The first wish for a subject is the one that counts. */
  wishes: readonly Wish[]
  /** For a magus: the best spell that he could learn now with so many levels. */
  nextSpell?: (student: Student, levels: number) => Spell | undefined
}

/** Core book: a sensible division of an apprenticeship is half for Abilities and half for Arts. */
const ABILITIES_SHARE = 0.5

const spendXp = (student: Student, pool: Pool, wishes: readonly Wish[], rules: Ruleset): Spending[] => {
  const [before, start] = [new Map(student.put), student.total]
  const left = (): number => pool.allowed.value - (student.total - start)
  const arts = wishes.filter(({ subject }) => isArt(subject))
  if (arts.length) {
    for (const { name, xp } of pool.packages?.[0]?.rows ?? [])
      student.study(name, student.price(name, scoreAt(rules, name, xp)))
    student.follow(
      wishes.filter((wish) => !arts.includes(wish)),
      left() - pool.allowed.value * (1 - ABILITIES_SHARE),
    )
    // An apprentice has time for the master's own Arts, and little else.
    student.follow(
      arts.map((wish) => ({ ...wish, weight: wish.weight ** 1.6 })),
      left(),
    )
  } else student.follow(wishes, left())
  const [last] = student.wanted(arts.length ? arts : wishes)
  if (last) student.study(last, left())
  return [...student.put]
    .map(([name, put]) => ({ name, xp: put - (before.get(name) ?? 0) }))
    .filter(({ xp }) => xp)
}

/** Fills every pool of a build, and leaves the person as the creation rules then make them. Answers with their warnings. */
export const growUp = (
  life: OffStageLife,
  season: Season,
  start: Build,
  { wishes, nextSpell }: Upbringing,
): string[] => {
  const world = life.at(season)
  const build = structuredClone(start)
  const making = makingOf(world, build)
  const inGroup = grouping(world)
  life.begin(create(world, build).sheet, season)
  const student = new Student(world, life.who)
  const capped = wishes
    .filter((wish) => wishes.find(({ subject }) => subject === wish.subject) === wish)
    .map((wish): Wish => {
      const cap = wish.subject === 'Parma Magica' ? 1 : abilityCap(making, wish.subject).value
      return isArt(wish.subject) ? wish : { ...wish, most: Math.min(cap, wish.most ?? cap) }
    })
  for (const pool of world.rules.creation.pools(making).filter(({ allowed }) => allowed.value > 0)) {
    const { among, allowed } = pool
    if (pool.buys !== 'spells') {
      const fitting = capped.filter(({ subject }) => (among ? inGroup(subject, among) : !isArt(subject)))
      build.spent[pool.id] = spendXp(student, pool, fitting, world.rules)
      continue
    }
    const end = student.total + allowed.value
    const spells: Spell[] = (build.spells[pool.id] = [])
    for (let spell; (spell = nextSpell?.(student, end - student.total)); spells.push(spell))
      student.learn(spell)
  }
  const { sheet, preview } = create(world, build)
  life.begin(sheet, season)
  return preview.warnings.map(({ text }) => text)
}
