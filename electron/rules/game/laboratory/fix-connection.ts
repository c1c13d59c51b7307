import type { ActivityOf } from '#shared/activities'
import { COVENANT } from '#shared/covenant'
import { counted } from '#shared/words'
import { labExposure } from './lab-season'
import { accident, labBotchDice } from './hazards'
import { pawnsUsed } from '#rules/game/magic/arts'
import { artsOpened } from '#rules/game/characters/scores'
import { characterIn, pawnsIn } from '#rules/engine/state'
import type { ActivityRule } from '#rules/engine/rule'

export const fixConnection: ActivityRule<ActivityOf<'fixConnection'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    fix: ({ state, who, text }) => {
      const store = pawnsIn(state, who.id, 'Vim') > 0 ? who.id : COVENANT
      const activity = { kind: 'fixConnection' as const, who: who.id, to: text, store }
      const form = {
        title: 'Fix an Arcane Connection…',
        detail: 'Or type what it leads to',
        incomplete: true,
      }
      return artsOpened(who) ? [{ activity, ...(!text && form) }] : []
    },
  },
  resolve(input, context, out) {
    const { to } = input
    const who = characterIn(context.state, input.who)
    const pawns = pawnsUsed(context.rules, who, 'Fixing a connection', 1).value
    out.summary = `${who.name} fixes an Arcane Connection to ${to}`
    out.line(who, `Fix a connection to ${to}`).details.push(`${counted(pawns, 'pawn')} of Vim`)
    if (!artsOpened(who)) out.warn(who, `${who.name}’s Arts have not been opened.`)
    out.vis(input.store, 'Vim', -pawns, who)
    if (!accident(context, out, [who], labBotchDice(context, who, []).value))
      out.hold(who, { list: 'connections', key: `c${context.id}`, value: { to, fixed: context.season } })
    labExposure(context, out, who, input)
  },
}
