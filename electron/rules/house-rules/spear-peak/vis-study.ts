import { z } from 'zod'
import type { Adjustment, RuledSituation } from '#rules/engine/modifier'
import { score } from '#rules/game/characters/scores'
import type { Sandbox } from '#rules/game/sandbox'
import { totalIn } from '#rules/house-rules/example-total'
import type { Total } from '#shared/total'
import { houseRule } from '../house-rule'

/** The troupe's brake on study from vis, and the one that it thought of and did not use. */

const fromVis =
  (change: (art: string, held: number, studyTotal: number) => Partial<Adjustment>[]) =>
  ({ who, rules, tags, subjects: [art] = [], figures }: RuledSituation): Partial<Adjustment>[] =>
    who && art && tags?.includes('vis') ? change(art, score(rules, who, art), figures?.quality ?? 0) : []

const totalOf14 =
  (Ignem: number) =>
  (sandbox: Sandbox): Total | string => {
    sandbox.magus('Maga', { scores: { Ignem } })
    sandbox.play({ kind: 'covenant', set: { aura: 2 } })
    const study = { kind: 'studyPawns', who: 'Maga', art: 'Ignem', pawns: 2 } as const
    return totalIn(sandbox.preview(study, { study: [6] }).account, 'Experience')
  }

export const visStudyHalved = houseRule({
  id: 'vis-study-halved',
  title: 'Vis teaches the learned less',
  summary: 'Half the present score in the Art comes off the Study Total from vis, which slows old magi.',
  ours: 'The half is rounded down. Any Magic Theory that the season gives goes by the whole total.',
  settings: z.object({}),
  example: { of: 'A Study Total of 14 from vis, at Ignem 9', shows: totalOf14(9) },
  workings: () => ({
    adjust: {
      advancement: fromVis((art, held) => [{ label: `Half of ${art} ${held}`, add: -Math.floor(held / 2) }]),
    },
  }),
})

export const visStudyThreshold = houseRule({
  id: 'vis-study-threshold',
  title: 'Vis must outdo the Art',
  summary:
    'Vis gives xp only when the Study Total is above the present score in the Art. The source offers this in place of the last rule, and does not use it.',
  settings: z.object({}),
  optional: true,
  excludes: ['spear-peak.vis-study-halved'],
  example: { of: 'A Study Total of 14 from vis, at Ignem 14', shows: totalOf14(14) },
  workings: () => ({
    adjust: {
      advancement: fromVis((art, held, studyTotal) =>
        studyTotal > held ? [] : [{ label: `Does not exceed ${art} ${held}`, max: 0 }],
      ),
    },
  }),
})
