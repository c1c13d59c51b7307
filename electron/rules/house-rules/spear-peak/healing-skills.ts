import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import { characterIn } from '#rules/engine/state'
import { abilityRoll } from '#rules/game/casting/ability-roll'
import { guidedRoll, STRESS_ROLLS } from '#rules/game/casting/guided'
import { scoreInUse } from '#rules/game/characters/scores'
import { totalIn } from '#rules/house-rules/example-total'
import { Characteristic } from '#shared/character'
import { choice, flag, pick, whole } from '#shared/fields'
import { houseRule } from '../house-rule'
import { aThirdOf } from './thirds'

const [CHIRURGY, MEDICINE, HEALER] = ['Chirurgy', 'Medicine', 'Healer'] as const

const TASKS = {
  wound: 'Treat a wound, bone or tooth',
  stabilise: 'Stabilise the badly hurt',
  recovery: 'Help a wound to mend',
  disease: 'Treat a disease',
  surgery: 'Complex surgery',
  anatomy: 'Know anatomy',
  poison: 'Help against poison',
  disfigurement: 'Lessen disfigurement',
  grief: 'Ease grief',
  pain: 'Ease pain',
}

/** For any other task, Healer serves alone. */
const SERVING: Partial<Record<keyof typeof TASKS, readonly string[]>> = {
  wound: [CHIRURGY],
  stabilise: [CHIRURGY],
  recovery: [CHIRURGY, MEDICINE],
  disease: [MEDICINE],
  surgery: [MEDICINE],
  anatomy: [MEDICINE],
}

const CATALOGUE: CatalogueChanges = {
  abilities: {
    items: [
      {
        name: HEALER,
        type: 'general',
        group: 'talent',
        untrained: false,
        specialities: ['poison', 'burns', 'grief'],
        line: 'Against poison, disfigurement, grief and pain. A third adds to Chirurgy and Medicine.',
      },
    ],
  },
}

const healersThird = ({ who, rules, subjects = [] }: RuledSituation): Adjustment[] =>
  who && subjects.some((one) => one === CHIRURGY || one === MEDICINE) ? [aThirdOf(rules, who, HEALER)] : []

const standingIn = ({ who, rules, subjects }: RuledSituation): Adjustment[] => {
  if (!who || !subjects?.includes(CHIRURGY)) return []
  const medicine = scoreInUse(rules, who, MEDICINE).value
  const add = Math.max(0, medicine - scoreInUse(rules, who, CHIRURGY).value)
  return [{ label: `Medicine ${medicine} in place of Chirurgy`, add }]
}

const healingRoll = guidedRoll({
  id: 'healing',
  group: STRESS_ROLLS,
  title: 'Healing',
  summary: 'Say what is to be done, and the best Ability that serves is rolled.',
  schema: z.object({
    who: pick('person', 'Who'),
    task: choice('Task', TASKS).default('wound'),
    characteristic: Characteristic.default('int'),
    speciality: flag('The speciality applies').default(false),
    easeFactor: whole('Ease Factor', -50, 200).optional(),
    botchDice: whole('Botch dice', 0, 50).default(1),
    bonus: whole('Bonus or penalty', -200, 200).optional(),
  }),
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const held = (ability: string): number => scoreInUse(context.rules, who, ability).value
    const [ability = HEALER] = SERVING[input.task]?.toSorted((a, b) => held(b) - held(a)) ?? []
    out.line(who, TASKS[input.task]).details.push(`${TASKS[input.task]}: ${ability}`)
    return abilityRoll.resolve(abilityRoll.schema.parse({ ...input, ability }), context, out)
  },
})

export const healingSkills = houseRule({
  id: 'healing-skills',
  title: 'Chirurgy, Medicine and Healer',
  summary:
    'Chirurgy treats and stabilises wounds. Medicine treats disease, and complex surgery needs it. Either serves for recovery from a wound. A third of Healer adds to both, and Healer alone helps against poison, disfigurement, grief and pain.',
  ours: 'The third is rounded down. A recovery roll takes the better of Chirurgy and Medicine. The source does not say how Healer is come by, so it needs no Virtue.',
  settings: z.object({}),
  example: {
    of: 'Chirurgy 4 and Healer 5, on a die of 5',
    shows(sandbox) {
      sandbox.add('Leech', { scores: { Chirurgy: 4, Healer: 5 } })
      const values = { who: 'Leech', ability: CHIRURGY }
      return totalIn(
        sandbox.preview({ kind: 'roll', roll: 'ability', values }, { roll: [5] }).account,
        'Total',
      )
    },
  },
  workings: () => ({
    catalogue: CATALOGUE,
    adjust: {
      abilityRoll: healersThird,
      healer: (situation) => [...standingIn(situation), ...healersThird(situation)],
    },
    rolls: [healingRoll],
  }),
})
