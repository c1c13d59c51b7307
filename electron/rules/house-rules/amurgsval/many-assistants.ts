import { z } from 'zod'
import { type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, kindOf, onStage } from '#rules/engine/state'
import { adjusted, reckon, term, total } from '#rules/engine/total'
import { characteristic, scoreInUse } from '#rules/game/characters/scores'
import { traitTerms } from '#rules/game/characters/traits'
import { type LabHelp, usualHelp } from '#rules/game/laboratory/lab-season'
import { assistance, type LabTask, MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf } from '#rules/game/magic/arts'
import { totalIn } from '#rules/house-rules/example-total'
import type { Total } from '#shared/total'
import { signed } from '#shared/words'
import { houseRule } from '../house-rule'
import { account, mateOf, penaltyFor, seasonsTogether } from './lab-mates'

/** What an assistant gives, from the best. Each row begins at that result of the leader's roll. */
const ROWS = [
  { from: 0, gives: 'everything' },
  { from: -3, gives: 'all but creative specialities' },
  { from: -6, gives: 'Intelligence + Magic Theory' },
  { from: -9, gives: 'Intelligence + Magic Theory, less the penalty' },
  { from: -12, gives: 'Intelligence or Magic Theory' },
  { from: -Infinity, gives: 'nothing' },
]
const EASE_A_ROW = 6
/** What a plan takes the leader's die to be. */
const MIDDLING = 5

/** Those who invent together lead on the lower of Leadership and the better of Debate and Diplomacy. */
const leadership = ({ rules }: World, who: Character): Total => {
  const own = scoreInUse(rules, who, 'Leadership', ['lab work', 'laboratory'])
  const accord = Math.max(...['Debate', 'Diplomacy'].map((one) => scoreInUse(rules, who, one).value))
  const joint = rules.doing?.kind === 'inventTogether'
  return adjusted(
    own,
    joint ? [{ label: 'Joint leaders: Debate or Diplomacy', max: accord, tag: 'house rule' }] : [],
  )
}

const lead = (context: Context, out: Outcome, who: Character, helpers: readonly Character[]): number => {
  const thrown = roll(context, {
    purpose: 'leadership',
    label: 'Leading the assistants',
    kind: 'stress',
    situation: { who },
  })
  const terms = [
    ...(thrown?.die.terms ?? [term('A middling die, until it is thrown', MIDDLING)]),
    ...leadership(context, who).terms,
    ...characteristic(context, who, 'com').terms,
    ...helpers.map((helper) => penaltyFor(context.state, who, helper)),
  ]
  const sum = reckon(context.rules, 'labLeadership', total('Leading the assistants', terms), { who })
  out.line(who).totals.push(sum)
  return ROWS.findIndex(({ from }) => sum.value >= from)
}

/** The rows by which the leader's understanding of one assistant lifts them. */
const lift = (context: Context, out: Outcome, who: Character, helper: Character): number => {
  const label = `Winning ${helper.name} over`
  const thrown = roll(context, { purpose: `winning ${helper.id}`, label, kind: 'stress', situation: { who } })
  if (!thrown) return 0
  const sum = total(label, [
    ...thrown.die.terms,
    ...characteristic(context, who, 'int').terms,
    ...scoreInUse(context.rules, who, mateOf(who, helper).ability).terms,
  ])
  out.line(who).totals.push(sum)
  return Math.max(0, Math.min(2, Math.floor(sum.value / EASE_A_ROW)))
}

