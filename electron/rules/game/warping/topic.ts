import { onStage } from '#rules/engine/state'
import type { ClosingStep, Topic } from '#rules/engine/topic'
import { inOrder } from '#rules/game/characters/roster'
import { listed } from '#shared/words'
import { warpEvent } from './points'
import { initiation, trait, warpingDue } from './traits-gained'
import { yearlyWarping, yearsWarping } from './yearly'

export const warpingStep: ClosingStep = function* (world) {
  for (const who of inOrder(onStage(world.state)))
    if (yearlyWarping(world, who).value > 0)
      yield { key: `warping:${who.id}`, name: who.name, input: { kind: 'warping', who: who.id } }
}

export const warping = {
  events: { warp: warpEvent, warping: yearsWarping, trait, initiation },
  notices: ({ state, rules }) =>
    onStage(state).flatMap((who) => {
      const due = listed(warpingDue(rules, who).map(({ brings }) => brings))
      return due
        ? { text: `Warping has brought ${who.name} ${due}, yet to be chosen.`, to: `/characters/${who.id}` }
        : []
    }),
} satisfies Topic
