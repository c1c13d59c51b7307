import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { idFor } from '#rules/catalogue/names'
import type { TraitEntry } from '#rules/catalogue/trait-entry'
import type { Adjustment, Modifier } from '#rules/engine/modifier'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { CREATION } from '#rules/game/creation/fifth'
import type { Trait } from '#shared/character'

/** The Virtues and Flaws that work otherwise in the old editions. The 5th edition's stand in for the rest. */

const virtue = (name: string, line: string, more: Partial<TraitEntry> = {}): TraitEntry => ({
  name,
  kind: 'virtue',
  sizes: ['minor'],
  type: 'General',
  line,
  modifiers: [],
  ...more,
})

const BOTH = [
  virtue('Affinity with (Art)', 'An Ability of its own, whose score adds to the Art when it is used.', {
    type: 'Hermetic',
    grants: 'Affinity with (Art)',
  }),
  virtue('Knack with (Ability)', 'Adds its points to one Ability when it is used (unconfirmed).'),
]
const levels = (times: number): Modifier => ({ total: 'labTextLevels', times, when: { all: ['writing'] } })
const hide = ['Affinity with (Ability)']

export const OLD_TRAITS: Record<3 | 4, CatalogueChanges['traits']> = {
  3: {
    hide,
    items: [
      ...BOTH,
      virtue('Book Learner', 'Texts count as 2 levels higher.', { marks: ['bookLearner'] }),
      virtue('Strong Writer', 'Writes on a Knowledge up to the whole score.'),
      virtue(
        'Increased Understanding',
        'From Twilight: writes on the Art named after it up to two thirds; with five, the whole score.',
        {
          sizes: ['free'],
          type: 'Hermetic',
        },
      ),
    ],
  },
  4: {
    hide,
    items: [
      ...BOTH,
      virtue('Book Learner', '+2 to the study total from a book.', {
        modifiers: [{ total: 'sourceQuality', add: 2, when: { all: ['book'] } }],
      }),
      virtue(
        'Strong Writer',
        '+2 a season on a summa, +3 to a liber’s Quality; writes up spells twice as fast.',
        {
          modifiers: [
            { total: 'writingPoints', add: 2 },
            { total: 'bookQuality', add: 3, when: { all: ['liber'] } },
            levels(2),
          ],
        },
      ),
      virtue('Weak Writer', 'Writes up spells half as fast.', { kind: 'flaw', modifiers: [levels(0.5)] }),
    ],
  },
}

export const PRINTED_POINTS = /[\s(][-+–−](\d+)\W*$/

/** The points typed on the sheet, or printed after the name ("Book Learner +1"), or in the catalogue. */
export const knownPoints = (trait: Trait, entry?: TraitEntry): number | undefined => {
  const [, printed] = PRINTED_POINTS.exec(trait.name) ?? []
  return trait.points ?? (printed ? Number(printed) : entry?.points)
}

/** Where they are not known, a Major one stands in as 3 and a Minor as 1. */
export const traitPoints = (trait: Trait & { entry?: TraitEntry }): number =>
  knownPoints(trait, trait.entry) ?? CREATION.traitPoints({ ...trait, free: false, given: false })

const NAMES = { affinity: 'Affinity with (Art)', knack: 'Knack with (Ability)' }

/** What Affinities or Knacks add to an Art or Ability: the score of that name on the sheet, or else the Virtue's points. */
export const bonusesTo = (
  rules: Ruleset,
  who: Character,
  subject: string,
  role: keyof typeof NAMES,
): (Adjustment & { add: number })[] =>
  taken(rules, who, idFor(NAMES[role]))
    .filter(({ choice }) => choice === subject)
    .map((trait) => {
      const label = NAMES[role].replace(/\(.*/, subject)
      return { label, role, add: who.xp.has(label) ? score(rules, who, label) : traitPoints(trait) }
    })
