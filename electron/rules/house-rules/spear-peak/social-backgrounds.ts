import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { idFor } from '#rules/catalogue/names'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn, count } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { create } from '#rules/game/creation/create'
import { typeGroup } from '#rules/game/creation/groups'
import type { Making } from '#rules/game/creation/procedure'
import { Build, type BuildWarning } from '#shared/build'
import type { Trait } from '#shared/character'
import type { Input } from '#shared/entry'
import { type Season, seasonsOf, yearOf } from '#shared/season'
import { capitalised, folded, listed } from '#shared/words'
import { houseRule } from '../house-rule'

interface Background {
  name: string
  points: number
  /** Less Intelligence. */
  age: number
  craft?: number
  scores: Record<string, number>
  opens?: string[]
  more?: string
}

const [JOURNEYMAN, MASTER] = ['Journeyman (Craft)', 'Master Craftsman (Craft)']
const SEASONS_FOR_WEALTH = 3
const WEALTHY_LIVING = 2

/** The guild's ranks rise. */
// prettier-ignore
const BACKGROUNDS: Background[] = [
  { name: 'Baccalaurius', points: 2, age: 22, scores: { Latin: 4, 'Scribe Latin': 3, 'Artes Liberales': 3 }, opens: [typeGroup('academic')], more: 'Opens Academic Abilities.' },
  { name: 'Prenticed (Craft)', points: 1, age: 15, craft: 3, scores: { 'Guild Lore': 1 } },
  { name: JOURNEYMAN, points: 2, age: 22, craft: 4, scores: { Bargain: 1, 'Guild Lore': 2 } },
  { name: MASTER, points: 3, age: 29, craft: 5, scores: { Bargain: 2, 'Guild Lore': 2 }, more: 'Wealth, in a year with three seasons at the trade.' },
]

const scoresOf = ({ craft, scores }: Background, trade = ''): Record<string, number> => {
  const named = !trade ? 'Craft' : /^craft\b/i.test(trade) ? trade : `Craft: ${capitalised(trade)}`
  return { ...(craft && { [named]: craft }), ...scores }
}

const inWords = (scores: Record<string, number>): string =>
  listed(Object.entries(scores).map((one) => one.join(' ')))

const CATALOGUE: CatalogueChanges = {
  traits: {
    hide: ['Journeyman', 'Baccalaureus'],
    items: BACKGROUNDS.map((one) => ({
      name: one.name,
      kind: 'virtue',
      sizes: [one.points < 3 ? 'minor' : 'major'],
      type: 'Social Status',
      points: one.points,
      opens: one.opens,
      line: `Free ${inWords(scoresOf(one))}; aged ${one.age} − Intelligence or more. ${one.more ?? ''}`.trim(),
    })),
  },
}

type Held = Background & { trait: Trait; free: Record<string, number> }

const heldBy = (rules: Ruleset, who: Character): Held[] =>
  BACKGROUNDS.flatMap((one) =>
    taken(rules, who, idFor(one.name)).map((trait) => ({ ...one, trait, free: scoresOf(one, trait.choice) })),
  )

/** The source names no Characteristic. A craft takes the best that could serve, and Bargain Communication. */
const journeymanFaults = ({ world: { rules }, who }: Making, { free }: Held): string[] => {
  const [craft = ''] = Object.keys(free)
  const best = Math.max(...(['dex', 'str', 'int', 'per'] as const).map((one) => count(who, one)))
  const wanted = [
    { ability: craft, characteristic: best, least: 5 },
    { ability: 'Bargain', characteristic: count(who, 'com'), least: 2 },
  ]
  return wanted.flatMap(({ ability, characteristic, least }) => {
    const sum = score(rules, who, ability) + Number(who.specialities.has(ability)) + characteristic
    return sum < least
      ? `A guild expects ${least} in ${ability}, with speciality and Characteristic, and this is ${sum}.`
      : []
  })
}

