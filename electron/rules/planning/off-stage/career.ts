import { isSupernatural } from '#rules/catalogue/abilities'
import { seeded } from '#rules/engine/dice'
import { count } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { POINTS_COST, pointsFor, warpingScore } from '#rules/game/characters/scores'
import { describeSpell, spellKey } from '#rules/game/characters/spells'
import { hasMark } from '#rules/game/characters/traits'
import { LIFE } from '#rules/game/creation/pools'
import { isSpent } from '#rules/game/enchanting/ritual'
import { artsOf } from '#rules/game/magic/arts'
import { immuneToWarping } from '#rules/game/warping/points'
import { sumOf } from '#shared/collections'
import { firstSeasonOf } from '#shared/season'
import { masteryOf, type Spell } from '#shared/spell'
import type { Career } from '#shared/topics/off-stage'
import { counted } from '#shared/words'
import { CAREER } from './career-block'
import { markFocus } from './focus'
import { labWorks } from './lab-years'
import type { OffStageLife } from './life'
import { chance } from './random'
import { chooseMasteries, specialise } from './specialities'
import { Student, type Wish } from './student'
import type { Tastes } from './tastes'
import { DOUBLE_BOTCH, faceTwilight } from './twilights'

/** What the GM has fixed. It is paid for before anything else. */
export interface Demands {
  scores: readonly { subject: string; score: number }[]
  spells: readonly Spell[]
  labSeasons?: number
}

/** From this Warping Score on, a magus takes care not to botch. */
const WARY = 7
const FINAL_TWILIGHT = pointsFor(10, POINTS_COST)
const DEEPEST_TWILIGHT = DOUBLE_BOTCH + 10
const WARPING_A_YEAR = 2
/** If he is more than this many points ahead of that pace, he gains none for a while. */
const LEEWAY = 3
/** In how many years of a hundred he has a double botch. The book's Darius has one in his first ten. */
const TWILIGHT_RISK = 10

const meetDemands = (student: Student, { scores, spells }: Demands): string[] => {
  for (const { subject, score } of scores) student.study(subject, student.price(subject, score))
  for (const spell of spells.filter((one) => !student.who.spells.has(spellKey(one)))) {
    const open = artsOf(spell).filter((art) => !scores.some(({ subject }) => subject === art))
    const lowest = (): string | undefined => open.toSorted((a, b) => student.score(a) - student.score(b))[0]
    for (let art; !student.canLearn(spell) && (art = lowest()) && student.score(art) < spell.level;)
      student.study(art)
    student.learn(spell)
  }
  return [
    ...scores
      .filter(({ subject, score }) => student.score(subject) > score)
      .map(({ subject }) => `A magus’s upbringing already gives ${subject} ${student.score(subject)}.`),
    ...spells
      .filter((spell) => !student.canLearn(spell))
      .map((spell) => `${describeSpell(spell)} is beyond the Arts that you fixed.`),
  ]
}

/** Besides his tastes, he keeps up his powers and masters a few spells of his favoured Forms. */
const abilitiesFor = ({ who }: Student, tastes: Tastes, { scores }: Demands): Wish[] => {
  const powers = [...who.xp.keys()].filter(isSupernatural).map((subject) => ({ subject, weight: 2.5 }))
  const masteries = [...who.spells.values()]
    .filter(
      ({ ritual, range, technique, form }) =>
        !ritual && technique !== 'Muto' && range === 'Voice' && tastes.favours.includes(form),
    )
    .slice(0, 3)
    .map(({ name }) => ({ subject: masteryOf(name), weight: 0.9, most: 3 }))
  return [...tastes.abilities, ...powers, ...masteries].filter(
    ({ subject }) => !scores.some((one) => one.subject === subject),
  )
}

/** Spends until the next thing that he wants costs more than he has, keeping each kind of study to its share. */
const study = (student: Student, tastes: Tastes, demands: Demands, upTo: number): void => {
  const { spent } = student
  const buy = (wishes: readonly Wish[]): { price: number; take: () => void } | undefined => {
    const [subject] = student.wanted(wishes)
    return subject ? { price: student.price(subject), take: () => student.study(subject) } : undefined
  }
  const next = {
    arts: () => buy(tastes.arts),
    abilities: () => buy(abilitiesFor(student, tastes, demands)),
    spells: () => {
      const spell = tastes.nextSpell(student)
      return spell && { price: spell.level, take: () => student.learn(spell) }
    },
  }
  while (student.total < upTo) {
    const kinds = (['arts', 'abilities', 'spells'] as const).toSorted(
      (a, b) => spent[a] / tastes.shares[a] - spent[b] / tastes.shares[b],
    )
    const wanted = kinds.reduce<ReturnType<typeof buy>>((found, kind) => found ?? next[kind](), undefined)
    if (!wanted || student.total + wanted.price > upTo) return
    wanted.take()
  }
}

