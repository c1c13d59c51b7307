import type { Notice } from '#shared/views/finding'
import { counted, listed } from '#shared/words'
import type { RuleFeature } from '../feature'
import type { Ruleset } from '../ruleset'
import { type Character, onStage } from '../state'
import { blocks } from './blocks'
import { tiring, wound } from './condition'
import { armsOffered, encumbranceOf, equip } from './equipment'
import { initiation, trait, warpingDue } from './gains'
import { healing, labCost, recovery, studyCost } from './recovery'
import { confidencePoints, masteryAbilities, reputation } from './standing'
import { fatigueOf, fatigueTerms, woundTerms } from './wounds'

const noticesOf = (rules: Ruleset, who: Character): Notice[] => {
  const due = listed(warpingDue(rules, who).map(({ brings }) => brings))
  const to = `/characters/${who.id}`
  const hurt = `${who.name} has ${counted(who.wounds.size, 'wound')}: roll for recovery.`
  return [
    ...(who.wounds.size ? [{ text: hurt, to: `${to}/combat` }] : []),
    ...(due ? [{ text: `Warping has brought ${who.name} ${due}, yet to be chosen.`, to }] : []),
  ]
}

export const body = {
  events: {
    wound,
    recovery,
    healing,
    tiring,
    equip,
    reputation,
    confidencePoints,
    masteryAbilities,
    trait,
    initiation,
  },
  adjust: ({ state, season, rules }) => ({
    condition: ({ who }) =>
      (who ? [...woundTerms(who), ...fatigueTerms(who, fatigueOf(who, season))] : []).map(
        ({ label, value }) => ({ label, add: value }),
      ),
    advancement: ({ who, tags }) => (who && !tags?.includes('adventure') ? studyCost(who, season) : []),
    labTotal: ({ who }) => (who ? labCost(who, season) : []),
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
  notices: ({ state, rules }) => onStage(state).flatMap((who) => noticesOf(rules, who)),
  lists: { arms: armsOffered },
} satisfies RuleFeature
