import type { Context } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, type State } from '#rules/engine/state'
import { adjusted, reckon } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import type { Book } from '#shared/book'
import type { EventOf } from '#shared/events'
import type { Total } from '#shared/total'
import { SCRIBE, textOf } from './writing'

declare module '#rules/engine/ruleset' {
  interface Procedures {
    /** What the place where someone works adds to writing and copying Lab Texts. */
    textsBonus(world: World, who: Character): Adjustment
  }
}

export const inShorthand = (state: State, id: string, book: Book): boolean =>
  state.shorthand.has(textOf(id, book))

/** Whose abbreviations a text has. A text of no known author has its own. */
const handOf = (id: string, book: Book): string => book.authorId ?? book.author ?? textOf(id, book)

export const levelDecoded = (who: Character, id: string, book: Book): number =>
  who.decoded.get(handOf(id, book)) ?? 0

export const canFollow = (state: State, who: Character, id: string, book: Book): boolean =>
  !inShorthand(state, id, book) ||
  book.authorId === who.id ||
  levelDecoded(who, id, book) >= (book.level ?? 1)

export const understand = (out: Outcome, who: Character, id: string, book: Book): void => {
  const level = book.level ?? 1
  if (level > levelDecoded(who, id, book))
    out.hold(who, { list: 'decoded', key: handOf(id, book), value: level })
}

/** The Lab Texts that some work leaves are in its maker's shorthand, which the assistants can read. */
export const keptInShorthand = (out: Outcome, helpers: readonly Character[], work: () => void): void => {
  const before = out.effects.length
  work()
  const texts = out.effects
    .slice(before)
    .flatMap((effect) =>
      effect.op === 'register' && effect.put.list === 'books' && effect.put.value?.kind === 'labText'
        ? [{ key: effect.put.key, book: effect.put.value }]
        : [],
    )
    .sort((a, b) => (a.book.level ?? 0) - (b.book.level ?? 0))
  for (const { key, book } of texts) {
    out.register({ list: 'shorthand', key, value: true })
    for (const helper of helpers) understand(out, helper, key, book)
  }
}

/** The levels of Lab Texts and casting tablets that someone writes or copies in a season. */
export const labTextLevels = (
  world: World,
  who: Character,
  how: 'writing' | 'copying',
  language = 'Latin',
): Total => {
  const { rules } = world
  const times = rules.tables[how === 'writing' ? 'labTextsWritten' : 'labTextsCopied']
  const skill = adjusted(scoreInUse(rules, who, how === 'writing' ? language : SCRIBE, [how]), [
    rules.procedures.textsBonus(world, who),
    { label: `${times} levels for each point`, times },
  ])
  return reckon(rules, 'labTextLevels', { ...skill, label: 'Levels this season' }, { who, tags: [how] })
}

export const shorthand = ({ book: id, on }: EventOf<'shorthand'>, { state }: Context, out: Outcome): void => {
  const book = bookIn(state, id)
  out.summary = `${book.title} is ${on ? 'in its author’s shorthand' : 'written out for all to use'}`
  out.register({ list: 'shorthand', key: textOf(id, book), value: on || null })
}
