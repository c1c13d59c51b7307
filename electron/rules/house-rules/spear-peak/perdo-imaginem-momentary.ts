import { z } from 'zod'
import { designSpell } from '#rules/game/laboratory/design'
import { TABLES } from '#rules/game/tables'
import { houseRule } from '../house-rule'
import { onlyInFourth } from './only-in-fourth'

export const perdoImaginemMomentary = houseRule({
  id: 'perdo-imaginem-momentary',
  title: 'Perdo Imaginem is Momentary',
  summary:
    'The guidelines of Perdo Imaginem assume a Momentary duration, so that lasting invisibility costs magnitudes.',
  ours: 'The source does not say which duration this replaces. Without the rule it is taken to be Sun, which is unconfirmed.',
  settings: z.object({}),
  notIn: onlyInFourth('Its guidelines start from Momentary already.'),
  example: {
    of: 'Invisibility (base 4) at Touch, until sunset',
    shows: ({ world }) =>
      designSpell(world.rules, {
        technique: 'Perdo',
        form: 'Imaginem',
        requisites: [],
        range: 'Touch',
        duration: 'Sun',
        design: { base: 4 },
      }).level ?? '',
  },
  workings: () => ({
    tables: {
      spellBases: [...TABLES.spellBases, { technique: 'Perdo', form: 'Imaginem', duration: 'Momentary' }],
    },
  }),
})
