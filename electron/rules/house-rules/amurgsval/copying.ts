import { z } from 'zod'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn, kindOf, onStage } from '#rules/engine/state'
import { score } from '#rules/game/characters/scores'
import { artsOf } from '#rules/game/magic/arts'
import { type Art, isArt, parseArts } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import { listed } from '#shared/words'
import { houseRule } from '../house-rule'
import { OLD_ONLY } from './entries'

const LEAST = 3

/** The Arts that a text is about; null if it is not magical. */
const artsIn = (book: Book): Art[] | null => {
  if (isArt(book.subject)) return [book.subject]
  const arts = book.spell ?? parseArts(book.subject.replace(/^.*, /, ''))
  return holdsSpell(book) ? (arts ? artsOf(arts) : []) : null
}

/** The magus at the covenant who is best in the weakest of these Arts. */
const supervisorFor = ({ state, rules }: World, arts: readonly Art[]): Character | undefined =>
  onStage(state)
    .filter((who) => kindOf(who) === 'magus')
    .map((who) => ({ who, least: Math.min(...arts.map((art) => score(rules, who, art))) }))
    .filter(({ least }) => least > 0)
    .sort((a, b) => b.least - a.least)[0]?.who

export const copying = houseRule({
  id: 'copying',
  title: 'Copying magical texts',
  summary: `To copy a magical text, someone who is not a magus needs Scribe Latin ${LEAST}, Magic Theory ${LEAST}, and a magus who has its Art to supervise.`,
  ours: 'A magical text is one on an Art, or a Lab Text. The supervisor is the magus at the covenant who is best in the Art, needs a score of 1, and gives up no season. A copy that is made without these is corrupt, and teaches nothing.',
  settings: z.object({}),
  notIn: OLD_ONLY,
  example: {
    of: 'A scribe with Magic Theory 1 copies a text on Ignem, with no magus by',
    shows(sandbox) {
      sandbox.add('Notker', { scores: { 'Speak Latin': 4, 'Scribe Latin': 3, 'Magic Theory': 1 } })
      const books = [sandbox.book({ subject: 'Ignem', level: 5 })]
      const { warnings } = sandbox.preview({ kind: 'copy', who: 'Notker', books }).account
      return warnings.map(({ text }) => text).join(' ') || 'Allowed'
    },
  },
  workings: () => ({
    copyingNeeds(world, scribe, book) {
      const arts = artsIn(book)
      if (!arts || kindOf(scribe) === 'magus') return undefined
      const lacks = [
        ...['Scribe Latin', 'Magic Theory']
          .filter((one) => score(world.rules, scribe, one) < LEAST)
          .map((one) => `${one} ${LEAST}`),
        ...(supervisorFor(world, arts)
          ? []
          : [`a supervising magus${arts.length ? ` with ${listed(arts)}` : ''}`]),
      ]
      return listed(lacks) || undefined
    },
    after(input, context, out) {
      if (input.kind !== 'copy') return
      const scribe = characterIn(context.state, input.who)
      const magi = input.books.flatMap((id) => {
        const arts = kindOf(scribe) !== 'magus' && artsIn(bookIn(context.state, id))
        return (arts && supervisorFor(context, arts)?.name) || []
      })
      out.line(scribe).details.unshift(...[...new Set(magi)].map((name) => `${name} supervises`))
    },
  }),
})
