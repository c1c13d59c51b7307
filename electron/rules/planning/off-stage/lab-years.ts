import { type Random, seeded } from '#rules/engine/dice'
import { bondOf } from '#rules/game/characters/familiar'
import { ageAt, POINTS_COST, pointsFor } from '#rules/game/characters/scores'
import { ritualOf } from '#rules/game/enchanting/ritual'
import { BOND_BASE_LEVEL } from '#rules/game/enchanting/tables'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { type Form, isForm, isTechnique } from '#shared/arts'
import { withFields } from '#shared/edits'
import { firstSeasonOf } from '#shared/season'
import type { Career } from '#shared/topics/off-stage'
import { chance, oneOf, shuffled } from './random'
import type { OffStageLife } from './life'
import { Enchanter } from './enchanter'
import { houseProfile } from './house-profiles'

type CareerWork = Career['works'][number]

/** Seasons of a year in the laboratory. `does` carries them out, and says what came of them. */
export interface LabWork {
  year: number
  seasons: number
  kind?: CareerWork['kind']
  does: () => string
}

const YEARS_BETWEEN_RITUALS = 25
const BEST_BOUGHT_RITUAL = 16
const USUAL_ENCHANTING = 9
const MOST_MIGHT = 15
const WITH_FAMILIAR = 75
/** A magus keeps a lesser item for so many of the seasons in a hundred that his House gives to enchantments. */
const SEASONS_AN_ITEM = 4
/** Animals that the core book suggests for each Form, with their Sizes. */
// prettier-ignore
const BEASTS: Record<Form, [animal: string, size: number][]> = {
  Animal: [['hound', -1], ['hare', -3], ['falcon', -3]], Aquam: [['otter', -2], ['swan', -2], ['kingfisher', -6]],
  Auram: [['raven', -4], ['falcon', -3], ['bat', -6]], Corpus: [['cat', -3], ['dog', -1], ['goose', -2]],
  Herbam: [['beaver', -2], ['squirrel', -5], ['woodpecker', -5]], Ignem: [['eagle', -3], ['salamander', -5]],
  Imaginem: [['magpie', -5], ['peacock', -2], ['partridge', -4]], Mentem: [['owl', -3], ['fox', -2], ['wolf', -1]],
  Terram: [['badger', -2], ['ferret', -4], ['hedgehog', -5]], Vim: [['hoopoe', -5], ['raven', -4], ['adder', -4]],
}
const BEAST_NAMES = [
  'Umbra',
  'Vigil',
  'Nox',
  'Cinis',
  'Argus',
  'Pertinax',
  'Fidelis',
  'Nebula',
  'Sagax',
  'Mora',
]

/** His own ritual, unless a specialist's would be better by enough to bargain for. */
const ritual = (life: OffStageLife, random: Random, year: number): string => {
  const season = firstSeasonOf(year)
  const { id: who, facts } = life.who
  const had = facts.longevity ?? 0
  life.work({ kind: 'longevity', who }, season)
  const bought = Math.min(BEST_BOUGHT_RITUAL, Math.ceil((ageAt(life.who, season) ?? 0) / 10) + random(2, 4))
  const own = facts.longevity ?? 0
  // Its Lab Text stays with him, and never comes to the saga's library.
  const devised = life.who.ritual.get('longevity')
  if (devised?.made === season) life.who.ritual.set('longevity', withFields(devised, { labText: undefined }))
  if (own >= had && own + 1 >= bought) return `Longevity Ritual +${own}`
  facts.longevity = Math.max(had, bought)
  life.who.ritual.set('longevity', { bonus: facts.longevity, extra: 0, made: season })
  return `Longevity Ritual +${facts.longevity}, from a specialist`
}

const familiar = (life: OffStageLife, random: Random, year: number, favours: readonly string[]): string => {
  const season = firstSeasonOf(year)
  const arts = {
    technique: favours.find(isTechnique) ?? 'Rego',
    form: favours.find(isForm) ?? 'Animal',
  } as const
  const [animal, size] = oneOf(random, BEASTS[arts.form])
  const name = oneOf(random, BEAST_NAMES)
  const cords = { gold: 0, silver: 0, bronze: 0 }
  const order = shuffled(random, ['gold', 'silver', 'bronze'] as const)
  let left = labTotal(life.at(season), life.who, { ...arts, tags: ['familiar'] }).value
  // The bond's level must not pass the Lab Total.
  const might = Math.max(1, Math.min(random(5, MOST_MIGHT), left - BOND_BASE_LEVEL - 5 * size))
  for (const cord of [...order, ...order, ...order]) {
    const step = pointsFor(cords[cord] + 1, POINTS_COST) - pointsFor(cords[cord], POINTS_COST)
    if (step > left) continue
    left -= step
    cords[cord]++
  }
  const beast = { name, animal, size, might, ...arts, ...cords }
  life.work({ kind: 'bindFamiliar', who: life.who.id, familiar: beast }, season)
  return bondOf(life.world.state, life.who)
    ? `Familiar: ${name} the ${animal}`
    : 'A vain search for a familiar'
}

/** Settles beforehand which of the coming years have seasons in the laboratory. */
export const labWorks = (
  life: OffStageLife,
  random: Random,
  career: Career,
  until: number,
  enchanting?: number,
): LabWork[] => {
  const { who } = life
  const profile = houseProfile(who.facts.house)
  const years = Array.from({ length: until - career.until }, (_, index) => career.until + index)
  const works: LabWork[] = []
  const isFree = (year: number): boolean => !works.some((work) => work.year === year)
  const done = (wanted: CareerWork['kind']): CareerWork[] =>
    career.works.filter(({ kind }) => kind === wanted)

  let last = done('longevity').at(-1)?.year ?? (ritualOf(who) ? career.from : -Infinity)
  for (const year of years) {
    const age = ageAt(who, firstSeasonOf(year)) ?? 0
    if (
      who.facts.ageless ||
      age < life.world.rules.tables.agingOnset - 1 ||
      year - last < YEARS_BETWEEN_RITUALS
    )
      continue
    works.push({ year, seasons: 1, kind: 'longevity', does: () => ritual(life, random, year) })
    last = year
  }
  const binding = career.from + random(12, 40)
  const year = years.find((one) => one >= binding && isFree(one))
  // Whether he wants one at all is settled by his own seed, so that it stays so when he is brought up to date.
  const wantsFamiliar = !profile.noFamiliar && chance(seeded(`${career.seed}/familiar`), WITH_FAMILIAR)
  if (year && wantsFamiliar && !bondOf(life.world.state, who))
    works.push({ year, seasons: 2, does: () => familiar(life, random, year, career.favours) })

  // Whole years cost least, and a young magus has little to enchant with.
  const share = profile.enchanting ?? USUAL_ENCHANTING
  const settled = years.filter((one) => isFree(one) && (enchanting !== undefined || one >= career.from + 5))
  let seasons = enchanting ?? 4 * Math.floor((settled.length * share + random(0, 99)) / 100)
  const kept = Math.ceil(share / SEASONS_AN_ITEM)
  const chosen = shuffled(random, settled)
    .slice(0, Math.ceil(seasons / 4))
    .sort((a, b) => a - b)
  for (const one of chosen) {
    const spent = Math.min(4, seasons)
    works.push({
      year: one,
      seasons: spent,
      does: () => new Enchanter(life, random, career.favours, one, spent).work(kept),
    })
    seasons -= 4
  }
  return works
}
