import { z } from 'zod'
import { characterIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { CastingForm } from '#rules/game/casting/casting-form'
import { rollExtra } from '#rules/game/casting/guided'
import { score, scoreInUse } from '#rules/game/characters/scores'
import { artsOf } from '#rules/game/magic/arts'
import { takeVis } from '#rules/game/vis/stores'
import { totalIn } from '#rules/house-rules/example-total'
import { whole } from '#shared/fields'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { rolled } from './examples'

const burning = rollExtra({
  to: ['casting'],
  schema: z.object({
    reachPawns: whole('Pawns for range or duration', 0, 200, { hint: 'Of the Form', rare: true }).optional(),
  }),
  before: ({ reachPawns = 0 }) => ({
    terms: { botchDice: [{ label: 'Vis for range or duration', add: reachPawns }] },
  }),
  after({ reachPawns = 0, ...values }, context, out) {
    const { state, rules } = context
    const casting = CastingForm.parse(values)
    const { method, form, store, techniquePawns = 0, formPawns = 0 } = casting
    const who = characterIn(state, casting.who)
    const line = out.line(who)
    if (reachPawns) {
      takeVis(context, out, store, { art: form, pawns: reachPawns })
      line.details.push(`${counted(reachPawns, 'pawn')} of ${form} for range or duration, burned at once`)
      if (method === 'fatiguing' || method === 'effortless')
        out.warn(who, 'Only a formulaic spell is made to take vis for its range or duration.')
      if (reachPawns + formPawns > score(rules, who, form))
        out.warn(
          who,
          `${who.name} can use ${counted(score(rules, who, form), 'pawn')} of ${form} in one spell.`,
        )
    }
    const pawns = techniquePawns + formPawns
    if (!pawns || method === 'ritual') return
    const pace = scoreInUse(rules, who, 'Penetration', artsOf(casting)).value
    if (pace < 1) return out.warn(who, `Without Penetration, ${who.name} can burn no vis for the total.`)
    const rounds = Math.ceil(pawns / pace)
    line.details.push(`Takes ${counted(rounds, 'round')}`)
    line.totals.push(
      total('Rounds of casting', [
        term(`${counted(pawns, 'pawn')}, at Penetration ${pace} a round`, rounds, 'house rule'),
      ]),
    )
  },
})

export const visBoosting = houseRule({
  id: 'vis-boosting',
  title: 'Boosting with vis',
  summary:
    'Vis for a formulaic spell’s range or duration burns in one round. Vis for the total burns at Penetration pawns a round, over as many rounds as it takes, up to the usual limit of the Arts.',
  ours: 'The source does not price a step of range or duration, so the GM types the pawns. They are of the spell’s Form, and each is a botch die like any other.',
  settings: z.object({}),
  example: {
    of: 'The rounds that 7 pawns for the total take, with Penetration 3',
    shows(sandbox, on) {
      sandbox.magus('Ilse', { scores: { Ignem: 8, Penetration: 3 } })
      const values = { who: 'Ilse', technique: 'Creo', form: 'Ignem', level: 20, formPawns: 7 }
      return on ? totalIn(rolled(sandbox, 'casting', values, { roll: [5] }), 'Rounds') : '1'
    },
  },
  workings: () => ({ rollExtras: [burning] }),
})
