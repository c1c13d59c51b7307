import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import { idFor } from '#rules/catalogue/names'
import { rollExtra, STRESS_ROLLS } from '#rules/game/casting/guided'
import { taken } from '#rules/game/characters/traits'
import { tagsIn } from '#rules/game/magic/about'
import { totalIn } from '#rules/house-rules/example-total'
import { flag } from '#shared/fields'
import { folded } from '#shared/words'
import { traitPoints } from '../../editions/traits'
import { houseRule } from '../house-rule'
import { priced } from './entries'
import { rolled } from './examples'

const APTITUDE = 'Aptitude with (Field)'

const CATALOGUE: CatalogueChanges = {
  traits: {
    items: [
      {
        ...priced(
          1,
          APTITUDE,
          'General',
          'Adds its points to every roll in one field, such as the elements or combat.',
        ),
        modifiers: [],
      },
    ],
  },
}

const inField = rollExtra({
  to: ['ability', 'casting', STRESS_ROLLS],
  schema: z.object({ aptitude: flag('Within the field of an Aptitude').default(false) }),
  before({ aptitude, who: id, about, method }, { state, rules }, out) {
    const who = state.characters.get(String(id))
    const held = who ? taken(rules, who, idFor(APTITUDE)) : []
    const words = tagsIn(typeof about === 'string' ? about : '')
    const named = held.filter(({ choice = '' }) => words.includes(folded(choice)))
    const [best] = (named.length || !aptitude ? named : held).sort((a, b) => traitPoints(b) - traitPoints(a))
    if (aptitude && !best) out.warn(who ?? null, 'There is no Aptitude on the sheet.')
    const terms = best ? [{ label: `Aptitude with ${best.choice}`, add: traitPoints(best) }] : []
    // A hedge wizard's casting has no Casting Score, nor a method.
    return { terms: { abilityRoll: terms, [method ? 'castingScore' : 'castingTotal']: terms } }
  },
})

export const aptitudes = houseRule({
  id: 'aptitudes',
  title: 'Aptitudes add to every roll',
  summary:
    'An Aptitude adds to all rolls in its field: one with the elements helps Finesse and Concentration as well as the casting.',
  ours: 'The source gives no figure, so an Aptitude adds its points: write “Aptitude with Elements +3”. It counts when it is ticked on the roll, or when “What it concerns” names its field. Of several, only the greatest counts.',
  settings: z.object({}),
  example: {
    of: 'Finesse 2 and a die of 5, to aim a flame with Aptitude with Elements +3',
    shows(sandbox) {
      sandbox.magus('Ilse', { scores: { Finesse: 2 }, traits: ['Aptitude with Elements +3'] })
      return totalIn(
        rolled(sandbox, 'ability', { who: 'Ilse', ability: 'Finesse', aptitude: true }, { roll: [5] }),
        'Total',
      )
    },
  },
  workings: () => ({ catalogue: CATALOGUE, rollExtras: [inField] }),
})
