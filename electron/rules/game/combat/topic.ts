import { onStage } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { counted } from '#shared/words'
import { blocks } from './blocks'
import { wound } from './condition'
import { labCost, studyCost } from './convalescence'
import { armsOffered, encumbranceOf, equip } from './equipment'
import { rest, tiring } from './fatigue'
import { healing, recovery } from './recovery'
import { medicsOffered } from './recovery-due'
import { fatigueTerms, levelsLost, woundTerms } from './wounds'

export const combat = {
  events: {
    wound,
    recovery,
    healing,
    tiring,
    rest,
    equip,
  },
  adjust: ({ state, season, rules }) => ({
    condition: ({ who }) =>
      (who
        ? [...woundTerms(rules, who), ...fatigueTerms(rules, who, levelsLost({ rules, season }, who))]
        : []
      ).map(({ label, value }) => ({ label, add: value })),
    advancement: ({ who, tags }) =>
      who && !tags?.includes('adventure') ? studyCost({ state, rules, season }, who) : [],
    labTotal: ({ who }) => (who ? labCost({ state, rules, season }, who) : []),
    castingScore: ({ who }) =>
      who?.equipment.size
        ? [
            {
              label: 'Encumbrance',
              add: -encumbranceOf({ state, season, rules }, who).encumbrance.value,
            },
          ]
        : [],
  }),
  blocks,
  notices: ({ state }) =>
    onStage(state)
      .filter(({ wounds }) => wounds.size)
      .map(({ id, name, wounds }) => ({
        text: `${name} has ${counted(wounds.size, 'wound')}. Recovery is rolled as each season closes.`,
        to: `/characters/${id}/combat`,
      })),
  lists: { arms: armsOffered, medics: medicsOffered },
} satisfies Topic
