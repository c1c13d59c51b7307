import { z } from 'zod'
import { type Art, isArt, parseArts } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import { listed } from '#shared/words'
import { artsOf } from '#rules/game/magic/arts'
import { score } from '#rules/game/characters/scores'
import { bookIn, characterIn, kindOf, onStage } from '#rules/engine/state'
import { houseRule } from '../house-rule'
import { OLD_ONLY } from './entries'

const LEAST = 3

/** The Arts that a text is about; null if it is not magical. */
const artsIn = (book: Book): Art[] | null => {
  if (isArt(book.subject)) return [book.subject]
  const arts = book.spell ?? parseArts(book.subject.replace(/^.*, /, ''))
  return holdsSpell(book) ? (arts ? artsOf(arts) : []) : null
}

export const copying = houseRule({
  id: 'copying',
  title: 'Copying magical texts',
  summary: `To copy a magical text, someone who is not a magus needs Scribe Latin ${LEAST}, Magic Theory ${LEAST}, and a magus who has its Art to supervise.`,
  ours: 'A magical text is one on an Art, or a Lab Text. The supervisor is the magus at the covenant who is best in the Art, needs a score of 1, and gives up no season.',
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
    after(input, { state, rules }, out) {
      if (input.kind !== 'copy') return
      const scribe = characterIn(state, input.who)
      if (kindOf(scribe) === 'magus') return
      const magi = onStage(state).filter((who) => kindOf(who) === 'magus')
      for (const book of new Set(input.books.map((id) => bookIn(state, id)))) {
        const arts = artsIn(book)
        if (!arts) continue
        const [supervisor] = magi
          .map((who) => ({ who, least: Math.min(...arts.map((art) => score(rules, who, art))) }))
          .filter(({ least }) => least > 0)
          .sort((a, b) => b.least - a.least)
        const lacks = [
          ...['Scribe Latin', 'Magic Theory']
            .filter((one) => score(rules, scribe, one) < LEAST)
            .map((one) => `${one} ${LEAST}`),
          ...(supervisor ? [] : [`a supervising magus${arts.length ? ` with ${listed(arts)}` : ''}`]),
        ]
        if (lacks.length) out.warn(scribe, `Copying ${book.title} takes ${listed(lacks)}.`)
        if (supervisor) out.line(scribe).details.unshift(`${supervisor.who.name} supervises`)
      }
    },
  }),
})
