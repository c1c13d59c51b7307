import { z } from 'zod'
import { FINAL_TWILIGHT } from '#rules/editions/twilight'
import { characterIn } from '#rules/engine/state'
import { goAway } from '#rules/game/casting/absence'
import { guidedRoll } from '#rules/game/casting/guided'
import { settleTwilight } from '#rules/game/casting/twilight'
import { artsOpened } from '#rules/game/characters/scores'
import { warp } from '#rules/game/warping/points'
import { flag, pick } from '#shared/fields'
import { MONTH_DAYS } from '#shared/topics/casting'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { move } from './move'
import { COMPREHEND } from './playbook'
import { warpOf } from './warp-score'

export const ENTER_TWILIGHT = 'twilight-moves.enter-twilight'
export const ETERNAL = 13

const SHALLOWEST = {
  unit: 'minute',
  days: 0,
  warping: 0,
  state: 'lies unconscious',
  how: 'The body can be harmed as usual',
}

/** A point of Warp is one `unit` of time, which is so many days. */
// prettier-ignore
const DEPTHS = [
  { least: ETERNAL, unit: 'month', days: MONTH_DAYS, warping: 1, state: 'vanishes into Eternal Twilight', how: 'Body and soul are gone, and return only with comprehension' },
  { least: 10, unit: 'week', days: 7, warping: 1, state: 'vanishes into Twilight', how: 'The body returns to the very spot' },
  { least: 7, unit: 'day', days: 1, warping: 1, state: 'lies in a Twilight coma', how: 'The body is changed in looks, and beyond harm' },
]

const entering = guidedRoll({
  id: 'twilight',
  title: 'Twilight',
  summary: 'How deep a Twilight goes, and for how long: 2d6 + Warp.',
  schema: z.object({
    who: pick('person', 'Who'),
    waived: flag('Is let off this Twilight', { rare: true }).optional(),
  }),
  resolve({ who: id, waived }, context, out) {
    const { state } = context
    const who = characterIn(state, id)
    const { details } = out.line(who, 'Twilight')
    settleTwilight(context, out, who)
    out.summary = `${who.name} ${waived ? 'is let off' : 'enters'} Twilight`
    if (waived) return
    if (!artsOpened(who)) out.warn(who, 'Only magi enter Twilight.')
    const score = warpOf(state, who)
    const sum = move(context, out, who, { purpose: 'enter', label: 'Entering Twilight', terms: [score] })
    const depth = DEPTHS.find(({ least }) => sum.value >= least) ?? SHALLOWEST
    const time = score.value ? counted(score.value, depth.unit) : 'a moment'
    out.summary = `${who.name} ${depth.state} for ${time}`
    out.news.push(`${who.name} went into Twilight for ${time}.`)
    details.push(depth.how)
    goAway(context, out, who, 'Twilight', score.value * depth.days)
    // The point for an Eternal Twilight is gained on returning, which comprehension decides.
    if (sum.value < ETERNAL || !state.rules.has(COMPREHEND)) warp(context, out, who, depth.warping, null)
    return { total: sum, botches: 0, succeeded: null }
  },
})

export const enterTwilight = houseRule({
  id: 'enter-twilight',
  title: 'Entering Twilight',
  summary:
    '2d6 + Warp says how deep it goes. Up to 6: unconscious for Warp minutes. 7 to 9: in a coma, beyond harm, for Warp days. 10 to 12: gone for Warp weeks. 13 or more: Eternal Twilight, for Warp months, and for ever if it is not comprehended. All but the first add a point of Warping.',
  ours: 'It takes the place of the edition’s Twilight roll. A month is 30 days, and with Warp 0 any Twilight lasts a moment. Without the rule for comprehending, the GM decides who fails to return.',
  settings: z.object({}),
  example: {
    of: 'A maga with 30 Warping Points enters Twilight, and rolls 6 and 5',
    shows(sandbox) {
      sandbox.magus('Ada', { counts: { warping: 30 } })
      const values = { who: 'Ada', points: 2, course: 'yield' }
      const dice = { enter: [6, 5], comprehend: [6], depth: [5], warping: [5] }
      return sandbox.preview({ kind: 'roll', roll: 'twilight', values }, dice).account.summary
    },
  },
  workings: () => ({
    rolls: [entering],
    // An older edition ends a magus at so many points. Here only Eternal Twilight does.
    after: (_input, _context, out) => out.withdraw(FINAL_TWILIGHT),
  }),
})
