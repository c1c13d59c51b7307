import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn, type State } from '#rules/engine/state'
import { textOf } from '#rules/game/books/writing'
import { spellKey } from '#rules/game/characters/spells'
import { hasTaken } from '#rules/game/characters/traits'
import type { Activity } from '#shared/activities'
import type { LabWork } from '#shared/activity-parts'
import type { Book } from '#shared/book'
import type { Power, Recipe } from '#shared/enchantments'
import type { Design } from '#shared/topics/enchanting'
import { modifiedLevel } from './powers'

/** Magical Memory: what a magus has made once, he makes again as if its Lab Text lay before him. */

export const hasMagicalMemory = (rules: Ruleset, who: Character): boolean =>
  hasTaken(rules, who, 'magical-memory')

const remembers = (rules: Ruleset, who: Character, id: string, book: Book): boolean =>
  hasMagicalMemory(rules, who) && (book.authorId === who.id || who.read.has(textOf(id, book)))

const everyText = ({ books, lostBooks }: State): (readonly [string, Book])[] => [
  ...books,
  ...[...lostBooks].map(([id, { book }]) => [id, book] as const),
]

/** A Lab Text in the library, or one that is gone and remembered. */
export const textFollowed = ({ state, rules }: World, who: Character, id: string): Book => {
  const lost = state.books.has(id) ? undefined : state.lostBooks.get(id)?.book
  return lost && remembers(rules, who, id, lost) ? lost : bookIn(state, id)
}

export const memorize = (world: World, out: Outcome, who: Character, id: string): void => {
  const book = textFollowed(world, who, id)
  if (hasMagicalMemory(world.rules, who) && !remembers(world.rules, who, id, book))
    out.hold(who, { list: 'read', key: textOf(id, book), value: world.season })
}

const rememberedText = (
  { state, rules }: World,
  who: Character,
  kinds: readonly Recipe['kind'][],
  wanted: Power,
): string | undefined => {
  const effectOf = (power: Power): string => `${spellKey(power.spell)} ${modifiedLevel(rules, power).value}`
  return everyText(state).find(([id, book]) => {
    const recipe = state.recipes.get(textOf(id, book))
    return (
      recipe &&
      kinds.includes(recipe.kind) &&
      effectOf(recipe.power) === effectOf(wanted) &&
      remembers(rules, who, id, book)
    )
  })?.[0]
}

/** The same work, following a remembered Lab Text of one of these kinds where none is named. It keeps no book from others. */
export const withMemory = <Work extends Activity & Design & LabWork>(
  rule: ActivityRule<Work>,
  ...kinds: Recipe['kind'][]
): ActivityRule<Work> => ({
  ...rule,
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const isRepeat = !input.text && !input.experiment && hasMagicalMemory(context.rules, who)
    const text = isRepeat ? rememberedText(context, who, kinds, input.power) : undefined
    rule.resolve(text ? { ...input, text } : input, context, out)
    if (text) out.line(who).details.push('From memory')
  },
})
