import { z } from 'zod'
import { findTrait } from '#rules/catalogue/index'
import type { TraitEntry } from '#rules/catalogue/trait-entry'
import { DiceRoller, mustRoll, type Random } from '#rules/engine/dice'
import type { Ruleset } from '#rules/engine/ruleset'
import { kindOf, onStage } from '#rules/engine/state'
import { reckon, total } from '#rules/engine/total'
import { rowFor } from '#rules/game/tables'
import { oneOf, shuffled } from '#rules/planning/off-stage/random'
import type { Trait } from '#shared/character'
import { sumOf } from '#shared/collections'
import type { Dice, Roll } from '#shared/dice'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { traitOf } from './entries'
import { BANES, BOONS, CURSES } from './mutations'
import { NORMAL, PLAIN_FLAWS, PLAIN_VIRTUES, TALENTS, type Tier, TIERS, UNTOUCHED } from './weird-traits'

export const WEIRD_GROGS = 'amurgsval.weird-grogs'
export const GROGS_PAGE = '/characters/weird-grogs'
/** Faerie curses begin with the subtly warped. */
const CURSED_FROM = 6

export const weirdness = (
  rules: Ruleset,
  typed: Dice,
  seed?: string,
): { sum: Total; tier: Tier; rolls: Roll[] } => {
  const dice = new DiceRoller(typed, seed)
  const { die, botches } = mustRoll(
    { rules, dice },
    { purpose: 'weirdness', label: 'Weirdness', kind: 'stress', botchDice: 1 },
  )
  const sum = reckon(rules, 'weirdness', total('Weirdness', die.terms), {})
  return { sum, tier: botches ? UNTOUCHED : rowFor(TIERS, sum.value), rolls: dice.rolls }
}

export const describeTier = ({ name, visible }: Tier): string =>
  visible ? `${name}, ${counted(visible, 'visible point')}` : name

export const pointsOf = (traits: readonly Trait[], kind: Trait['kind']): number =>
  sumOf(traits, (trait) => (trait.kind === kind ? (trait.points ?? 0) : 0))

const core = (names: readonly string[]): TraitEntry[] =>
  names
    .flatMap((name) => findTrait(name)?.entry ?? [])
    .map((entry) => ({ ...entry, sizes: ['minor'], points: 1 }))

/** A grog has one build and one diet. */
const RIVALS = [
  /^(Large|Lithe)$/,
  /^(Eats|Lives on|Swallows|A Taste|Unusual Diet|Curse of Living Food)/,
  /^Smells/,
  /^Fear/,
]
const clash = (a: string, b: string): boolean =>
  a === b || RIVALS.some((kind) => kind.test(a) && kind.test(b))

/** The Virtues and Flaws of a grog of this tier, with the points made up exactly. `given` come with the trade. */
export const weirdTraits = (random: Random, tier: Tier, given: readonly Trait[]): Trait[] => {
  const touched = tier.from > NORMAL.from
  const withstand = BOONS.filter(({ name }) => name === 'Withstand Magic')
  const first = tier === UNTOUCHED ? withstand : touched ? [oneOf(random, tier.marks)] : []
  // Only the tier's own mark shows, so the rest come from the tiers that do not.
  const hidden = TIERS.filter(({ from, visible }) => from <= tier.from && !visible).flatMap(
    ({ marks }) => marks,
  )
  const strange = touched
    ? [
        ...BOONS.filter((one) => !withstand.includes(one)),
        ...core(TALENTS),
        ...hidden,
        ...BANES.filter(({ name }) => !/Disfigured|^Eats/.test(name)),
        ...(tier.from >= CURSED_FROM ? shuffled(random, CURSES).slice(0, 3) : []),
      ]
    : []
  const traits = [...given, ...first.map(traitOf)]
  for (const entry of shuffled(random, [...strange, ...core([...PLAIN_VIRTUES, ...PLAIN_FLAWS])])) {
    const room = (entry.kind === 'virtue' ? tier.virtues : tier.flaws) - pointsOf(traits, entry.kind)
    if ((entry.points ?? 0) <= room && !traits.some(({ name }) => clash(name, entry.name)))
      traits.push(traitOf(entry))
  }
  return [...traits.filter(({ kind }) => kind === 'virtue'), ...traits.filter(({ kind }) => kind === 'flaw')]
}

export const weirdGrogs = houseRule({
  id: 'weird-grogs',
  title: 'Weird grogs',
  summary:
    'A stress die says how far the aura has bent a grog: normal from 0 (+3/−3 points), a bit strange from 3 (+4/−5), subtly warped from 6 (+5/−7), and from 9, 12, 16 and 20 marked by 1, 2, 3 and 4 visible points. On a botch the grog is utterly normal, and may Withstand Magic. To make up to twenty at once, choose “Roll weird grogs” in the search, or in a sheet’s House rules menu.',
  ours: 'The visible tiers keep the +5/−7 budget, and their mark is a Flaw of that many points. A trait that does not show is worth 1. The die has one botch die. The traits’ names are ours, and ordinary Virtues and Flaws make up the points.',
  settings: z.object({}),
  example: {
    of: 'A new grog, on a stress die of 1 and then 7',
    shows: ({ world }, on) =>
      on ? describeTier(weirdness(world.rules, { weirdness: [1, 7] }).tier) : 'Like any other',
  },
  workings: () => ({
    notices: ({ state }) =>
      onStage(state).some((who) => kindOf(who) === 'grog')
        ? []
        : [{ text: 'The covenant has no grogs yet. Roll some weird ones.', to: GROGS_PAGE }],
  }),
})