const helpAt = (context: Context, who: Character, helper: Character, task: LabTask, row: number): Total => {
  const { rules, state } = context
  const { aptitude, creative } = mateOf(who, helper)
  const usual = assistance(context, helper, task)
  const [intelligence = 0, theory = 0] = [
    characteristic(context, helper, 'int'),
    scoreInUse(rules, helper, MAGIC_THEORY),
  ].map(({ value }) => value)

  const all = total(
    usual.label,
    [...usual.terms, term('Aptitude', aptitude), term('Creative speciality', creative)].filter(
      ({ value }) => value,
    ),
  )
  const inventive = traitTerms(rules, 'labTotal', { who: helper, subjects: artsOf(task), tags: task.tags })
    .filter(({ id }) => id === 'inventive-genius')
    .reduce((sum, { add = 0 }) => sum + add, creative)
  const bare = intelligence + theory
  const given =
    [
      all.value,
      all.value - inventive,
      bare,
      bare + penaltyFor(state, who, helper).value,
      Math.max(intelligence, theory),
      0,
    ][row] ?? 0
  return total(all.label, [...all.terms, term(`Gives ${ROWS[row]?.gives}`, given - all.value, 'house rule')])
}

const labHelp: LabHelp = (context, out, present, task) => {
  const [who, ...helpers] = present
  if (helpers.length < 2) return usualHelp(context, out, present, task)
  const row = lead(context, out, who, helpers)
  out.line(who).details.push(`The assistants give ${ROWS[row]?.gives}`)
  return helpers.map((helper) =>
    helpAt(context, who, helper, task, row && Math.max(0, row - lift(context, out, who, helper))),
  )
}

export const manyAssistants = houseRule({
  id: 'many-assistants',
  title: 'Many hands in the laboratory',
  summary:
    'With two or more assistants the leader rolls Leadership + Communication, less 1 for an apprentice or nine seasons together, 2 for a friend of three seasons, and 3 for anyone else. From 0 the assistants add everything; from −3, all but creative specialities; from −6, Intelligence + Magic Theory; from −9, that less their own penalty; from −12, only one of the two. Intelligence + Folk Ken of 6 lifts one assistant a row, and of 12 two. Joint leaders use the lower of Leadership and Debate or Diplomacy.',
  ours: 'The dice are stress dice that cannot botch. From −12 the higher of the two counts, and below that nothing. Seasons together are counted from the journal while the rule is in force. Earlier ones, friendship, distrust and an assistant’s specialities are entered from the House rules menu on the leader’s sheet.',
  settings: z.object({}),
  example: {
    of: 'Three strangers, each with Magic Theory 3 and Inventive Genius, help a leader with Leadership 1 who throws a 2',
    shows(sandbox) {
      sandbox.magus('Ilse', { scores: { Leadership: 1 } })
      const assistants = ['Orm', 'Runa', 'Veit'].map(
        (name) => sandbox.magus(name, { scores: { [MAGIC_THEORY]: 3 }, traits: ['Inventive Genius'] }).id,
      )
      const spell = { name: 'Cold Lamp', technique: 'Creo', form: 'Ignem', level: 10 } as const
      return totalIn(
        sandbox.preview({ kind: 'invent', who: 'Ilse', spell, assistants }, { leadership: [2] }).account,
        'Lab Total',
      )
    },
  },
  workings: () => ({
    labHelp,
    adopted({ state, season }, out) {
      if (onStage(state).some((who) => kindOf(who) === 'magus' && who.since < season))
        out.warn(
          null,
          'Seasons of work together are counted from now. Enter earlier ones from the House rules menu on each leader’s sheet.',
        )
    },
    after(input, _context, out) {
      if (!('assistants' in input)) return
      for (const id of new Set([...input.assistants, ...('partners' in input ? input.partners : [])]))
        if (id !== input.who) out.tally(account(input.who, id), 1)
    },
    blocks: ({ state }, who) => [
      {
        title: 'Assistants',
        headings: ['Assistant', 'Seasons together', 'Penalty'],
        rows: [...state.characters.values()]
          .filter(
            (helper) =>
              kindOf(who) === 'magus' && (who.labMates.has(helper.id) || seasonsTogether(state, who, helper)),
          )
          .map((helper) => [
            helper.name,
            `${seasonsTogether(state, who, helper)}`,
            signed(penaltyFor(state, who, helper).value),
          ]),
      },
    ],
  }),
})
