import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { TRAITS } from '#rules/catalogue/core/traits'
import { idFor } from '#rules/catalogue/names'
import type { TraitEntry } from '#rules/catalogue/trait-entry'
import type { Modifier } from '#rules/engine/modifier'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { ritualOf } from '#rules/game/enchanting/ritual'
import { houseRule } from '../house-rule'
import { priced } from './entries'
import { budgetOf, built } from './examples'
import { FAERIE_MAGIC } from './faerie-vis'

/** The core book's, at the source's price. */
const repriced = (price: number, name: string, line: string, ...more: Modifier[]): TraitEntry => {
  const core = TRAITS.find((one) => one.name === name)
  return {
    ...core,
    ...priced(price, name, core?.type ?? 'Supernatural', line, ...(core?.modifiers ?? []), ...more),
  }
}

export const BLOOD = repriced(
  2,
  'Faerie Blood',
  'Brings a point each of Virtue and Flaw that show the heritage.',
  { total: 'flawPoints', add: 1 },
)
export const STRONG_BLOOD = repriced(
  3,
  'Strong Faerie Blood',
  'Brings three points each of Virtue and Flaw that show the heritage, slower aging, and one more Feyness.',
  { total: 'flawPoints', add: 3 },
)

// prettier-ignore
const HERITAGE = [
  priced(1, 'Faerie Eyes', 'Supernatural', 'Eyes that are plainly not human. It suits Strong Faerie Blood.'),
  priced(1, 'Faerie Sight', 'Supernatural', 'A faerie’s way of seeing. It suits Strong Faerie Blood.'),
  priced(-1, 'Strong Faerie Nature', 'Supernatural', 'The faerie side rules the temper.'),
  priced(-2, 'Minor Discomfort from Iron', 'Supernatural', 'Iron is unpleasant to touch. It suits Strong Faerie Blood.'),
  priced(-3, 'Vulnerability to Iron', 'Supernatural', 'Iron does real harm.'),
  repriced(-2, 'Susceptibility to Divine Power', 'The Dominion weighs more heavily than on others.'),
]

const CATALOGUE: CatalogueChanges = { traits: { items: [BLOOD, STRONG_BLOOD, ...HERITAGE] } }

export const bloodOf = (rules: Ruleset, who: Character): TraitEntry | undefined =>
  [STRONG_BLOOD, BLOOD].find(({ name }) => taken(rules, who, idFor(name)).length)

const lacksFaerieMagic = (
  { state, rules }: Pick<World, 'state' | 'rules'>,
  who: Character,
  maker?: string,
): boolean => {
  const brewer = state.characters.get(maker ?? '')
  return bloodOf(rules, who) === STRONG_BLOOD && brewer !== undefined && !score(rules, brewer, FAERIE_MAGIC)
}

export const faerieBlood = houseRule({
  id: 'faerie-blood',
  title: 'Faerie blood',
  summary:
    'Faerie Blood costs +2, and brings a point each of Virtue and Flaw that show the heritage. Strong Faerie Blood costs +3, and brings three of each, its bonus to aging, one more Feyness, and a longevity potion that needs faerie magic. Neither gives any other points. The Virtues and Flaws that go with them join the catalogue.',
  ours: 'The bonuses to aging are in a book that the source only points to, so the 5th edition’s stand in. A potion from a brewer with no Faerie Magic counts half, as it does for someone who is not a magus.',
  settings: z.object({}),
  example: {
    of: 'The points of Flaws allowed to a companion with Strong Faerie Blood',
    shows: (sandbox) =>
      budgetOf(
        built(sandbox, { template: 'companion', traits: [{ name: STRONG_BLOOD.name, kind: 'virtue' }] }),
        'flaws',
      ),
  },
  workings: (_settings, { state }) => ({
    catalogue: CATALOGUE,
    adjust: {
      agingTotal: ({ who, rules }) =>
        who && lacksFaerieMagic({ state, rules }, who, ritualOf(who)?.maker)
          ? [
              {
                label: 'A potion without faerie magic counts half',
                add: Math.ceil((who.facts.longevity ?? 0) / 2),
              },
            ]
          : [],
    },
    after(input, context, out) {
      if (input.kind !== 'longevity') return
      const who = characterIn(context.state, input.recipient ?? input.who)
      if (lacksFaerieMagic(context, who, input.who))
        out.warn(
          who,
          `For ${who.name}’s Strong Faerie Blood, a potion brewed without ${FAERIE_MAGIC} counts half.`,
        )
    },
    creationChecks: [
      ({ traits }) =>
        traits.filter(({ entry }) => entry?.name === BLOOD.name || entry?.name === STRONG_BLOOD.name).length >
        1
          ? [{ step: 'traits', text: 'Faerie blood is taken once, and gives its points once.' }]
          : [],
    ],
    blocks: ({ rules }, who) => [
      {
        title: 'Strong Faerie Blood',
        rows:
          bloodOf(rules, who) === STRONG_BLOOD
            ? [
                ['Feyness', 'One more than for Faerie Blood'],
                ['Longevity potion', `Needs ${FAERIE_MAGIC}`],
              ]
            : [],
      },
    ],
  }),
})
