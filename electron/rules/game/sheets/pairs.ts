import type { World } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { beforeTheDie } from '#rules/game/casting/before-the-die'
import { rolledAs } from '#rules/game/characters/rollable'
import { hasTaken, marked } from '#rules/game/characters/traits'
import { labTotals } from '#rules/game/laboratory/view'
import { castingScore } from '#rules/game/magic/arts'
import { type Form, formatArts, FORMS, isArt, type Technique, TECHNIQUES } from '#shared/arts'
import type { Total } from '#shared/total'
import { type PairTable, type Rollable, termsInWords } from '#shared/views/sheet-totals'
import { listed } from '#shared/words'

interface Pair {
  technique: Technique
  form: Form
}

const eachPair = <Value>(valueOf: (pair: Pair) => Value): Value[][] =>
  TECHNIQUES.map((technique) => FORMS.map((form) => valueOf({ technique, form })))

/** What all fifty totals have in common, and the names of what only some of them have. */
const madeOf = (totals: readonly Total[][]): string => {
  const all = totals.flat().map(({ terms }) => terms.filter(({ label }) => !isArt(label)))
  const common = (all[0] ?? []).filter(({ label, value }) =>
    all.every((terms) => terms.some((one) => one.label === label && one.value === value)),
  )
  const some = new Set(all.flat().map(({ label }) => label))
  for (const { label } of common) some.delete(label)
  const counted = some.size ? ` Counted where they apply: ${[...some].join(', ')}.` : ''
  return `Technique and Form, ${termsInWords({ terms: common })}.${counted}`
}

/** The Flaw that bars each way of casting a spontaneous spell. */
const SPONTANEOUS = [
  {
    id: 'fatiguing',
    barredBy: 'weak-spontaneous-magic',
    title: 'Spontaneous, fatiguing',
    note: 'The sum is halved. The roll adds half of the stress die and the aura, and costs a Fatigue level.',
  },
  {
    id: 'effortless',
    barredBy: 'difficult-spontaneous-magic',
    title: 'Spontaneous, no fatigue',
    note: 'The sum is divided by 5, with no die. An aura is added first.',
  },
] as const

export const pairTables = (world: World, who: Character): PairTable[] => {
  const cast = beforeTheDie(world, who)
  const ways = SPONTANEOUS.filter(({ barredBy }) => !hasTaken(world.rules, who, barredBy))
  const rollable = (sum: Total, name: string, pair: Pair, method = ways[0]?.id): Rollable =>
    rolledAs({ ...sum, label: `${formatArts(pair)} ${name}` }, 'casting', { who: who.id, ...pair, method })
  const casting = eachPair((pair) =>
    rollable(
      castingScore(world, who, { name: '', level: 1, requisites: [], ...pair }),
      'Casting Score',
      pair,
    ),
  )
  const lab = labTotals(world, who, 'any')
  const foci = marked(world.rules, who, 'focus').map(({ name }) => name)
  const focus = foci.length ? ` Within ${listed(foci)}, add the lower Art again.` : ''
  return [
    {
      id: 'casting',
      title: 'Casting scores',
      note: `${madeOf(casting)} As for a Formulaic spell, before the die and the aura.${focus}`,
      totals: casting,
    },
    ...ways.map(({ id: method, title, note }) => {
      const all = eachPair((pair) => ({ pair, ...cast({ method, ...pair }) }))
      return {
        id: method,
        title,
        note: `${madeOf(all.map((row) => row.map(({ score }) => score)))} ${note}`,
        totals: all.map((row) =>
          row.map(({ total, pair }) => rollable(total, title.toLowerCase(), pair, method)),
        ),
      }
    }),
    {
      id: 'lab',
      title: 'Lab Totals',
      note: `${madeOf(lab)} For an undisturbed season.${focus}`,
      totals: lab,
    },
  ]
}