/** Core book, After Apprenticeship: lives each year up to `until` on the yearly points. Answers with any warnings. */
export const liveOn = (
  life: OffStageLife,
  career: Career,
  tastes: Tastes,
  until: number,
  seed: string,
  demands: Demands = { scores: [], spells: [] },
): string[] => {
  const { who, world } = life
  const random = seeded(`${seed}/${career.until}`)
  const student = new Student(world, who)
  const yearly = reckon(world.rules, 'magusYearPoints', total('', [term('A year', LIFE.magusYearPoints)]), {
    who,
  }).value
  const works = labWorks(life, random, career, until, demands.labSeasons)
  const lostIn = (year: number): number =>
    Math.min(yearly, LIFE.labSeasonCost * (works.find((work) => work.year === year)?.seasons ?? 0))
  const years = until - career.until
  const lost = sumOf(works, ({ year }) => lostIn(year))
  const budget = years * yearly - lost
  const warnings = meetDemands(student, demands)
  const demanded = student.total
  if (demanded > budget)
    warnings.push(`What you fixed costs ${counted(demanded - budget, 'point')} more than the years give.`)

  const made = [...career.works]
  const warpedBefore = count(who, 'warping')
  for (let year = career.until, earned = 0; year < until; year++) {
    earned += yearly - lostIn(year)
    if (budget > demanded) study(student, tastes, demands, demanded + (earned * (budget - demanded)) / budget)
    markFocus(world.rules, who, life.before)
    for (const { does, ...work } of works.filter((work) => work.year === year))
      made.push({ ...work, what: does() })
    // With the ritual's point, botches and Twilights make the two a year of the book's example.
    const warping = count(who, 'warping')
    const isWary = warpingScore(who) >= WARY || warping + DEEPEST_TWILIGHT + until - year >= FINAL_TWILIGHT
    if (
      !isWary &&
      !immuneToWarping(world.rules, who) &&
      warping <= warpedBefore + WARPING_A_YEAR * (year - career.until) + LEEWAY
    ) {
      const risk = hasMark(world.rules, who, 'twilightProne') ? 3 * TWILIGHT_RISK : TWILIGHT_RISK
      const fixed = demands.scores.map(({ subject }) => subject)
      const what = chance(random, risk) ? faceTwilight(life, random, year, career.favours, fixed) : undefined
      if (what) made.push({ year, seasons: 0, kind: 'twilight', what })
      if (count(who, 'warping') === warping)
        who.counts.set('warping', warping + random(0, 2) + (who.facts.longevity ? 0 : 1))
    }
    life.closeYear(year)
    if (isSpent(who) && who.ritual.size)
      life.work({ kind: 'renewRitual', who: who.id }, firstSeasonOf(year + 1))
  }
  const odd = student.follow(tastes.arts, budget - student.total)
  student.study(student.wanted(tastes.arts)[0] ?? 'Magic Lore', odd)

  const [technique, form] = [tastes.arts.slice(0, 5), tastes.arts.slice(5)].map(
    (arts) => arts.toSorted((a, b) => b.weight - a.weight)[0]?.subject,
  )
  specialise(who, random, {
    Latin: 'Hermetic usage',
    'Magic Theory': random(0, 1) ? form : 'inventing spells',
    'Parma Magica': ['Mentem', 'Corpus', 'Ignem'][random(0, 2)],
    Penetration: random(0, 1) ? form : technique,
    Finesse: random(0, 1) ? technique : 'precision',
    Concentration: 'spell concentration',
    'Single Weapon': 'long sword',
  })
  markFocus(world.rules, who, life.before)
  chooseMasteries(world.rules, who, random)
  const { arts, abilities, spells, laboratory } = career.spent
  who.career.set(CAREER, {
    ...career,
    until,
    points: career.points + years * yearly,
    spent: {
      arts: arts + student.spent.arts,
      abilities: abilities + student.spent.abilities,
      spells: spells + student.spent.spells,
      laboratory: laboratory + lost,
    },
    works: made,
  })
  return warnings
}
