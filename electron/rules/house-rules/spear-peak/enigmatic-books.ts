import { z } from 'zod'
import { totalIn } from '#rules/house-rules/example-total'
import { houseRule } from '../house-rule'
import { BEFUDDLEMENT, ENIGMAS_TITLE } from './befuddlement'
import { readPastEnigmas } from './enigmatic-reading'

export const enigmaticBooks = houseRule({
  id: 'enigmatic-books',
  title: ENIGMAS_TITLE,
  summary:
    'An author may work enigmas into a summa, up to her Enigmatic Wisdom. A reader who ignores them loses that much Quality. One with Enigmatic Wisdom may roll for insight instead, or read an outgrown book as a tractatus on the Enigma. A botch befuddles: no xp in the subject and twice the botch dice, until a season has gone to reorientation for each level.',
  ours: 'A botch also loses the season. Reading for Enigmatic Wisdom rolls the die only to see whether it botches, and is done once for each text. In the 5th edition, a season of reorientation gives 5 xp.',
  settings: z.object({}),
  notIn: { 3: 'Its books have no Quality for enigmas to change.' },
  example: {
    of: 'A summa of Quality 10 and Enigmatic Quality 4, read without regard to its enigmas',
    shows(sandbox) {
      sandbox.magus('Maga', { scores: { Vim: 5 } })
      const book = sandbox.book({ subject: 'Vim', level: 12, quality: 10, enigmas: 4 })
      return totalIn(sandbox.preview({ kind: 'read', who: 'Maga', book }).account, 'Experience')
    },
  },
  workings: () => ({ ...BEFUDDLEMENT, replaces: { read: readPastEnigmas } }),
})
