import { z } from 'zod'
import type { EventRule } from '#rules/engine/rule'
import { type Character, characterIn } from '#rules/engine/state'
import { nonZero, term, total } from '#rules/engine/total'
import { decrepitude } from '#rules/game/characters/scores'
import { whole } from '#shared/fields'
import type { Total } from '#shared/total'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { onlyInFourth } from './only-in-fourth'

export const POTION_AGING = 'spear-peak.potion-aging'
const TITLE = 'Potions fail on a botch'

const botchDiceOf = (who: Character, everyone: number): Total => {
  const { dice = 0, reason } = who.agingRisk.get('potion') ?? {}
  return total('Botch dice', [
    term(TITLE, 1, 'house rule'),
    ...nonZero([
      term('Decrepitude', decrepitude(who)),
      term('For everyone', everyone, 'set by you'),
      term(reason || 'Circumstances', dice, 'set by you'),
    ]),
  ])
}

export const agingRisk: EventRule<'agingRisk'> = ({ who: id, dice, reason }, { state }, out) => {
  requireRule(state, POTION_AGING, TITLE)
  const who = characterIn(state, id)
  const more = counted(dice, 'further botch die', 'further botch dice')
  out.summary = `${who.name} ages with ${more}${reason ? `: ${reason}` : ''}`
  out.line(who, `Ages with ${more}`)
  out.hold(who, { list: 'agingRisk', key: 'potion', value: dice ? { dice, reason } : null })
}

export const potionAging = houseRule({
  id: 'potion-aging',
  title: TITLE,
  summary:
    'Someone on a longevity potion ages on a stress die. An affliction leaves the potion working; only a botch ends it, and the die then counts 0. There is one botch die, one more for each point of Decrepitude, and any that you add.',
  ours: 'The potion’s bonus still counts in the year of the botch. Decrepitude is the score on the sheet.',
  settings: z.object({
    botchDice: whole('Further botch dice for everyone', 0, 20, {
      hint: 'For one person, use Spear Peak on the sheet',
    }).default(0),
  }),
  notIn: onlyInFourth('Everyone ages on a stress die there.'),
  example: {
    of: 'A maga of 80 with a potion of 5 throws a 9 for aging',
    shows(sandbox) {
      sandbox.magus('Maga', { age: 80, longevity: 5 })
      sandbox.play({ kind: 'aging', who: 'Maga' }, { aging: [9] })
      return `She is afflicted, and the potion ${sandbox.who('Maga').facts.longevity ? 'holds' : 'fails'}`
    },
  },
  workings: ({ botchDice }) => ({
    procedures: {
      agingDie: (who, hasPotion) =>
        hasPotion ? { kind: 'stress', botchDice: botchDiceOf(who, botchDice).value } : { kind: 'simple' },
      ritualFails: ({ botches }) => botches > 0,
    },
    after(input, { state }, out) {
      const who = input.kind === 'aging' && out.aging && characterIn(state, input.who)
      if (!who || !who.facts.longevity) return
      const dice = botchDiceOf(who, botchDice)
      out.line(who).totals.push(dice)
      out
        .line(who)
        .details.push(`On a potion: a stress die, ${counted(dice.value, 'botch die', 'botch dice')}`)
    },
  }),
})
