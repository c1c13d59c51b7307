import { z } from 'zod'
import { totalIn } from '#rules/house-rules/example-total'
import { folded } from '#shared/words'
import { isPotionLore, potionLore } from '../../editions/potion-lore'
import { houseRule } from '../house-rule'
import { onlyInFourth } from './only-in-fourth'

export const alchemyOrHerbalism = houseRule({
  id: 'alchemy-or-herbalism',
  title: 'Alchemy or Herbalism',
  summary: 'Where both Alchemy and Herbalism would add to a Lab Total, only one does.',
  ours: 'The higher counts. To use the other, name it in the season’s “What it concerns”.',
  settings: z.object({}),
  notIn: onlyInFourth('Neither adds to a Lab Total there.'),
  example: {
    of: 'A longevity potion by a maga with Alchemy 2 and Herbalism 3',
    shows(sandbox) {
      sandbox.magus('Maga', { age: 35, scores: { Creo: 5, Corpus: 7, Alchemy: 2, Herbalism: 3 } })
      return totalIn(sandbox.preview({ kind: 'longevity', who: 'Maga' }).account, 'CrCo')
    },
  },
  workings: () => ({
    revise: {
      labTotal(change, situation) {
        const named = ({ ability }: { ability: string }): number =>
          Number(situation.tags?.includes(folded(ability)) ?? false)
        const [used, other] = potionLore(situation).sort((a, b) => named(b) - named(a) || b.add - a.add)
        if (!used || !other || !isPotionLore(change)) return undefined
        return change.id === used.id
          ? { label: `${used.ability}, and so not ${other.ability} ${other.add}` }
          : { add: 0 }
      },
    },
  }),
})
