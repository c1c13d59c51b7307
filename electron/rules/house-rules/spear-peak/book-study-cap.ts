import { z } from 'zod'
import { term } from '#rules/engine/total'
import { totalIn } from '#rules/house-rules/example-total'
import { isArt } from '#shared/arts'
import { flag } from '#shared/fields'
import { bookStudy, readersShare } from '../../editions/fourth-books'
import { houseRule } from '../house-rule'
import { onlyInFourth } from './only-in-fourth'

export const bookStudyCap = houseRule({
  id: 'book-study-cap',
  title: 'A reader adds no more than the book',
  summary:
    'Intelligence + Concentration counts only up to the Quality of the summa, liber quaestionum or tractatus.',
  ours: 'The source speaks of Arts. Books on Knowledges are capped too, unless the setting says otherwise.',
  settings: z.object({ knowledges: flag('Books on Knowledges too').default(true) }),
  notIn: onlyInFourth('A reader adds nothing to a book there.'),
  example: {
    of: 'Intelligence +3 and Concentration 5, with a book of Quality 6',
    shows(sandbox) {
      sandbox.magus('Maga', { counts: { int: 3 }, scores: { Ignem: 8, Concentration: 5 } })
      const book = sandbox.book({ subject: 'Ignem', level: 15, quality: 6 })
      return totalIn(sandbox.preview({ kind: 'read', who: 'Maga', book }).account, 'Experience')
    },
  },
  workings: ({ knowledges }) => ({
    procedures: {
      bookStudy(reader, book, rules) {
        const study = bookStudy(reader, book, rules)
        const { quality = 0, subject } = book
        const over = readersShare(rules, reader).value - quality
        if (over <= 0 || !(knowledges || isArt(subject))) return study
        const cut = term(`Intelligence + Concentration, capped at Quality ${quality}`, -over, 'house rule')
        return { ...study, quality: [...study.quality, cut] }
      },
    },
  }),
})
