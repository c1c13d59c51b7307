import { activity, LAB_WORK, rare } from '../activity-parts'
import { Form } from '../arts'
import { COVENANT } from '../covenant'
import { pick, whole } from '../fields'
import { Lab } from '../lab'
import { Spell } from '../spell'
import type { Feature } from './feature'

export const laboratory = {
  activities: [
    activity('invent', 'Invent a spell', {
      spell: Spell.meta({ title: 'Spell' }),
      similar: whole('Level of a similar spell known', 1, 500).optional(),
      text: pick('book', 'From the Lab Text', rare).optional(),
      ...LAB_WORK,
    }),
    activity('extract', 'Extract vis', {
      store: pick('store', 'Vis goes to').default(COVENANT),
      form: Form.meta({ title: 'Form', rare: true }).default('Vim'),
      ...LAB_WORK,
    }),
  ],
  registers: { labs: Lab },
  totals: { spellLevel: 'Level of a designed spell' },
} satisfies Feature
