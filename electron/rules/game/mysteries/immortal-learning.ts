import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, EventRule } from '#rules/engine/rule'
import { type Character, characterIn, isAlive } from '#rules/engine/state'
import type { ClosingStep } from '#rules/engine/topic'
import { term } from '#rules/engine/total'
import { sharedArts } from '#rules/game/enchanting/bonuses'
import { pawnsInvested, putDevice, talismanOf } from '#rules/game/enchanting/devices'
import { payVis } from '#rules/game/enchanting/payment'
import { effectVis, instilled } from '#rules/game/enchanting/powers'
import { TALISMAN_BONUS } from '#rules/game/enchanting/tables'
import { effectTask } from '#rules/game/enchanting/work'
import { labSeason } from '#rules/game/laboratory/lab-season'
import type { ActivityOf } from '#shared/activities'
import type { Holdings } from '#shared/lists'
import { Power } from '#shared/enchantments'
import type { Input } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { counted, listed, matches } from '#shared/words'
import { IMMORTAL } from './immortality'
import { toInitiates } from './work'

/** What an immortal learns in one season fades in the next, unless that is spent binding it to the talisman. */

const LEVELS_A_POINT = 10

const learntBefore = (who: Character, season: Season): [key: string, learnt: Holdings['fading']][] =>
  [...who.fading].filter(([, one]) => one.season < season).sort(([, a], [, b]) => b.points - a.points)

export const noteFading = (input: Input, { state, rules, season }: Context, out: Outcome): void => {
  if (!(input.kind in rules.game.activities)) return
  const note = (id: string, key: string, learnt: { name: string; points: number; spell?: string }): void => {
    const who = state.characters.get(id)
    if (!who?.mysteries.has(IMMORTAL)) return
    out.hold(who, { list: 'fading', key: `${season} ${key}`, value: { ...learnt, season } })
    out.line(who).details.push(`${learnt.name} fades next season, unless it is bound`)
  }
  for (const [place, { who, subject, xp }] of out.gains.entries())
    if (xp > 0) note(who, `${place} ${subject}`, { name: subject, points: xp })
  for (const effect of out.effects)
    if (effect.op === 'hold' && effect.put.list === 'spells' && effect.put.value) {
      const { key: spell, value } = effect.put
      if (!state.characters.get(effect.who)?.spells.has(spell))
        note(effect.who, spell, { name: value.name, points: value.level, spell })
    }
}

export const bindLearning: ActivityRule<ActivityOf<'bindLearning'>> = {
  tone: 'lab',
  free: true,
  verbs: { memory: toInitiates('bindLearning', ({ text }) => (text ? { subject: text } : {})) },
  resolve(input, context, out) {
    const { state, rules, season } = context
    const who = characterIn(state, input.who)
    const [id, talisman] = talismanOf(state, who) ?? []
    const [key, learnt] =
      learntBefore(who, season).find(([, { name }]) => matches(name, input.subject ?? '')) ?? []
    if (!id || !talisman) throw new Refusal(`${who.name} has no talisman to bind learning to.`)
    if (!key || !learnt) throw new Refusal(`${who.name} learnt nothing of that last season that is fading.`)
    const { name, points, spell } = learnt
    const effect = spell
      ? { name: `The Immortal’s Grimoire: ${name}`, technique: 'Rego', form: 'Vim' }
      : { name: `Binding the Immortal Memory: ${name}`, technique: 'Creo', form: 'Mentem' }
    const powerOf = (level: number): Power => Power.parse({ spell: { ...effect, level } })
    const design = { power: powerOf(LEVELS_A_POINT), similar: spell ? points : undefined }
    const terms = [
      ...sharedArts(context, who, talisman, design.power).terms,
      term('Own talisman', TALISMAN_BONUS),
    ]
    out.summary = `${who.name} binds ${name} to ${talisman.name}`
    labSeason(
      context,
      out,
      input,
      `Bind ${name}`,
      effectTask(context, who, design, 'items', terms),
      (_, lab) => {
        const room = Math.max(0, talisman.capacity - pawnsInvested(talisman))
        const most = Math.min(Math.floor(lab.value / 2), LEVELS_A_POINT * room)
        const kept = spell ? points : Math.min(Math.floor(points), Math.floor(most / LEVELS_A_POINT))
        const level = spell ? points : LEVELS_A_POINT * Math.max(1, kept)
        if (level > most)
          return out.warn(
            who,
            `Level ${level} takes a Lab Total of ${2 * level} and room for ${counted(effectVis(rules, level).value, 'pawn')}. ${who.name} has ${lab.value}, and room for ${room}.`,
          )
        const power = instilled(rules, powerOf(level), who)
        payVis(context, out, who, input, effectVis(rules, level, who), [
          power.spell.form,
          power.spell.technique,
        ])
        putDevice(out, id, { ...talisman, powers: [...talisman.powers, power] })
        out.hold(who, {
          list: 'fading',
          key,
          value: kept < points ? { ...learnt, points: points - kept } : null,
        })
        out.line(who).details.push(spell ? `Keeps ${name}` : `Keeps ${kept} of ${points} xp in ${name}`)
      },
    )
  },
}

export const fade: EventRule<'fade'> = (input, { state, season }, out) => {
  const who = characterIn(state, input.who)
  const lost = learntBefore(who, season)
  const { details } = out.line(who, 'Unbound learning fades')
  out.summary = `${who.name} forgets what was learnt of ${listed(lost.map(([, { name }]) => name)) || 'nothing'}`
  for (const [key, { name, points, spell }] of lost) {
    out.hold(who, { list: 'fading', key, value: null })
    if (!spell) out.grant(who, name, -Math.min(points, out.xpOf(who, name)))
    else {
      out.hold(who, { list: 'spells', key: spell, value: null })
      details.push(`Forgets ${name}`)
    }
  }
}

export const fadeStep: ClosingStep = function* ({ state, season }) {
  for (const who of state.characters.values())
    if (who.fading.size && isAlive(who) && learntBefore(who, season).length)
      yield { key: `fade:${who.id}`, name: who.name, input: { kind: 'fade', who: who.id } }
}
