import { formatArts } from '#shared/arts'
import { EXPIRIES, FREQUENCIES, type Instilled, type Power } from '#shared/enchantments'
import type { Total } from '#shared/total'
import { folded } from '#shared/words'
import { stepped } from '#rules/game/laboratory/design'
import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { nonZero, reckon, term, total } from '#rules/engine/total'
import { FREQUENCY_LEVELS, MODIFICATIONS, STEPS_TO_SUN } from './tables'

const modificationsOf = (power: Power): (typeof MODIFICATIONS)[number][] =>
  MODIFICATIONS.filter(({ key }) => power[key] && !(key === 'environmental' && power.uses === 'constant'))

/** The level that counts in the laboratory. Warping and dispelling go by the effect's own. */
export const modifiedLevel = (rules: Ruleset, power: Power, who?: Character): Total => {
  const { spell, uses, penetration = 0 } = power
  const steps = uses === 'constant' ? (STEPS_TO_SUN[folded(spell.duration ?? '').slice(0, 3)] ?? 0) : 0
  const terms = [
    term('Effect level', spell.level),
    term('Duration raised to Sun', steps && stepped(spell.level, steps) - spell.level),
    term(FREQUENCIES[uses], FREQUENCY_LEVELS[uses]),
    term(`Penetration ${penetration}`, Math.ceil(penetration / 2)),
    ...modificationsOf(power).map(({ label, levels }) => term(label, levels)),
  ]
  return reckon(rules, 'effectLevel', total(`Modified level of ${spell.name}`, nonZero(terms)), { who })
}

export const effectVis = (rules: Ruleset, level: number, who?: Character): Total =>
  reckon(rules, 'effectVis', total('Pawns of vis', [term(`Level ${level} ÷ 10`, Math.ceil(level / 10))]), {
    who,
  })

/** An effect as a device or a bond keeps it. */
export const instilled = (rules: Ruleset, power: Power, who?: Character): Instilled => {
  const level = modifiedLevel(rules, power, who).value
  const bought = total('Penetration', [term('Bought', power.penetration ?? 0)])
  const reach = reckon(rules, 'effectPenetration', bought, { who }).value
  return {
    ...power,
    level,
    pawns: effectVis(rules, level, who).value,
    ...(who && { by: who.id }),
    ...(reach !== bought.value && { reach }),
  }
}

/** The effects with what an experiment or a warped laboratory has done to them. */
export const withQuirks = (powers: readonly Instilled[], quirks: readonly string[]): Instilled[] =>
  powers.map((power) => {
    const notes = [power.spell.notes, ...quirks].filter(Boolean).join('; ').slice(0, 200)
    return notes ? { ...power, spell: { ...power.spell, notes } } : power
  })

export const namePower = ({ spell, level }: Instilled): string =>
  `${spell.name} (${formatArts(spell)} ${level})`

/** "24 a day, Penetration 4, fast trigger". Charges take the place of uses a day. */
export const powerTerms = (power: Instilled, charged = false): string =>
  [
    !charged && FREQUENCIES[power.uses],
    `Penetration ${power.reach ?? power.penetration ?? 0}`,
    ...modificationsOf(power).map(({ label }) => label.toLowerCase()),
    power.expiry !== 'never' && `lasts ${EXPIRIES[power.expiry]} from first use`,
    power.trigger && `trigger: ${power.trigger}`,
    power.spell.notes,
  ]
    .filter(Boolean)
    .join(', ')
