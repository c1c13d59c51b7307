import { z } from 'zod'
import type { SheetAction } from '#shared/contract/packs'
import { flag } from '#shared/fields'
import type { Term } from '#shared/total'
import type { World } from '#rules/engine/ruleset'
import { artsOpened, warpingScore } from '#rules/game/characters/scores'
import { type Character, count, type State } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { houseRule } from '../house-rule'

export const WARP_SCORE = 'twilight-moves.warp-score'
const BLOCK = 'Warp'

/** What the moves add. `gained` is Warping that is not on the sheet yet. */
export const warpOf = (state: State, who: Character, gained = 0): Term => {
  const points = count(who, 'warping') + gained
  return state.rules.has(WARP_SCORE)
    ? term('Warp', Math.floor(points / 10), 'house rule')
    : term('Warping Score', warpingScore({ ...who, counts: new Map([['warping', points]]) }))
}

export const warpEdits = (_world: World, who: Character): SheetAction[] => [
  { label: 'Add to the Warping Total', event: { kind: 'warp', who: who.id, points: 1 } },
]

export const warpScore = houseRule({
  id: 'warp-score',
  title: 'Warp',
  summary: 'Warp, which the Twilight moves add to 2d6, is a tenth of the Warping Total, rounded down.',
  ours: 'The Warping Total is the sheet’s Warping Points. It is open by default, as the author decided in the comments. Without this rule, the moves add the Warping Score.',
  settings: z.object({ secret: flag('Keep it off players’ sheets and exports').default(false) }),
  example: {
    of: 'A magus with a Warping Total of 29',
    shows(sandbox) {
      const { label, value } = warpOf(sandbox.state, sandbox.magus('Ada', { counts: { warping: 29 } }))
      return `${label} ${value}`
    },
  },
  workings: ({ secret }) => ({
    hidesWarping: secret,
    blocks: ({ state }, who) => [
      {
        title: BLOCK,
        secret,
        rows:
          artsOpened(who) || count(who, 'warping')
            ? [
                ['Warping Total', `${count(who, 'warping')}`],
                ['Warp', `${warpOf(state, who).value}`],
              ]
            : [],
      },
    ],
  }),
})
