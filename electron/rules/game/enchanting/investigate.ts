import type { ActivityOf } from '#shared/activities'
import type { Device } from '#shared/enchantments'
import { listed, matches } from '#shared/words'
import type { ActivityRule } from '#rules/engine/rule'
import { afterBotches, roll } from '#rules/engine/dice'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { labBotchDice } from '#rules/game/laboratory/hazards'
import { auraBotchDice, magicIn } from '#rules/game/magic/arts'
import { nameOf } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { deviceIn, devicesIn, putDevice } from './devices'
import { offer, toMagi } from './offering'
import { namePower } from './powers'
import { TALISMAN_LEVEL } from './tables'
import { warnIfLost } from './work'

interface Secret {
  name: string
  level: number
  revealed: (device: Device) => Device
}

/** What is still to be found, the weakest first. */
const secretsOf = (device: Device, who: string): Secret[] => {
  const secrets = device.powers
    .filter(({ unknown }) => unknown)
    .map((power): Secret => ({
      name: namePower(power),
      level: power.level,
      revealed: (now) => ({
        ...now,
        powers: now.powers.map((one) => (one === power ? { ...one, unknown: false } : one)),
      }),
    }))
  if (device.talismanOf && device.talismanOf !== who && !device.recognised)
    secrets.push({
      name: 'that it is a talisman',
      level: TALISMAN_LEVEL,
      revealed: (now) => ({ ...now, recognised: true }),
    })
  return secrets.sort((a, b) => a.level - b.level)
}

export const investigate: ActivityRule<ActivityOf<'investigate'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    investigate: toMagi((query) =>
      devicesIn(query.state)
        .filter(([, { name, powers }]) =>
          query.text ? matches(name, query.text) : powers.some(({ unknown }) => unknown),
        )
        .map(([item]) => offer(query, 'investigate', { item })),
    ),
  },
  resolve(input, context, out) {
    const { state } = context
    const [id, before] = deviceIn(state, input.item)
    out.summary = `${nameOf(state, input.who)} investigates ${before.name}`
    const task = {
      technique: 'Intellego',
      form: 'Vim',
      tags: ['items', 'investigating'],
      specialities: ['investigating items', 'investigation'],
    } as const
    labSeason(context, out, input, `Investigate ${before.name}`, task, (who, lab) => {
      const line = out.line(who)
      warnIfLost(out, who, before)
      const botchDice = labBotchDice(context, who, [
        term('Stress die', 1),
        term('Foreign aura', auraBotchDice(state.covenant, magicIn(context.rules, who, state.covenant))),
      ]).value
      const found: string[] = []
      let device = before
      for (const secret of secretsOf(before, who.id)) {
        const label = `Investigation roll ${found.length + 1}`
        const rolled = roll(context, {
          purpose: `investigation${found.length + 1}`,
          label,
          kind: 'stress',
          botchDice,
          warn: (text) => out.warn(who, text),
          situation: { who },
        })
        if (!rolled) {
          line.details.push(`Stress die + ${lab.value}, not yet thrown`)
          break
        }
        const sum = afterBotches(
          total(label, [...rolled.die.terms, term(lab.label, lab.value)]),
          rolled.botches,
        )
        line.totals.push(sum)
        if (rolled.botches) out.warn(who, 'A botch: decide what is misread, or set off.')
        if (sum.value < secret.level) {
          line.details.push(`Roll ${found.length + 1} finds nothing`)
          break
        }
        found.push(secret.name)
        line.details.push(`Finds ${secret.name}`)
        device = secret.revealed(device)
      }
      if (!secretsOf(device, who.id).length) line.details.push('Nothing is left to find')
      if (!found.length) return
      putDevice(out, id, device)
      out.news.push(`${who.name} investigated ${device.name}, and found ${listed(found)}.`)
    })
  },
}
