import { z } from 'zod'
import { characterIn } from '#rules/engine/state'
import { houseRule } from '../house-rule'

const WARNING = 'Vis cannot be extracted in this saga.'

export const noVisExtraction = houseRule({
  id: 'no-vis-extraction',
  title: 'No vis extraction',
  summary: 'Nobody draws vis from an aura, so Vim stays rare.',
  ours: 'Extraction is no longer offered. A season that has it anyway yields its vis, with a warning.',
  settings: z.object({}),
  example: {
    of: 'A maga sets out to extract vis',
    shows(sandbox) {
      sandbox.magus('Maga', { scores: { Creo: 8, Vim: 8, 'Magic Theory': 4 } })
      const { account } = sandbox.preview({ kind: 'extract', who: 'Maga' })
      return account.warnings[0]?.text ?? account.summary
    },
  },
  workings: () => ({
    withdraws: ['extract'],
    after(input, { state }, out) {
      if (input.kind === 'extract') out.warn(characterIn(state, input.who), WARNING)
    },
  }),
})
