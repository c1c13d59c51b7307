import { z } from 'zod'
import type { Outcome } from '#rules/engine/outcome'
import { characterIn, type State } from '#rules/engine/state'
import { type GuidedRoll, guidedRoll } from '#rules/game/casting/guided'
import { artsOpened } from '#rules/game/characters/scores'
import { TWILIGHT_CHECK, warp } from '#rules/game/warping/points'
import type { Effect } from '#shared/effects'
import { choice, flag, many, pick, whole } from '#shared/fields'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { move } from './move'
import { warpOf } from './warp-score'

const ROLL = 'warpingEvent'
const OCCASIONS = 2
const HIT = 7

const Form = z.object({
  who: pick('person', 'Who'),
  points: whole('New Warping', 0, 100, { hint: '0 if it is on the sheet already' }).default(1),
  course: choice('The magus', { resist: 'Resists', yield: 'Enters by choice' }).default('resist'),
  ruling: choice('Is it an event?', { rule: 'As the rule has it', yes: 'Yes', no: 'No' }).default('rule'),
  stress: flag('Under stress', { hint: 'Failing would have real consequences' }).default(true),
  earlier: many(whole('Days ago', 0, 365), 'Days since earlier Warping', {
    hint: 'One for each recent occasion; 0 is today',
  }).default([]),
})

const eventWithin = (days: number): GuidedRoll =>
  guidedRoll({
    id: ROLL,
    title: 'Warping event',
    summary: 'Whether fresh Warping draws a magus into Twilight: 2d6 + Warp.',
    schema: Form,
    resolve({ who: id, points, stress, earlier, ruling, course }, context, out) {
      const who = characterIn(context.state, id)
      const { details } = out.line(who, 'Warping event')
      if (!artsOpened(who)) out.warn(who, 'Only magi enter Twilight.')
      const recent = earlier.filter((ago) => ago <= days).length
      const starts = ruling === 'rule' ? stress && recent >= OCCASIONS : ruling === 'yes'
      const terms = [warpOf(context.state, who, points)]
      const enters =
        starts &&
        (course === 'yield' ||
          move(context, out, who, { purpose: 'resist', label: 'Resisting', terms }).value >= HIT)
      warp(context, out, who, points + Number(starts && !enters), null)
      if (!starts && ruling === 'rule')
        details.push(
          `An event takes stress, and ${OCCASIONS} earlier occasions within ${counted(days, 'day')}`,
        )
      out.summary = `${who.name} ${enters ? 'is drawn into Twilight' : starts ? 'touches Twilight, and no more' : 'has no warping event'}`
      const due = { points: Math.max(1, points), since: context.season }
      if (enters) out.hold(who, { list: 'twilightDue', key: `e${context.id}`, value: due })
    },
  })

const callsForCheck = (effect: Effect): boolean =>
  effect.op === 'hold' && effect.put.list === 'twilightDue' && effect.put.value !== null

/** Two points at once no longer call for Twilight. Only an event does, and the GM knows when one starts. */
const dropChecks = (state: State, out: Outcome): void => {
  for (const effect of out.effects.filter(callsForCheck)) out.effects.splice(out.effects.indexOf(effect), 1)
  for (const warning of out.warnings) {
    const who = state.characters.get(warning.who ?? '')
    if (who && warning.id === TWILIGHT_CHECK)
      warning.text = `If ${who.name} was under stress, and has been warped twice lately, roll a warping event.`
  }
}

export const warpingEvent = houseRule({
  id: 'warping-event',
  title: 'Warping events',
  summary:
    'Warping under stress starts an event if the magus has been warped twice or more of late. She enters Twilight by choice, or resists with 2d6 + Warp: on 7 or more she enters it, and on less she only gains a point of Warping.',
  ours: 'A saga counts seasons and not days, so the GM gives the recent occasions, and may overrule. The new point counts toward Warp. Two points at once no longer call for Twilight by themselves.',
  settings: z.object({ days: whole('Days that count as recent', 0, 365).default(2) }),
  example: {
    of: 'A maga with 20 Warping Points, warped yesterday and this morning, gains one more in a fight and rolls 3 and 2',
    shows(sandbox, on) {
      sandbox.magus('Ada', { counts: { warping: 20 } })
      if (!on) return sandbox.preview({ kind: 'warp', who: 'Ada', points: 1 }).account.summary
      const values = { who: 'Ada', earlier: [1, 0] }
      return sandbox.preview({ kind: 'roll', roll: ROLL, values }, { resist: [3, 2] }).account.summary
    },
  },
  workings: ({ days }) => ({
    rolls: [eventWithin(days)],
    after(input, { state }, out) {
      if (input.kind !== 'roll' || input.roll !== ROLL) dropChecks(state, out)
    },
  }),
})
