import type { LabWork } from '#shared/activity-parts'
import { formatArts } from '#shared/arts'
import type { Term, Total } from '#shared/total'
import { counted, signed } from '#shared/words'
import { expose } from './learning'
import { artsOf, artTerms, auraTerm, type Working } from './magic'
import type { Adjustment } from './modifier'
import type { Outcome } from './outcome'
import type { Context, Moment } from './ruleset'
import { artsOpened, characteristic, isGifted, score, scoreInUse } from './scores'
import { type Character, characterIn } from './state'
import { bonusOf, reckon, term, total } from './total'
import { adjustmentsFrom } from './traits'

export const MAGIC_THEORY = 'Magic Theory'

export interface LabTask extends Working {
  /** The kind of work, such as `inventing` or `labText`. */
  tags?: readonly string[]
  /** The Magic Theory specialities that help with it, besides its Arts. */
  specialities?: readonly string[]
  /** Bonuses of the task itself, such as a similar spell. */
  terms?: readonly Term[]
  adjustments?: readonly Adjustment[]
}

/** Ten days can be made up. Past twenty there is no lab work at all, which is null. */
export const absencePenalty = (days = 0): number | null =>
  days > 20 ? null : days > 10 ? 10 + 2 * (days - 10) : 0

const theory = (moment: Moment, who: Character, task: LabTask): Term[] => [
  ...characteristic(moment, who, 'int').terms,
  ...scoreInUse(moment.rules, who, MAGIC_THEORY, [task.technique, task.form, ...(task.specialities ?? [])])
    .terms,
]

/** Intelligence and Magic Theory, with the assistant's own bonuses to such work. It can be negative. */
export const assistance = (moment: Moment, helper: Character, task: LabTask): Total =>
  total(`${helper.name}’s help`, [
    ...theory(moment, helper, task),
    ...adjustmentsFrom('labTotal', { who: helper, subjects: artsOf(task), tags: task.tags }).flatMap(
      ({ label, add }) => (add ? [term(label, add)] : []),
    ),
  ])

export const labTotal = (moment: Moment, who: Character, task: LabTask): Total =>
  reckon(
    moment.rules,
    'labTotal',
    total(`${formatArts(task)} Lab Total`, [
      ...artTerms(moment.rules, who, task),
      ...theory(moment, who, task),
      auraTerm(moment.state.covenant),
      ...(task.terms ?? []),
    ]),
    { who, subjects: artsOf(task), tags: task.tags },
    task.adjustments,
  )

/**
 * What every season in the laboratory has: assistants, days lost, and exposure for all. `work` gets
 * the Lab Total, unless too many days were lost for any work to be done.
 */
export const labSeason = (
  context: Context,
  out: Outcome,
  input: LabWork,
  title: string,
  task: LabTask,
  work: (who: Character, lab: Total) => void,
): void => {
  const { state, rules } = context
  const who = characterIn(state, input.who)
  const line = out.line(who, title)
  const helpers = [...new Set(input.assistants)]
    .filter((id) => id !== who.id)
    .map((id) => characterIn(state, id))
  if (!artsOpened(who)) out.warn(who, `${who.name}’s Arts have not been opened.`)
  const allowed = Math.max(1, scoreInUse(rules, who, 'Leadership').value)
  if (helpers.length > allowed) out.warn(who, `${who.name} can direct ${counted(allowed, 'assistant')}.`)
  const help = helpers.map((helper) => {
    const given = assistance(context, helper, task)
    const own = out.line(helper, `Assist ${who.name}`)
    own.details.push(`Lab Total ${signed(given.value)}`)
    own.totals.push(given)
    if (!isGifted(helper) || score(rules, helper, MAGIC_THEORY) < 1)
      out.warn(helper, 'An assistant needs The Gift and Magic Theory 1.')
    expose(context, out, helper, [MAGIC_THEORY])
    return term(given.label, given.value)
  })
  const penalty = absencePenalty(input.daysLost)
  if (penalty === null) {
    line.details.push('No work done')
    out.warn(who, 'With more than twenty days lost, no lab work is possible.')
  } else {
    const lab = labTotal(context, who, {
      ...task,
      terms: [...(task.terms ?? []), ...help],
      adjustments: [
        ...(task.adjustments ?? []),
        { label: `${input.daysLost} days lost`, add: -penalty },
        ...bonusOf(input),
      ],
    })
    line.totals.push(lab)
    work(who, lab)
  }
  expose(context, out, who, input.exposure?.length ? input.exposure : [MAGIC_THEORY], { xp: input.xp })
}
