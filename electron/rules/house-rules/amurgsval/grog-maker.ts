import { seeded } from '#rules/engine/dice'
import type { World } from '#rules/engine/ruleset'
import { blankCharacter } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { type Arrival, newcomers } from '#rules/planning/off-stage/covenfolk'
import { TRADES } from '#rules/planning/off-stage/trades'
import { CHARACTERISTIC_NAMES, CHARACTERISTICS, type Trait } from '#shared/character'
import type { GrogDraft, WeirdGrog } from '#shared/contract/amurgsval'
import type { SheetDraft } from '#shared/sheet-draft'
import { alphabetical } from '#shared/words'
import { traitPoints } from '../../editions/traits'
import { describeTier, pointsOf, weirdness, weirdTraits } from './weird-grogs'

/** An ordinary grog's sheet with other Virtues and Flaws, and what they do at creation. */
const withTraits = (world: World, sheet: SheetDraft, traits: Trait[]): SheetDraft => {
  const who = {
    ...blankCharacter('', '', world.season),
    traits: new Map(traits.map((one) => [one.name, one])),
  }
  const from = (
    name: 'startingCharacteristic' | 'startingSize',
    value = 0,
    tags: string[] = [],
    subjects: string[] = [],
  ): number => reckon(world.rules, name, total('', [term('', value)]), { who, tags, subjects }).value
  const { catalogue } = world.rules
  const granted = traits.flatMap(({ name }) => catalogue.traitNamed(name)?.entry.grants ?? [])
  return {
    ...sheet,
    traits,
    facts: { ...sheet.facts, size: from('startingSize', sheet.facts.size) || undefined },
    characteristics: Object.fromEntries(
      CHARACTERISTICS.map((key) => [
        key,
        from('startingCharacteristic', sheet.characteristics[key], [key], [CHARACTERISTIC_NAMES[key]]),
      ]),
    ),
    scores: [
      ...sheet.scores,
      ...[...new Set(granted)]
        .filter((name) => !sheet.scores.some((one) => one.name === name))
        .map((name) => ({ name, score: 1, extra: 0 })),
    ],
  }
}

const makeGrog = (world: World, draft: GrogDraft): { arrival: Arrival; view: WeirdGrog } => {
  const { seed, trade, dice } = draft
  const { catalogue } = world.rules
  const withPoints = (trait: Trait): Trait => {
    const entry = catalogue.trait(trait)?.entry
    const sized = { ...trait, kind: entry?.kind ?? trait.kind, size: trait.size ?? entry?.sizes.at(-1) }
    return { ...sized, points: traitPoints({ ...sized, entry }) }
  }
  const [plain] = newcomers(world, { groups: [{ trade, count: 1 }], routines: true, seed }) as [Arrival]
  const { sum, tier, rolls } = weirdness(world.rules, dice, seed)
  const given = TRADES[trade].virtues.map((name) => withPoints({ name, kind: 'virtue' }))
  const traits = draft.traits?.map(withPoints) ?? weirdTraits(seeded(`${seed}/traits`), tier, given)
  const sheet = withTraits(world, plain.sheet, traits)
  const name = draft.name || plain.name
  const [virtues, flaws] = [pointsOf(traits, 'virtue'), pointsOf(traits, 'flaw')]
  const balanced = virtues === tier.virtues && flaws === tier.flaws
  return {
    arrival: { ...plain, name, sheet },
    view: {
      name,
      tier: describeTier(tier),
      weirdness: sum,
      rolls,
      traits,
      points: `+${virtues}/−${flaws}`,
      warning: balanced ? null : `The points of this tier are +${tier.virtues}/−${tier.flaws}.`,
      abilities: sheet.scores
        .filter(({ score }) => score)
        .sort((a, b) => b.score - a.score || alphabetical(a.name, b.name))
        .map((one) => `${one.name} ${one.score}`)
        .join(', '),
    },
  }
}

/** Each takes a name that neither the saga nor those before have. */
export const makeGrogs = (world: World, drafts: readonly GrogDraft[]): ReturnType<typeof makeGrog>[] => {
  const names = new Map(world.state.names)
  return drafts.map((draft) => {
    const made = makeGrog({ ...world, state: { ...world.state, names } }, draft)
    names.set(draft.seed, made.arrival)
    return made
  })
}
