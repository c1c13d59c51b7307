import { z } from 'zod'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn } from '#rules/engine/state'
import { characteristic, score } from '#rules/game/characters/scores'
import { type Book, describeBook, holdsSpell } from '#shared/book'
import { signed } from '#shared/words'
import { houseRule } from '../house-rule'
import { FIFTH_ONLY, improve } from './books'

/** An outsider is taken to have no more Communication than a character can be created with. */
const MOST_LIKELY = 3

/** The author's Communication by the sheet, or else as the book's Quality tells it. */
const authorsCommunication = (world: World, book: Book): number => {
  const author = world.state.characters.get(book.authorId ?? '')
  if (author) return characteristic(world, author, 'com').value
  const { quality = 0, unskilled = [], florilegium = 0, commentOn } = book
  return Math.min(
    MOST_LIKELY,
    quality + unskilled.length - florilegium - (commentOn ? 1 : 0) - world.rules.tables.writingBase,
  )
}

const whyNoGloss = (
  world: World,
  who: Character,
  book: Book,
  theirs = authorsCommunication(world, book),
): string | undefined => {
  const least = Math.ceil((book.level ?? 0) / 2)
  if (holdsSpell(book) || book.specimens || !book.quality)
    return `There is nothing in ${book.title} to gloss.`
  if (book.glossed) return `${book.title} is glossed already, and gains no more.`
  if (book.resonance) return `${book.title} has resonant materials, and gains nothing by a gloss.`
  if (score(world.rules, who, book.subject) < least) return `Glossing it takes ${book.subject} ${least}.`
  return characteristic(world, who, 'com').value > theirs
    ? undefined
    : `Glossing it takes more Communication than its author’s ${signed(theirs)}.`
}

export const glosses = houseRule({
  id: 'glosses',
  title: 'Glosses',
  summary:
    'A reader with more Communication than the author, and a score of at least half the book’s level, can gloss it during a season of reading. It gains 1 Quality, once. A gloss does not combine with resonant materials.',
  ours: `An author without a sheet is taken to have a Communication of the book’s Quality − 6, and at most +${MOST_LIKELY}, unless you give it. The gloss counts from the next season, and is copied with the text.`,
  settings: z.object({}),
  notIn: FIFTH_ONLY,
  example: {
    of: 'A maga with Communication +3 and Ignem 8 glosses a summa of level 15 and Quality 7',
    shows(sandbox) {
      sandbox.magus('Maga', { counts: { com: 3 }, scores: { Ignem: 8 } })
      const book = sandbox.book({ subject: 'Ignem', level: 15, quality: 7 })
      sandbox.play({ kind: 'read', who: 'Maga', book, gloss: true })
      return describeBook(bookIn(sandbox.state, book))
    },
  },
  workings: () => ({
    after(input, context, out) {
      if (input.kind !== 'read' || !input.gloss) return
      const [who, book] = [characterIn(context.state, input.who), bookIn(context.state, input.book)]
      const obstacle = whyNoGloss(context, who, book, input.authorsCommunication)
      if (obstacle) return out.warn(who, obstacle)
      improve(context, out, input.book, 1, { glossed: true })
      out.line(who).details.unshift(`Glossed, to Quality ${(book.quality ?? 0) + 1}`)
      out.news.push(`${who.name} glossed ${book.title}.`)
    },
    bookPage: (_world, _id, { glossed }) => ({ facts: glossed ? [{ label: 'Gloss', value: '+1' }] : [] }),
  }),
})
