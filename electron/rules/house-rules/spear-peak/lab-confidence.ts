import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Adjustment } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { EventRule } from '#rules/engine/rule'
import { type Character, characterIn, count } from '#rules/engine/state'
import { abilityRoll } from '#rules/game/casting/ability-roll'
import { guidedRoll } from '#rules/game/casting/guided'
import { totalIn } from '#rules/house-rules/example-total'
import type { Input } from '#shared/entry'
import { pick, whole } from '#shared/fields'
import { counted } from '#shared/words'
import { OLD_TABLES } from '../../editions/tables'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'

export const LAB_CONFIDENCE = 'spear-peak.lab-confidence'
const TITLE = 'Confidence in the laboratory'

/** How many points an entry took is known only once its botch dice are counted. */
const INVESTED = new WeakMap<Input, { who: Character; points: number }>()

const offeredBy = (who: Character, doing: Input): number => {
  const typed = doing.kind === 'roll' ? Number(doing.values.invested ?? 0) : undefined
  return Math.min(typed ?? who.labConfidence.get('points') ?? 0, who.facts.confidence ?? 0)
}

const investing = (who: Character, doing: Input): Adjustment => ({
  label: 'Confidence invested',
  becomes(dice) {
    const points = Math.min(offeredBy(who, doing), Math.max(0, dice - 1))
    if (points > (INVESTED.get(doing)?.points ?? 0)) INVESTED.set(doing, { who, points })
    return dice - points
  },
})

const settle = (input: Input, { dice }: Context, out: Outcome): void => {
  const { who, points = 0 } = INVESTED.get(input) ?? {}
  INVESTED.delete(input)
  if (!who) return
  const { details } = out.line(who)
  details.push(`${points} Confidence invested, for ${counted(points, 'botch die', 'botch dice')} fewer`)
  const zeroes = dice.rolls.flatMap(({ kind, faces }) =>
    kind === 'botch' ? faces.filter((face) => !face) : [],
  )
  const lost = Math.min(points, zeroes.length)
  if (!lost) return
  const { confidence = 0 } = who.facts
  out.set(who, { confidence: confidence - lost })
  out.count(who, 'confidence', -Math.min(lost, count(who, 'confidence')))
  details.push(`${lost} Confidence lost for good · ${confidence} → ${confidence - lost}`)
}

const labRoll = guidedRoll({
  id: 'laboratory',
  title: 'Laboratory roll',
  summary: 'A stress roll in the laboratory, where Confidence buys off botch dice.',
  schema: z.object({
    who: pick('person', 'Who'),
    botchDice: whole('Botch dice', 1, 50).default(1),
    invested: whole('Confidence offered', 0, 20).default(0),
    ability: pick('ability', 'Ability', { hint: 'With Intelligence. Blank for the bare die' }).optional(),
    easeFactor: whole('Ease Factor', -50, 200).optional(),
  }),
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const { confidence = 0 } = who.facts
    if (input.invested > confidence) out.warn(who, `${who.name} has Confidence ${confidence}.`)
    const characteristic = input.ability ? 'int' : undefined
    const values = abilityRoll.schema.parse({ ...input, characteristic, about: 'laboratory' })
    return abilityRoll.resolve(values, context, out)
  },
})

export const offerConfidence: EventRule<'labConfidence'> = ({ who: id, points }, { state }, out) => {
  requireRule(state, LAB_CONFIDENCE, TITLE)
  const who = characterIn(state, id)
  const { confidence = 0 } = who.facts
  if (points > confidence) out.warn(who, `${who.name} has Confidence ${confidence}.`)
  out.summary = `${who.name} offers ${points || 'no'} Confidence in the laboratory`
  out.line(who, `Offers ${points || 'no'} Confidence in the laboratory`)
  out.hold(who, { list: 'labConfidence', key: 'points', value: points || null })
}

export const labConfidence = houseRule({
  id: 'lab-confidence',
  title: TITLE,
  summary:
    'In the laboratory, each point of Confidence invested takes away one botch die beyond the first. Each botch then costs a point, up to the number invested. Elsewhere Confidence buys a reroll as in the 3rd edition, and is lost if that fails.',
  ours: 'Study from vis counts as laboratory work. For seasons, the offer is set on the sheet and stands until it is changed. A point that is lost is lost for good.',
  settings: z.object({}),
  notIn: { 5: 'Confidence is spent point by point there, and has no reroll.' },
  example: {
    of: 'An experiment in an aura of 3, with 2 Confidence offered',
    shows(sandbox, on) {
      sandbox.magus('Maga', { confidence: 3 })
      if (on) sandbox.play({ kind: 'labConfidence', who: 'Maga', points: 2 })
      const spell = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 5 } as const
      return totalIn(
        sandbox.preview({ kind: 'invent', who: 'Maga', spell, experiment: true }).account,
        'Botch dice',
      )
    },
  },
  workings: () => ({
    tables: { oldConfidence: OLD_TABLES.oldConfidence },
    adjust: {
      botchDice: ({ who, doing, tags }) =>
        who && doing && tags?.includes('laboratory') ? [investing(who, doing)] : [],
    },
    after: settle,
    rolls: [labRoll],
    blocks: (_, { labConfidence }) => [
      { title: TITLE, rows: [...labConfidence.values()].map((points) => ['Points offered', `${points}`]) },
    ],
  }),
})
