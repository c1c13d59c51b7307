import { sizeIn } from '#rules/catalogue/trait-reader'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn, isFamiliar } from '#rules/engine/state'
import { adjusted, bonusOf, term, total } from '#rules/engine/total'
import { keptInShorthand } from '#rules/game/books/shorthand'
import { bondOf } from '#rules/game/characters/familiar'
import { othersWith } from '#rules/game/characters/roster'
import { artsOpened, isGifted, score, scoreInUse } from '#rules/game/characters/scores'
import { taken } from '#rules/game/characters/traits'
import { fatigueTerms, WOUND_PENALTIES, woundName } from '#rules/game/combat/wounds'
import { tagsIn } from '#rules/game/magic/about'
import { incompatibleArts } from '#rules/game/magic/arts'
import { expose } from '#rules/game/study/learning'
import type { BodilyVis, LabWork } from '#shared/activity-parts'
import type { Term, Total } from '#shared/total'
import { counted, signed } from '#shared/words'
import { barredWork } from './bonuses'
import { experiment, type ExperimentResult, NO_EXPERIMENT, spoilWork } from './experiment'
import { accident, labBotchDice, warpedWork } from './hazards'
import { labHoroscope } from './horoscopes'
import { keepHours } from './hours'
import {
  assistance,
  helpingFamiliar,
  isLabSeasonLost,
  labDaysLost,
  type LabTask,
  labTotal,
  MAGIC_THEORY,
} from './lab-total'
import { noteTrial } from './research'

declare module '#rules/engine/ruleset' {
  interface Variant {
    /** Its own way of directing assistants, in place of `usualHelp`. */
    labHelp?: LabHelp
    /** Laboratory work needs no Hermetic Arts, and its total goes by this name. */
    withoutArts?: { labTotal: string }
  }
}

/** The exposure of a season in the laboratory. */
export const labExposure = (
  context: Context,
  out: Outcome,
  who: Character,
  { exposure, xp }: Pick<LabWork, 'exposure' | 'xp'>,
): void => expose(context, out, who, exposure?.length ? exposure : [MAGIC_THEORY], { xp })

/** Only one Potent Magic applies to any one piece of work. */
const potency = (rules: Ruleset, who: Character): Term[] =>
  taken(rules, who, 'potent-magic')
    .map(({ name, size }) => term(name, (size ?? sizeIn(name)) === 'major' ? 6 : 3))
    .sort((a, b) => b.value - a.value)
    .slice(0, 1)

/** The Fatigue or the wound that pays for a work's vis hinders it throughout. */
const bodilyToll = (rules: Ruleset, who: Character, { fatigueForVis, woundForVis }: BodilyVis): Term[] => [
  ...(fatigueForVis ? fatigueTerms(rules, who, fatigueForVis) : []),
  ...(woundForVis ? [term(woundName(woundForVis), WOUND_PENALTIES[woundForVis])] : []),
]

/** Terms that hang on the Experimentation Bonus, which is 0 without an experiment that comes off. */
export type TrialTerms = (bonus: number) => Term[]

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
  const others = helpers.filter(({ id }) => id !== bondOf(context.state, who)?.creature)
  const familiar = others.length < helpers.length || helpingFamiliar(context, who)
  const allowed = Math.max(1, leadership - (familiar ? 1 : 0))
  if (others.length > allowed)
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
): Term[] => {
  const { rules } = context
  const [who, ...helpers] = present
  const direct = rules.variants.findLast(({ labHelp }) => labHelp)?.labHelp ?? usualHelp
  const offered = direct(context, out, present, task)
  return helpers.map((helper, place) => {
    const daysLost = labDaysLost(context, helper)
    // An assistant's absence cancels the help, and never goes on to lower the total.
    const given = adjusted(offered[place] as Total, [
      { label: `${daysLost} days lost`, add: -10 * Math.max(0, daysLost - 10), notBelow: 0 },
    ])
    const own = out.line(helper, `Assist ${who.name}`)
    own.details.push(`Lab Total ${signed(given.value)}`)
    own.totals.push(given)
    if (!(isGifted(rules, helper) || isFamiliar(helper)) || score(rules, helper, MAGIC_THEORY) < 1)
      out.warn(helper, `An assistant needs ${isFamiliar(helper) ? '' : 'The Gift and '}Magic Theory 1.`)
    expose(context, out, helper, [MAGIC_THEORY])
    context.rules.procedures.noteSeason(context, out, who, helper, false)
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
  input: LabWork & BodilyVis,
  title: string,
  { trial, ...given }: LabTask & { trial?: TrialTerms },
  work: (who: Character, lab: Total, quirks: readonly string[]) => void,
): void => {
  const { state } = context
  const who = characterIn(state, input.who)
  const line = out.line(who, title)
  const helpers = othersWith(state, who, input.assistants)
  const present = [who, ...helpers] as const
  const experimenting = Boolean(input.experiment || input.risk || input.research)
  const task = {
    ...given,
    inPlaceOfTheory: input.inPlaceOfTheory,
    tags: [
      ...(given.tags ?? []),
      ...tagsIn(input.about),
      ...(experimenting ? ['experimenting'] : []),
      ...(input.hindered ? ['hindered'] : []),
      ...(input.cycle ? [`${input.cycle}Cycle`] : []),
    ],
    specialities: [
      ...(given.specialities ?? []),
      ...(experimenting ? ['experimenting', 'experimentation'] : []),
    ],
  }
  if (!artsOpened(who) && !context.rules.variants.some(({ withoutArts }) => withoutArts))
    out.warn(who, `${who.name}’s Arts have not been opened.`)
  for (const text of [
    ...incompatibleArts(context.rules, who, task).map(
      (pair) => `${who.name} cannot use ${pair.technique} with ${pair.form}.`,
    ),
    ...barredWork(context, who, task.tags),
  ])
    out.warn(who, text)
  const help = helpFrom(context, out, present, task)
  if (isLabSeasonLost(context, who)) {
    line.details.push('No work done')
    out.warn(who, 'With more than twenty days lost, no lab work is possible.')
    return labExposure(context, out, who, input)
  }
  const hours = keepHours(context, out, who, input.hours)
  const horoscope = labHoroscope(context, out, who, input.horoscope, task.tags)
  const found: ExperimentResult = experimenting
    ? experiment(context, out, present, task, input, hours.botchDice)
    : NO_EXPERIMENT
  const zeroes =
    found.zeroes || accident(context, out, present, labBotchDice(context, who, hours.botchDice).value)
  const lab = labTotal(context, who, {
    ...task,
    terms: [
      ...(task.terms ?? []),
      ...(input.potent ? potency(context.rules, who) : []),
      ...bodilyToll(context.rules, who, input),
      ...help,
      ...hours.terms,
      ...horoscope.terms,
      ...found.terms,
      ...(trial?.(zeroes ? 0 : total('', found.terms).value) ?? []),
    ],
    adjustments: [...(task.adjustments ?? []), ...bonusOf(input)],
  })
  line.totals.unshift({ id: 'labTotal', ...lab })
  if (found.wasted || horoscope.wasted || zeroes) spoilWork(out, who, zeroes >= 2, () => work(who, lab, []))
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
