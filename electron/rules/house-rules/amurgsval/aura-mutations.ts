import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { idFor } from '#rules/catalogue/names'
import type { TraitEntry } from '#rules/catalogue/trait-entry'
import { taken } from '#rules/game/characters/traits'
import { many, whole } from '#shared/fields'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { priced } from './entries'
import { budgetOf, built } from './examples'
import { BANES, BARRED, BOONS, CURSES, UNPRICED } from './mutations'

const Settings = z.object({
  auras: many(
    z.object({
      aura: whole('Aura', 1, 10),
      virtues: whole('More points of Virtues', 0, 20),
      flaws: whole('More points of Flaws', 0, 20),
    }),
    'What an aura gives',
  ).default([{ aura: 7, virtues: 2, flaws: 4 }]),
  obese: whole('Points that Obese gives', 1, 10, { hint: 'Blank for the stand-in, 1' }).optional(),
})
type Settings = z.infer<typeof Settings>

/** Flaws pay for Virtues point for point, so the aura's own are set against what they would earn. */
const raisedIn = ({ aura, virtues, flaws }: Settings['auras'][number]): TraitEntry =>
  priced(
    0,
    `Raised in an Aura of ${aura}`,
    'Supernatural',
    `Born and raised there: ${counted(flaws, 'more point')} of Flaws, which bring ${virtues} of Virtues.`,
    { total: 'flawPoints', add: flaws },
    { total: 'virtuePoints', add: virtues - flaws, notBelow: 0 },
  )

const CATALOGUES = new WeakMap<Settings, CatalogueChanges>()

const catalogueFor = (settings: Settings): CatalogueChanges => {
  const unpriced = UNPRICED.map((one) => (one.name === 'Obese' ? { ...one, points: settings.obese } : one))
  const catalogue = CATALOGUES.get(settings) ?? {
    traits: { items: [...settings.auras.map(raisedIn), ...BOONS, ...BANES, ...CURSES, ...unpriced] },
  }
  CATALOGUES.set(settings, catalogue)
  return catalogue
}

const HURT_LEVELS = { Large: 'One more', Lithe: 'One fewer' }

export const auraMutations = houseRule({
  id: 'aura-mutations',
  title: 'Children of the aura',
  summary:
    'Someone born and raised in an aura of 7 has 2 more points of Virtues and 4 more of Flaws: take “Raised in an Aura of 7” in the builder. Odd diets, curses, Large, Lithe, Obese and the like join the catalogue at the source’s prices. True Faith, True Reason, Diabolic Upbringing, Tainted with Evil, Demon Plagued and Guardian Angel are barred.',
  ours: 'The figures for other auras and the price of Obese are lost, so they are settings; Dark Animal Ken and the curse of sunlight have no price there either. The curses’ names are ours. Large keeps its Size +1. Any character who takes one of the barred six is warned.',
  settings: Settings,
  example: {
    of: 'The points of Flaws allowed to a grog raised in an aura of 7',
    shows: (sandbox) =>
      budgetOf(
        built(sandbox, { template: 'grog', traits: [{ name: 'Raised in an Aura of 7', kind: 'virtue' }] }),
        'flaws',
      ),
  },
  workings: (settings) => ({
    catalogue: catalogueFor(settings),
    creationChecks: [
      ({ traits }) =>
        traits
          .filter(({ name, entry }) => BARRED.read(entry?.name ?? name.replace(/\(.*/, '')))
          .map(({ name }) => ({
            step: 'traits',
            text: `${name} is not to be had under “Children of the aura”.`,
          })),
    ],
    blocks: ({ rules }, who) => [
      {
        title: 'Hurt levels',
        rows: Object.entries(HURT_LEVELS).filter(([name]) => taken(rules, who, idFor(name)).length),
      },
    ],
  }),
})