const check = (making: Making): BuildWarning[] => {
  const { world, who, age } = making
  const held = heldBy(world.rules, who)
  const [highest, ...lower] = held.filter(({ craft }) => craft).reverse()
  const at = (step: BuildWarning['step'], texts: string[]): BuildWarning[] =>
    texts.map((text) => ({ step, text }))
  return [
    ...at(
      'traits',
      lower.map(({ trait }) => `${highest?.trait.name} takes the place of ${trait.name}.`),
    ),
    ...at(
      'concept',
      held.flatMap((one) => {
        const least = one.age - count(who, 'int')
        return age < least ? `${one.trait.name} needs an age of at least ${least}.` : []
      }),
    ),
    ...at('review', highest?.name === JOURNEYMAN ? journeymanFaults(making, highest) : []),
  ]
}

const seasonsAtTrade = (who: Character, season: Season): Season[] =>
  seasonsOf(yearOf(season)).filter((one) => who.atTrade.has(`${one}`))

/** A season of work counts, unless all of its experience goes to something else. */
const keepShop = (input: Input, { state, rules, season }: Context, out: Outcome): void => {
  if (input.kind !== 'work') return
  const who = characterIn(state, input.who)
  const master = heldBy(rules, who).find(({ name }) => name === MASTER)
  const ofTheTrade = (subject: string): boolean =>
    /^craft\b/i.test(subject) ||
    Object.keys(master?.free ?? {}).some((one) => folded(one) === folded(subject))
  if (!master || (input.shares.length && !input.shares.some(({ subject }) => ofTheTrade(subject)))) return
  out.hold(who, { list: 'atTrade', key: `${season}`, value: true })
  if (new Set([...seasonsAtTrade(who, season), season]).size === SEASONS_FOR_WEALTH)
    out.line(who).details.push('A third season at the trade: Wealth this year')
}

export const socialBackgrounds = houseRule({
  id: 'social-backgrounds',
  title: 'Social backgrounds',
  summary:
    'Four Virtues by Luke Silburn, each with free Abilities and a least age: Baccalaurius +2, Prenticed +1, Journeyman +2 and Master Craftsman +3. A higher rank in the guild replaces a lower. A master has Wealth in any year with three seasons at the trade.',
  ours: 'The source’s Read Latin is entered as the language. A journeyman’s craft is judged with the best of Dexterity, Strength, Intelligence and Perception, and Bargain with Communication. The source gives Wealth no figure, so the 5th edition’s Living Conditions of +2 for the wealthy stand in.',
  settings: z.object({}),
  example: {
    of: 'The free Abilities of a new companion who is a journeyman smith',
    shows({ world }) {
      const build = Build.parse({
        template: 'companion',
        traits: [{ name: 'Journeyman (Smith)', kind: 'virtue' }],
      })
      const { scores } = create(world, build).preview
      return listed(scores.map(({ name, score }) => `${name} ${score}`)) || 'None'
    },
  },
  workings: (_settings, when) => ({
    catalogue: CATALOGUE,
    freeScores: ({ world, who }) => heldBy(world.rules, who).map(({ free }) => free),
    creationChecks: [check],
    after: keepShop,
    adjust: {
      livingConditions: ({ who }) =>
        who && seasonsAtTrade(who, when.season).length >= SEASONS_FOR_WEALTH
          ? [{ label: 'Wealth, as a Master Craftsman', min: WEALTHY_LIVING, tag: 'stand-in' }]
          : [],
    },
    blocks({ rules, season }, who) {
      if (!taken(rules, who, idFor(MASTER)).length) return []
      const { length } = seasonsAtTrade(who, season)
      const wealth = length >= SEASONS_FOR_WEALTH ? 'Has Wealth' : `Wealth takes ${SEASONS_FOR_WEALTH}`
      return [
        {
          title: 'Master Craftsman',
          rows: [[`Seasons at the trade in ${yearOf(season)}`, `${length}`, wealth]],
        },
      ]
    },
  }),
})
