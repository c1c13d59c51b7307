import type { LabWork } from '#shared/activity-parts'
import { formatArts, parseArts } from '#shared/arts'
import type { Term, Total } from '#shared/total'
import { counted, signed } from '#shared/words'
import { tagsIn } from './casting/aura'
import { familiarOf } from './enchanting/cords'
import { noteSeason } from './apprentices/record'
import { barredWork } from './laboratory/bonuses'
import { experiment, type Findings, NOTHING, spoiled } from './laboratory/experiment'
import { accident, labBotchDice, warpedWork } from './laboratory/hazards'
import { keepHours } from './laboratory/hours'
import { noteTrial } from './laboratory/research'
import { keptInShorthand } from './laboratory/shorthand'
import { expose } from './learning'
import { artsOf, artTerms, covenantAura, type Working } from './magic'
import type { Adjustment } from './modifier'
import type { Outcome } from './outcome'
import type { Context, Moment } from './ruleset'
import { artsOpened, characteristic, isGifted, score, scoreInUse } from './scores'
import { type Character, characterIn } from './state'
import { adjusted, bonusOf, reckon, term, total } from './total'
import { adjustmentsFrom, taken } from './traits'

export const MAGIC_THEORY = 'Magic Theory'

export interface LabTask extends Working {
  /** The level of the effect being made, by which original research counts it. */
  level?: number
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
      ...covenantAura(moment, { who, subjects: artsOf(task), tags: task.tags }),
      ...(task.terms ?? []),
    ]),
    { who, subjects: artsOf(task), tags: task.tags },
    task.adjustments,
  )

/** The exposure of a season in the laboratory. */
export const labExposure = (
  context: Context,
  out: Outcome,
  who: Character,
  { exposure, xp }: Pick<LabWork, 'exposure' | 'xp'>,
): void => expose(context, out, who, exposure?.length ? exposure : [MAGIC_THEORY], { xp })

/** Only one Potent Magic applies to any one piece of work. */
const potency = (who: Character): Term[] =>
  taken(who, 'Potent Magic')
    .map(({ name, size }) => term(name, size === 'major' ? 6 : 3))
    .sort((a, b) => b.value - a.value)
    .slice(0, 1)

/** The sheet names the pairs, as in "Incompatible Arts (InHe, InAn)". */
const incompatible = (who: Character, task: LabTask): string[] =>
  taken(who, 'Incompatible Arts')
    .flatMap(({ choice = '' }) => choice.split(/[,;&/]| and /))
    .flatMap((pair) => parseArts(pair) ?? [])
    .filter(({ technique, form }) => [technique, form].every((art) => artsOf(task).includes(art)))
    .map((pair) => `${who.name} cannot use ${pair.technique} with ${pair.form}.`)

/** What each assistant adds, in their order. The first of those present leads. */
export type LabHelp = (
  context: Context,
  out: Outcome,
  present: readonly [Character, ...Character[]],
  task: LabTask,
) => Total[]

export const usualHelp: LabHelp = (context, out, [who, ...helpers], task) => {
  const { rules } = context
  const leadership = scoreInUse(rules, who, 'Leadership', ['lab work', 'laboratory']).value
  // A familiar that helps takes one of the places, but there is always room for one assistant besides.
  const familiar = familiarOf(who)?.helps
  const allowed = Math.max(1, leadership - (familiar ? 1 : 0))
  if (helpers.length > allowed)
    out.warn(
      who,
      `${who.name} can direct ${counted(allowed, 'assistant')}${familiar ? ' besides the familiar' : ''}.`,
    )
  return helpers.map((helper) => assistance(context, helper, task))
}

