import { ARTS } from '#shared/arts'
import type { ArtCover } from '#shared/contract/books'
import { spentFor } from './read'
import { textOf } from './writing'
import { inOrder } from '#rules/game/characters/roster'
import type { World } from '#rules/engine/ruleset'
import { score } from '#rules/game/characters/scores'
import { kindOf, onStage } from '#rules/engine/state'

export const coverOf = (world: World): ArtCover[] => {
  const { state, rules } = world
  const readers = inOrder(onStage(state)).filter((who) => kindOf(who) === 'magus')
  const usable = [...state.books].filter(([, { copies, quality }]) => copies > 0 && quality !== 0)
  return ARTS.map((art) => {
    const books = usable.filter(([, { subject }]) => subject === art)
    const summae = books.filter(([, { kind }]) => kind === 'summa')
    const level = Math.max(0, ...summae.map(([, book]) => book.level ?? 0))
    const texts = new Map(
      books.filter(([, { kind }]) => kind !== 'summa').map(([id, book]) => [textOf(id, book), book]),
    )
    const magi = readers.map((who) => ({
      id: who.id,
      name: who.name,
      score: score(rules, who, art),
      beyond: summae.every(([id, book]) => spentFor(world, who, id, book)),
      unread: [...texts].filter(([id, book]) => !spentFor(world, who, id, book)).length,
    }))
    const gaps = magi.filter(({ beyond, unread }) => beyond && !unread).map(({ name }) => name)
    return { art, level, tractatus: texts.size, magi, gaps }
  })
}
