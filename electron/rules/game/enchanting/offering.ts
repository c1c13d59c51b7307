import { Activity, type ActivityKind } from '#shared/activities'
import type { Power, Recipe } from '#shared/enchantments'
import { capitalised, matches } from '#shared/words'
import type { CellQuery, Candidate } from '#rules/engine/rule'
import { artsOpened } from '#rules/game/characters/scores'
import { typedSpell } from '#rules/game/characters/spells'
import { recipeIn } from './work'

/** How enchantments are offered in a cell of the Seasons grid. */

type Offering = (query: CellQuery) => Candidate[]

export const toMagi =
  (offer: Offering): Offering =>
  (query) =>
    artsOpened(query.who) ? offer(query) : []

/** An offer of the asker's own season. What is left out takes its default. */
export const offer = (
  { who }: CellQuery,
  kind: ActivityKind,
  values: object,
  look: Omit<Candidate, 'activity'> = {},
): Candidate => ({
  activity: Activity.parse({ kind, who: who.id, ...values }),
  ...look,
})

/** The effect typed as "Name CrIg 10", or a spell that she knows by those words, or one still to be designed. */
export const typedPower = ({ who, text }: CellQuery): Pick<Power, 'spell'> => {
  const known = text ? [...who.spells.values()].find(({ name }) => matches(name, text)) : undefined
  const spell = typedSpell(text) ??
    known ?? { name: capitalised(text), technique: 'Creo', form: 'Animal', requisites: [], level: 10 }
  return { spell: { ...spell, name: spell.name || 'New effect' } }
}

/** The library's Lab Texts for this kind of enchantment. */
export const recipesFor = (
  { state, text }: CellQuery,
  kind: Recipe['kind'],
): (Omit<Recipe, 'kind'> & { text: string; name: string })[] =>
  [...state.books]
    .flatMap(([id, book]) => {
      const recipe = recipeIn(state, id, book)
      if (recipe?.kind !== kind || !matches(book.title, text)) return []
      return [
        { power: recipe.power, parts: recipe.parts, bonuses: recipe.bonuses, text: id, name: book.title },
      ]
    })
    .slice(0, 10)
