import { parseArts } from '#shared/arts'
import type { Build } from '#shared/build'
import type { Characteristic } from '#shared/character'
import {
  type Blankable,
  given,
  named,
  personalityFrom,
  type PersonalityRow,
  spellFrom,
  type SpellRow,
  spellRow,
  type TraitRow,
  traitsFrom,
  withZeros,
} from '../../parts/sheet/typed'

/** Between a build and its form, in which numbers may be blank and rows half typed. */

export interface SpendingRow {
  name: string
  xp?: Blankable
}

type Numbers = 'age' | 'yearsAfter' | 'labYears' | 'labSeasons' | 'warpingPoints' | 'longevity'
type AgingNumbers = 'livingConditions' | 'longevityFrom'
type Lists = 'aging' | 'traits' | 'characteristics' | 'spent' | 'spells' | 'personality'

export interface Choices extends Omit<Build, Numbers | Lists>, Partial<Record<Numbers, Blankable>> {
  aging: Omit<Build['aging'], AgingNumbers> & Partial<Record<AgingNumbers, Blankable>>
  traits: TraitRow[]
  characteristics: Partial<Record<Characteristic, Blankable>>
  spent: Record<string, SpendingRow[]>
  spells: Record<string, SpellRow[]>
  personality: PersonalityRow[]
}

const byPool = <From, To>(pools: Record<string, From>, change: (rows: From) => To): Record<string, To> =>
  Object.fromEntries(Object.entries(pools).map(([pool, rows]) => [pool, change(rows)]))

export const choicesFrom = (build: Build): Choices => ({
  ...build,
  aging: { ...build.aging },
  spells: byPool(build.spells, (spells) => spells.map(spellRow)),
})

/** A spell counts once it has its Arts and level. */
export const buildFrom = (choices: Choices): Build => ({
  ...choices,
  age: given(choices.age),
  yearsAfter: choices.yearsAfter || 0,
  labYears: choices.labYears || 0,
  labSeasons: choices.labSeasons || 0,
  warpingPoints: choices.warpingPoints || 0,
  longevity: choices.longevity || 0,
  aging: {
    ...choices.aging,
    livingConditions: given(choices.aging.livingConditions),
    longevityFrom: given(choices.aging.longevityFrom),
  },
  traits: traitsFrom(choices.traits),
  characteristics: withZeros(choices.characteristics),
  spent: byPool(choices.spent, (rows) => named(rows).map(({ name, xp }) => ({ name, xp: xp || 0 }))),
  spells: byPool(choices.spells, (rows) =>
    named(rows)
      .filter(({ arts, level }) => level && parseArts(arts))
      .map(spellFrom),
  ),
  personality: personalityFrom(choices.personality),
})
