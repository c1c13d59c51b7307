import { onStage } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { counted } from '#shared/words'
import { blocks } from './blocks'
import { wound } from './condition'
import { armsOffered, encumbranceOf, equip } from './equipment'
import { rest, tiring } from './fatigue'
import { healing, labCost, recovery, studyCost } from './recovery'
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
      who && !tags?.includes('adventure') ? studyCost(rules, who, season) : [],
    labTotal: ({ who }) => (who ? labCost(rules, who, season) : []),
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
        text: `${name} has ${counted(wounds.size, 'wound')}: roll for recovery.`,
        to: `/characters/${id}/combat`,
      })),
  lists: { arms: armsOffered },
} satisfies Topic
