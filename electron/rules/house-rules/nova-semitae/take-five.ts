import { z } from 'zod'
import { flag } from '#shared/fields'
import { rollExtra } from '#rules/game/casting/guided'
import { term, total } from '#rules/engine/total'
import { houseRule } from '../house-rule'

const taking = rollExtra({
  to: ['ability', 'casting'],
  schema: z.object({ takeFive: flag('Take 5 in place of the simple die').optional() }),
  before: ({ takeFive }, { shaping }, out) =>
    takeFive
      ? {
          throwDie(context, wanted) {
            if (wanted.kind === 'simple')
              return { die: total('Simple die', [term('Take 5', 5, 'house rule')]), botches: 0 }
            out.warn(
              wanted.situation?.who ?? null,
              `A ${wanted.kind} die must be rolled: it cannot be taken as 5.`,
            )
            return shaping.throwDie(context, wanted)
          },
        }
      : {},
})

export const takeFive = houseRule({
  id: 'take-five',
  title: 'Take 5',
  summary: 'Anyone may count a simple die as 5 and not roll it. A stress die is always rolled.',
  ours: 'The Dice screen has a tick for it. For a simple die anywhere else, type 5.',
  settings: z.object({}),
  example: {
    of: 'A simple die against 4, by someone who would have rolled a 2',
    shows: (sandbox) =>
      sandbox.preview(
        { kind: 'roll', roll: 'ability', values: { die: 'simple', easeFactor: 4, takeFive: true } },
        { roll: [2] },
      ).account.summary,
  },
  workings: () => ({ rollExtras: [taking] }),
})