const helpFrom = (
  context: Context,
  out: Outcome,
  present: readonly [Character, ...Character[]],
  task: LabTask,
  daysLost = 0,
): Term[] => {
  const { rules } = context
  const [who, ...helpers] = present
  const direct = rules.variants.findLast(({ labHelp }) => labHelp)?.labHelp ?? usualHelp
  const offered = direct(context, out, present, task)
  return helpers.map((helper, place) => {
    // An assistant's absence cancels the help, and never goes on to lower the total.
    const given = adjusted(offered[place] as Total, [
      { label: `${daysLost} days lost`, add: -10 * Math.max(0, daysLost - 10), notBelow: 0 },
    ])
    const own = out.line(helper, `Assist ${who.name}`)
    own.details.push(`Lab Total ${signed(given.value)}`)
    own.totals.push(given)
    if (!isGifted(helper) || score(rules, helper, MAGIC_THEORY) < 1)
      out.warn(helper, 'An assistant needs The Gift and Magic Theory 1.')
    expose(context, out, helper, [MAGIC_THEORY])
    noteSeason(context, out, who, helper, false)
    return term(given.label, given.value)
  })
}

/**
 * What every season in the laboratory has: assistants, days lost, unusual hours, experiment, the
 * hazards of the room, and exposure for all. `work` gets the Lab Total and the quirks that its
 * product takes on, unless too many days were lost for any work to be done. If the season is
 * wasted, all that `work` did is taken back, save the vis that it spent.
 */
export const labSeason = (
  context: Context,
  out: Outcome,
  input: LabWork,
  title: string,
  given: LabTask,
  work: (who: Character, lab: Total, quirks: readonly string[]) => void,
): void => {
  const { state } = context
  const who = characterIn(state, input.who)
  const line = out.line(who, title)
  const helpers = [...new Set(input.assistants)]
    .filter((id) => id !== who.id)
    .map((id) => characterIn(state, id))
  const present = [who, ...helpers] as const
  const experimenting = Boolean(input.experiment || input.risk || input.research)
  const task = {
    ...given,
    tags: [
      ...(given.tags ?? []),
      ...tagsIn(input.about),
      ...(experimenting ? ['experimenting'] : []),
      ...(input.cycle ? [`${input.cycle}Cycle`] : []),
    ],
    specialities: [
      ...(given.specialities ?? []),
      ...(experimenting ? ['experimenting', 'experimentation'] : []),
    ],
  }
  if (!artsOpened(who) && !context.rules.variants.some(({ withoutArts }) => withoutArts))
    out.warn(who, `${who.name}’s Arts have not been opened.`)
  for (const text of [...incompatible(who, task), ...barredWork(state, who, task.tags)]) out.warn(who, text)
  const help = helpFrom(context, out, present, task, input.helpLost)
  const penalty = absencePenalty(input.daysLost)
  if (penalty === null) {
    line.details.push('No work done')
    out.warn(who, 'With more than twenty days lost, no lab work is possible.')
    return labExposure(context, out, who, input)
  }
  const hours = keepHours(context, out, who, input.hours)
  const found: Findings = experimenting
    ? experiment(context, out, present, task, input, hours.botchDice)
    : NOTHING
  const zeroes =
    found.zeroes || accident(context, out, present, labBotchDice(context, who, hours.botchDice).value)
  const lab = labTotal(context, who, {
    ...task,
    terms: [
      ...(task.terms ?? []),
      ...(input.potent ? potency(who) : []),
      ...help,
      ...hours.terms,
      ...found.terms,
    ],
    adjustments: [
      ...(task.adjustments ?? []),
      { label: `${input.daysLost} days lost`, add: -penalty },
      ...bonusOf(input),
    ],
  })
  line.totals.unshift(lab)
  if (found.wasted || zeroes) spoiled(out, who, zeroes >= 2, () => work(who, lab, []))
  else {
    const quirks = [...found.quirks, ...warpedWork(context, out, who)]
    keptInShorthand(out, helpers, () => work(who, lab, quirks))
  }
  if (input.research)
    noteTrial(context, out, who, input.research, {
      ...task,
      effect: title,
      risk: input.risk ?? 0,
      discovered: found.discovered && !zeroes,
    })
  labExposure(context, out, who, input)
}
