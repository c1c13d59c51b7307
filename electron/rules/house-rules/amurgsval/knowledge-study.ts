import { z } from 'zod'
import { OWN_RULE } from '#rules/engine/modifier'
import { term } from '#rules/engine/total'
import { totalIn } from '#rules/house-rules/example-total'
import { isArt } from '#shared/arts'
import { EDITIONS } from '../../editions/index'
import { houseRule } from '../house-rule'
import { OLD_ONLY } from './entries'

const XP = 3

export const knowledgeStudy = houseRule({
  id: 'knowledge-study',
  title: 'Studying a Knowledge',
  summary: `A season with a text on a Knowledge gives ${XP} xp, however far the text is above the reader, until the score reaches its level.`,
  ours: 'It holds for a text on any Ability.',
  settings: z.object({}),
  notIn: OLD_ONLY,
  example: {
    of: 'A level 3 text on Faerie Lore, read at a score of 2',
    shows(sandbox) {
      sandbox.magus('Ilse', { scores: { 'Faerie Lore': 2 } })
      const book = sandbox.book({ subject: 'Faerie Lore', level: 3 })
      return totalIn(sandbox.preview({ kind: 'read', who: 'Ilse', book }).account, 'Experience')
    },
  },
  workings: () => ({
    procedures: {
      bookStudy(reader, book, rules) {
        const { subject, level } = book
        if (isArt(subject) || level === undefined || book.kind !== 'summa' || book.quality === 0)
          return EDITIONS[rules.edition].procedures.bookStudy(reader, book, rules)
        return {
          quality: [term('A season with a text on a Knowledge', XP, 'house rule')],
          limit: { score: level, label: `the text’s level, ${level}` },
          tags: [OWN_RULE],
        }
      },
    },
  }),
})
