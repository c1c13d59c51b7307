import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { idFor } from '#rules/catalogue/names'
import type { RuledSituation } from '#rules/engine/modifier'
import { hasTaken } from '#rules/game/characters/traits'
import { choice, many, name } from '#shared/fields'
import type { TotalName } from '#shared/total-names'
import type { When, Workings } from '../house-rule'
import { applies, describe, OwnTerm } from './conditions'
import { Named, ownKind } from './kind'

const adjusting = (
  terms: readonly OwnTerm[],
  { state }: When,
  only: (situation: RuledSituation) => boolean = () => true,
  id?: string,
): Workings['adjust'] =>
  Object.fromEntries(
    terms.map(({ total }): [TotalName, NonNullable<Workings['adjust']>[TotalName]] => [
      total,
      (situation) =>
        terms
          .filter((one) => one.total === total && only(situation) && applies(one, situation, state))
          .map(({ add, times, min, max }) => ({ ...(id && { id }), add, times, min, max, round: 'up' })),
    ]),
  )

const CHANGES = { path: ['add'], message: 'is needed, or else a multiplier or a limit' }
const changes = ({ add, times, min, max }: OwnTerm): boolean =>
  [add, times, min, max].some((figure) => figure !== undefined)

export const term = ownKind({
  id: 'term',
  title: 'Add a term to a total',
  hint: 'A book that is worse for beginners; +2 to Ignem in the laboratory.',
  settings: Named.extend(OwnTerm.shape).refine(changes, CHANGES),
  says: describe,
  workings: (one, when) => ({ adjust: adjusting([one], when) }),
})

/** Look-ups are cached by the change to the catalogue, so each rule keeps its own. */
const LISTED = new WeakMap<object, CatalogueChanges>()

export const trait = ownKind({
  id: 'trait',
  title: 'Make a Virtue or Flaw',
  hint: 'Its terms count for everyone who has it on their sheet.',
  settings: z.object({
    title: name('Name'),
    kind: choice('Kind', { virtue: 'Virtue', flaw: 'Flaw' }).default('virtue'),
    size: choice('Size', { minor: 'Minor', major: 'Major', free: 'Free' }).default('minor'),
    terms: many(OwnTerm.refine(changes, CHANGES), 'Terms', {
      hint: 'Each changes one total, such as +2 to Lab Totals',
    }).default([]),
  }),
  says: ({ kind, size, terms }, state) =>
    [`A ${size} ${kind === 'virtue' ? 'Virtue' : 'Flaw'}.`, ...terms.map((one) => describe(one, state))].join(
      ' ',
    ),
  workings(settings, when) {
    const { title, kind, size, terms } = settings
    const catalogue = LISTED.get(settings) ?? {
      traits: {
        items: [
          {
            name: title,
            kind,
            sizes: [size],
            type: 'General',
            line: 'A house rule of this saga.',
            modifiers: [],
          },
        ],
      },
    }
    LISTED.set(settings, catalogue)
    const has = ({ who, rules }: RuledSituation): boolean =>
      Boolean(who && hasTaken(rules, who, idFor(title)))
    return { catalogue, adjust: adjusting(terms, when, has, idFor(title)) }
  },
})
