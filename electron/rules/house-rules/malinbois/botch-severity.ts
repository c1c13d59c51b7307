import { z } from 'zod'
import { type Context, roll, Unthrown } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { characterIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { BLOWS, guidedRoll, rollExtra } from '#rules/game/casting/guided'
import { botchName } from '#rules/game/casting/roller'
import { scoreInUse } from '#rules/game/characters/scores'
import { inflict } from '#rules/game/combat/wounds'
import { flag, pick, whole } from '#shared/fields'
import type { Severity } from '#shared/topics/combat'
import { capitalised, plain } from '#shared/words'
import { isSupernatural, subjectNamed } from '../../catalogue/abilities'
import { houseRule } from '../house-rule'

const TITLE = 'Botch severity'

/** Each row with its least severity, and the 5th edition's wound that stands in for its harm. */
const OUTCOMES: readonly (readonly [number, string, (Severity | 'fatal')?])[] = [
  [71, 'lethal, and it harms allies too', 'fatal'],
  [41, 'lethal', 'fatal'],
  [33, 'potentially lethal', 'incapacitating'],
  [16, 'a major wound', 'heavy'],
  [5, 'a minor wound, or trouble for 1 to 10 hours', 'light'],
  [2, 'trouble for one round'],
]

const wound = flag('Put the botch’s wound on the sheet', { hint: 'A lethal one is a death' }).optional()

const Botcher = z.object({
  who: pick('person', 'Who').optional(),
  ability: pick('ability', 'Ability').optional(),
  wound,
})

/** Rolls for it, and answers with the verdict. */
const severityOf = (
  context: Context,
  out: Outcome,
  input: z.infer<typeof Botcher>,
  magnitude: number,
): string => {
  const who = input.who ? characterIn(context.state, input.who) : undefined
  const dice = Array.from({ length: (magnitude * (magnitude + 1)) / 2 }, (_, place) =>
    roll(context, { purpose: `severity.${place + 1}`, label: `Severity die ${place + 1}`, kind: 'stress' }),
  )
  if (dice.includes(null)) throw new Unthrown('The severity dice have not been thrown.')
  const skill =
    who && input.ability
      ? scoreInUse(context.rules, who, subjectNamed(input.ability, who.xp.keys()))
      : undefined
  const severity = total(TITLE, [
    ...dice.flatMap((one) => one?.die.terms ?? []),
    ...(skill?.value ? [term(skill.label, -skill.value, 'house rule')] : []),
  ])
  out.line(who ?? null, TITLE).totals.unshift(severity)
  const [, outcome = 'nothing further', harm] = OUTCOMES.find(([least]) => severity.value >= least) ?? []
  if (who && harm && input.wound) inflict(context, out, who, harm, botchName(magnitude))
  return `severity ${plain(severity.value)}, ${outcome}`
}

const afterBotch = rollExtra({
  to: ['ability', BLOWS],
  schema: z.object({ wound }),
  after(values, context, out, { botches }) {
    const input = Botcher.parse(values)
    if (botches && !isSupernatural(subjectNamed(input.ability ?? '')))
      out.summary += `; ${severityOf(context, out, input, botches)}`
  },
})

const alone = guidedRoll({
  id: 'botchSeverity',
  title: TITLE,
  summary: 'How bad a mundane botch is, for one that was rolled at the table.',
  schema: Botcher.extend({ magnitude: whole('Magnitude of the botch', 1, 10).default(1) }),
  resolve(input, context, out) {
    out.summary = `${capitalised(botchName(input.magnitude))}: ${severityOf(context, out, input, input.magnitude)}`
  },
})

export const botchSeverity = houseRule({
  id: 'botch-severity',
  title: TITLE,
  summary:
    'A botch that is not magical throws 1 stress die if single, 3 if double, 6 if triple, and so on. Their sum less the Ability says how bad it is: from 2, a lost round; from 5, a minor wound or some hours of trouble; from 16, a major wound; from 33, perhaps death; from 41, death; from 71, harm to allies too.',
  ours: 'These dice do not botch, and a 0 counts 0. The table has no row below 2, so nothing further happens there. A tick puts the wound on the sheet, where the 5th edition’s stand in: Light for a minor one, Heavy for a major, then Incapacitating, then death.',
  settings: z.object({}),
  example: {
    of: 'A double botch with Climb 5, and then dice of 7, 9 and a doubled 4',
    shows(sandbox) {
      sandbox.add('Hamo', { scores: { Climb: 5 } })
      const dice = {
        roll: [0],
        'roll.botch': [0, 0],
        'severity.1': [7],
        'severity.2': [9],
        'severity.3': [1, 4],
      }
      const values = { who: 'Hamo', ability: 'Climb', botchDice: 2 }
      return sandbox.preview({ kind: 'roll', roll: 'ability', values }, dice).account.summary
    },
  },
  workings: () => ({ rolls: [alone], rollExtras: [afterBotch] }),
})
