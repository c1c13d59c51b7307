import { idFor } from '#rules/catalogue/names'
import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import { score } from '#rules/game/characters/scores'
import { folded } from '#shared/words'

const LORES = ['Alchemy', 'Herbalism']

export const isPotionLore = ({ id }: Adjustment): boolean => LORES.some((ability) => id === idFor(ability))

/**
 * In the 4th edition, as it is remembered, each score adds to a Lab Total for a potion. Other work
 * gets it if its "What it concerns" names the Ability.
 */
export const potionLore = ({
  who,
  rules,
  doing,
  tags = [],
}: RuledSituation): { id: string; ability: string; label: string; add: number }[] => {
  const potion = tags.includes('longevity') || doing?.kind === 'charge'
  return LORES.flatMap((ability) => {
    const add = who && (potion || tags.includes(folded(ability))) && score(rules, who, ability)
    return add ? { id: idFor(ability), ability, label: `${ability} (unconfirmed)`, add } : []
  })
}
