import { afterBotches, type Context, mustRoll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, onStage } from '#rules/engine/state'
import { reckon, STAND_IN, term, total } from '#rules/engine/total'
import { die } from '#rules/game/characters/events'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { hasMark, marked } from '#rules/game/characters/traits'
import { inflict } from '#rules/game/combat/wounds'
import { ritualOf, ritualVis } from '#rules/game/enchanting/ritual'
import { rowFor } from '#rules/game/tables'
import { warp } from '#rules/game/warping/points'
import type { CrisisReport } from '#shared/entry'
import type { Aging } from '#shared/events'
import { yearOf } from '#shared/season'
import type { Term, Total } from '#shared/total'
import { counted } from '#shared/words'

/** The patient as the year's Aging Points have left them. */
interface Patient {
  age: number
  decrepitude: number
  stamina: number
  ritual: boolean
  /** Whether the year's roll ends the ritual. */
  spends: boolean
}

/** A spell of the sixth magnitude warps. */
const WARPING_LEVEL = 30

/** Those who know Medicine, the best first. */
export const doctors = ({ state, rules }: World): { id: string; name: string; medicine: number }[] =>
  onStage(state)
    .map((who) => ({ id: who.id, name: who.name, medicine: scoreInUse(rules, who, 'Medicine').value }))
    .filter(({ medicine }) => medicine > 0)
    .sort((a, b) => b.medicine - a.medicine)

/** A doctor who makes the roll adds Medicine to the patient's; one who botches takes 3 from it. */
const attend = (context: Context, out: Outcome, doctor: Character): { roll: Total; help: Term } => {
  const medicine = scoreInUse(context.rules, doctor, 'Medicine')
  const { die, botches } = mustRoll(context, {
    purpose: 'doctor',
    label: 'Doctor’s die',
    kind: 'stress',
    botchDice: 1,
    warn: (text) => out.warn(doctor, text),
    situation: { who: doctor },
  })
  const roll = afterBotches(
    total(`${doctor.name}’s care`, [
      ...die.terms,
      ...characteristic(context, doctor, 'int').terms,
      ...medicine.terms,
    ]),
    botches,
  )
  if (botches) return { roll, help: term(`${doctor.name} botches`, -3) }
  const helps = roll.value >= context.rules.tables.doctorEaseFactor
  return {
    roll,
    help: term(
      helps ? `${doctor.name}’s Medicine` : `${doctor.name} cannot help`,
      helps ? medicine.value : 0,
    ),
  }
}

export const spendRitual = ({ rules, season }: World, out: Outcome, who: Character, age: number): void => {
  const spent = ritualOf(who)
  const pawns = ritualVis(rules, who, age, spent?.extra).value
  const doubt = rules.borrowed.includes('longevityVis') ? ` (${STAND_IN})` : ''
  if (spent) out.hold(who, { list: 'ritual', key: 'longevity', value: spent })
  out.set(who, { longevity: 0, ritualSpentIn: yearOf(season) })
  out.warn(
    who,
    `${who.name}’s ${rules.notation.ritual} (bonus ${who.facts.longevity}) is spent. To perform it again takes ${counted(pawns, 'pawn')}${doubt}.`,
  )
}

export const crisis = (
  input: Aging,
  context: Context,
  out: Outcome,
  who: Character,
  patient: Patient,
): CrisisReport => {
  const { state, rules } = context
  const line = out.line(who)
  const { die: thrown } = mustRoll(context, {
    purpose: 'crisis',
    label: 'Crisis die',
    kind: 'simple',
    situation: { who, tags: ['crisis'] },
  })
  const terms = [
    ...thrown.terms,
    term(`Age ${patient.age}`, Math.ceil(patient.age / 10)),
    term('Decrepitude', patient.decrepitude),
  ]
  const sum = reckon(rules, 'crisisTotal', total('Crisis Total', terms), { who })
  const { name, easeFactor, cureLevel } = rowFor(rules.tables.crises, sum.value)
  const report: CrisisReport = {
    total: sum,
    name,
    easeFactor,
    cureLevel,
    doctor: null,
    survival: null,
    survives: true,
    verdict: hasMark(rules, who, 'unaging') ? 'suffers no ill effect' : 'recovers',
  }
  if (patient.ritual) {
    report.verdict = `lives, and the ${rules.notation.ritual} ${patient.spends ? 'is spent' : 'holds'}`
    if (patient.spends) spendRitual(context, out, who, patient.age)
  } else if (cureLevel !== null && (input.cure ?? 0) >= cureLevel) {
    report.verdict = 'is cured by magic'
    if ((input.cure ?? 0) >= WARPING_LEVEL) warp(context, out, who, 1, 'Magic', 'spell')
  } else if (cureLevel !== null) {
    if (input.cure) out.warn(who, `A ${name} needs Creo Corpus of level ${cureLevel}.`)
    if (easeFactor !== null) {
      const care = input.doctor ? attend(context, out, characterIn(state, input.doctor)) : undefined
      const { die: own, botches } = mustRoll(context, {
        purpose: 'survival',
        label: 'Survival die',
        kind: 'stress',
        botchDice: 1,
        warn: (text) => out.warn(who, text),
        situation: { who },
      })
      const base = total('Survival', [
        ...own.terms,
        term('Stamina', patient.stamina),
        ...(care ? [care.help] : []),
      ])
      report.doctor = care?.roll ?? null
      report.survival = afterBotches(reckon(rules, 'crisisSurvival', base, { who }), botches)
    }
    report.survives = easeFactor !== null && (report.survival?.value ?? 0) >= easeFactor
    report.verdict = report.survives ? 'lives, and needs the rest of the season to recover' : 'dies'
  }
  if (input.survives !== null && input.survives !== report.survives) {
    report.survives = input.survives
    report.verdict = `${input.survives ? 'lives' : 'dies'}, by your ruling`
  }
  line.totals.push(sum, ...[report.doctor, report.survival].filter((one) => one !== null))
  line.details.push(`Crisis: ${name}; ${report.verdict}`)
  if (!report.survives) die(context, out, who, cureLevel === null ? 'an aging crisis' : `a ${name}`)
  else {
    out.news.push(
      `${who.name} came through a crisis: ${name}${patient.spends ? `, which spent the ${rules.notation.ritual}` : ''}.`,
    )
    for (const flaw of marked(rules, who, 'leper')) inflict(context, out, who, 'heavy', flaw.name)
  }
  return report
}
