import { subjectNamed } from '#rules/catalogue/abilities'
import { abilityNames } from '#rules/catalogue/offered'
import { seeded } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import { type Character, xpIn } from '#rules/engine/state'
import { typedSpell } from '#rules/game/characters/spells'
import { LIFE } from '#rules/game/creation/pools'
import { ARTS } from '#shared/arts'
import { Build } from '#shared/build'
import type { HouseItem } from '#shared/catalogue'
import type { OlderMagus } from '#shared/contract/off-stage'
import type { EventOf, SheetChange } from '#shared/events'
import { Refusal } from '#shared/refusal'
import { firstSeasonOf, yearOf } from '#shared/season'
import { Spell } from '#shared/spell'
import type { Career } from '#shared/topics/off-stage'
import { listed } from '#shared/words'
import { liveOn } from './career'
import { careerOf } from './career-block'
import { oneOf } from './random'
import { OffStageLife } from './life'
import { unusedFoci } from './focus'
import { homeOf } from './homelands'
import { houseProfile } from './house-profiles'
import { virtuesAndFlawsOf } from './virtues-and-flaws'
import { favouredArts, Tastes } from './tastes'
import { characteristicsAround, everydayWishes, growUp } from './youth'

const USUAL_GENERAL_LEVEL = 20

const houseNamed = ({ rules }: World, typed: string): HouseItem => {
  const house =
    rules.catalogue.named('houses', typed) ?? rules.catalogue.named('houses', typed.replace(/^house\s+/i, ''))
  if (house) return house
  const houses = rules.catalogue.items('houses').map(({ name }) => name)
  throw new Refusal(`There is no House “${typed}”. The Houses are ${listed(houses)}.`)
}

const spellNamed = ({ rules }: World, typed: string): Spell => {
  const item = rules.catalogue.named('spells', typed)
  const spell = item ? { ...item, level: item.level ?? USUAL_GENERAL_LEVEL } : typedSpell(typed)
  if (!spell?.name)
    throw new Refusal(
      `“${typed}” is not in the catalogue. Give its Arts and level, as in “Cold Lamp CrIg 10”.`,
    )
  return Spell.parse(spell)
}

const newCareer = (from: number, seed: string, favours: string[]): Career => ({
  from,
  until: from,
  seed,
  favours,
  points: 0,
  spent: { arts: 0, abilities: 0, spells: 0, laboratory: 0 },
  works: [],
})

/** The Arts with the most xp. */
export const bestArts = (who: Character, many: number): string[] =>
  ARTS.toSorted((a, b) => xpIn(who, b) - xpIn(who, a)).slice(0, many)

/** What takes the saga's record of a magus to where the years have left him. */
export interface Years {
  change: SheetChange
  items: EventOf<'item'>[]
}

/** A whole life up to this year, as a change to someone who has no figures yet. */
export const olderMagus = (
  world: World,
  blank: Character,
  asked: OlderMagus,
): Years & { warnings: string[] } => {
  const { seed, years } = asked
  const random = seeded(seed)
  const life = new OffStageLife(world, blank, seed)
  const house = houseNamed(world, asked.house)
  const today = yearOf(world.season)
  const career = newCareer(today - years, seed, favouredArts(random, house.name, asked.arts))
  const known = abilityNames(world)
  const scores = asked.scores.map((one) => ({
    ...one,
    subject: life.converter.subject(subjectNamed(one.subject, known)),
  }))
  const spells = asked.spells.map((name) => spellNamed(world, name))
  const home = homeOf(world, random, asked.homeland)
  const virtuesAndFlaws = virtuesAndFlawsOf(life.world, random, house, career.favours, asked.traits)
  const tastes = new Tastes(
    world,
    career,
    house.name,
    virtuesAndFlaws.traits.map(({ name }) => name),
    scores,
  )
  const settled = Object.fromEntries(asked.characteristics.map(({ name, score }) => [name, score]))
  const build = Build.parse({
    template: 'magus',
    name: blank.name,
    house: house.name,
    ...virtuesAndFlaws,
    language: home.language,
    age: (asked.gauntletAge ?? random(22, 27)) - LIFE.apprenticeshipYears,
    characteristics: characteristicsAround(
      life.world.rules,
      random,
      { int: oneOf(random, [2, 3, 3, 3]), ...settled },
      houseProfile(house.name).strengths,
    ),
  })
  const unfixed = everydayWishes(random, home, 4).filter(
    ({ subject }) => !scores.some((one) => one.subject === subject),
  )
  const warnings = [
    ...growUp(life, firstSeasonOf(career.from), build, {
      // What the Order and the House expect comes mostly with the years.
      wishes: [
        ...unfixed,
        ...tastes.abilities.map((wish) => ({ ...wish, weight: Math.sqrt(wish.weight) })),
        ...tastes.arts,
      ],
      nextSpell: tastes.nextSpell,
    }),
    ...liveOn(life, career, tastes, today, seed, { scores, spells, labSeasons: asked.labSeasons }),
    ...unusedFoci(life.world.rules, life.who, asked.traits),
  ]
  for (const art of ARTS) life.who.xp.set(art, xpIn(life.who, art))
  return { change: life.change(), items: life.items(), warnings }
}

/** Takes an off-stage magus through the years from `from` to this one. One who was typed in keeps to his best Arts. */
export const caughtUp = (world: World, who: Character, from: number, seed: string): Years => {
  const life = new OffStageLife(world, who, seed)
  const past = careerOf(who) ?? newCareer(from, seed, bestArts(who, 3))
  // Years that he spent on stage in between give no points.
  const career = { ...past, from: past.from + from - past.until, until: from }
  const tastes = new Tastes(
    world,
    career,
    who.facts.house,
    [...who.traits.values()].map(({ name }) => name),
  )
  liveOn(life, career, tastes, yearOf(world.season), seed)
  return { change: life.change(), items: life.items() }
}
