import { rankOf, worksAs } from '#rules/catalogue/trait-entry'
import type { Adjustment } from '#rules/engine/modifier'
import { adjusted, reckon, term, total } from '#rules/engine/total'
import { xpFor } from '#rules/game/characters/scores'
import type { Spending } from '#shared/build'
import type { Term, Total } from '#shared/total'
import type { TotalName } from '#shared/total-names'
import { counted, listed } from '#shared/words'
import { abilityOf } from './brought'
import { HERMETIC_ARTS, MASTERY, typeGroup } from './groups'
import type { Life, Making, Pool } from './procedure'

/** Core book, Detailed Character Creation. */
export const LIFE: Life = {
  childhoodYears: 5,
  childhoodXp: 45,
  laterLifeXp: 15,
  apprenticeshipYears: 15,
  apprenticeshipXp: 240,
  apprenticeshipSpells: 120,
  magusYearPoints: 30,
  labSeasonCost: 10,
}

const OUTDOORS = ['(Area) Lore', 'Athletics', 'Awareness', 'Brawl', 'Stealth', 'Survival', 'Swim']
const CHILDHOOD = [...OUTDOORS, 'Charm', 'Folk Ken', 'Guile', '(Living Language)']
const FERAL_CHILDHOOD = [...OUTDOORS, 'Animal Handling', 'Hunt']

const CHILDHOODS: Record<string, Record<string, number>> = {
  Athletic: { Athletics: 2, Brawl: 2, Swim: 2 },
  Exploring: { 'Area Lore': 2, Athletics: 1, Awareness: 1, Stealth: 1, Survival: 2 },
  Mischievous: { Brawl: 2, Guile: 2, Stealth: 2 },
  Social: { Charm: 2, 'Folk Ken': 2, Guile: 2 },
}

/** A named total of a character in the making. */
export const reckonFor = ({ world, who }: Making, name: TotalName, label: string, ...terms: Term[]): Total =>
  reckon(world.rules, name, total(label, terms), { who })

export const granted = ({ traits }: Making): string[] => traits.flatMap((trait) => abilityOf(trait) ?? [])

const overYears = (yearly: Total, years: number, more: Adjustment[] = []): Total =>
  adjusted(adjusted(yearly, [{ label: `For ${counted(years, 'year')} in all`, times: years }]), more)

const childhood = (making: Making): Pool => {
  const { life } = making.world.rules.creation
  const feral = making.traits.some(({ entry }) => worksAs(entry, 'feral-upbringing'))
  const among = feral ? FERAL_CHILDHOOD : CHILDHOOD
  return {
    id: 'childhood',
    step: 'childhood',
    label: 'Early childhood',
    allowed: reckonFor(
      making,
      'childhoodXp',
      'Early childhood',
      term('The first five years', life.childhoodXp),
    ),
    among,
    hint: `For ${listed(among)}.`,
    buys: 'xp',
    packages: Object.entries(feral ? {} : CHILDHOODS).map(([label, scores]) => ({
      label,
      rows: Object.entries(scores).map(([name, score]): Spending => ({
        name,
        xp: xpFor(making.world.rules, name, score),
      })),
    })),
  }
}

const laterLife = (making: Making): Pool => {
  const { life } = making.world.rules.creation
  const { build, template, traits } = making
  const years = Math.max(0, (build.age ?? template.age) - life.childhoodYears)
  const yearly = reckonFor(making, 'laterLifeXp', 'Later life', term('A year', life.laterLifeXp))
  const opened = traits.flatMap(({ entry }) => entry?.opens ?? [])
  const among = [...new Set([typeGroup('general'), ...opened, ...granted(making)])]
  return {
    id: 'laterLife',
    step: 'laterLife',
    label: 'Later life',
    allowed: reckonFor(making, 'laterLifeSum', yearly.label, ...overYears(yearly, years).terms),
    among,
    hint: `For ${listed(among)}. Others need a Virtue.`,
    buys: 'xp',
  }
}

/** The experience that Virtues bring. Two of the same Virtue make one pool. */
const ofVirtues = ({ traits }: Making): Pool[] => {
  const giving = traits.filter(({ entry }) => entry?.xp)
  return [...new Map(giving.map(({ name, entry }) => [name, entry?.xpFor ?? []]))].map(([name, among]) => ({
    id: `virtue ${name}`,
    step: among.includes(MASTERY) ? 'spells' : 'laterLife',
    label: name,
    allowed: total(
      name,
      giving
        .filter((one) => one.name === name)
        .map(({ entry, choice }) => term(name, (entry?.xp ?? 0) * rankOf(choice))),
    ),
    among: among.length ? among : null,
    hint: among.length ? `For ${listed(among)}.` : 'For any Ability.',
    buys: 'xp',
  }))
}

const hermetic = (making: Making): Pool[] => {
  const { life } = making.world.rules.creation
  const { yearsAfter, labYears, labSeasons } = making.build
  const types = (['general', 'academic', 'arcane', 'martial'] as const).map(typeGroup)
  const among = [HERMETIC_ARTS, MASTERY, ...types, ...granted(making)]
  const yearly = reckonFor(making, 'magusYearPoints', 'Years after', term('A year', life.magusYearPoints))
  return [
    {
      id: 'apprenticeship',
      step: 'apprenticeship',
      label: 'Apprenticeship',
      allowed: reckonFor(
        making,
        'apprenticeshipXp',
        'Apprenticeship',
        term('Fifteen years', life.apprenticeshipXp),
      ),
      among,
      hint: 'For Arts and Abilities; about half each is usual. Supernatural Abilities need their Virtue.',
      buys: 'xp',
      packages: [
        {
          label: 'Recommended minimum',
          rows: Object.entries({ Latin: 4, 'Magic Theory': 3, 'Artes Liberales': 1, 'Parma Magica': 1 }).map(
            ([name, score]) => ({ name, xp: xpFor(making.world.rules, name, score) }),
          ),
        },
      ],
    },
    {
      id: 'spells',
      step: 'spells',
      label: 'Spell levels',
      allowed: reckonFor(
        making,
        'apprenticeshipSpells',
        'Spell levels',
        term('Fifteen years', life.apprenticeshipSpells),
      ),
      among: [],
      hint: 'The spells that the master taught.',
      buys: 'spells',
    },
    {
      id: 'after',
      step: 'after',
      label: 'Years after',
      allowed: overYears(yearly, yearsAfter, [
        { label: `${counted(labYears, 'year')} in the laboratory`, add: -labYears * yearly.value },
        {
          label: `${counted(labSeasons, 'season')} in the laboratory`,
          add: -labSeasons * life.labSeasonCost,
        },
        { label: 'Never below 0', min: 0 },
      ]),
      among,
      hint: 'Each point is 1 xp in an Art or Ability, or one level of a spell.',
      buys: 'both',
    },
  ]
}

export const pools = (making: Making): Pool[] => [
  childhood(making),
  laterLife(making),
  ...ofVirtues(making),
  ...(making.template.hermetic ? hermetic(making) : []),
]
