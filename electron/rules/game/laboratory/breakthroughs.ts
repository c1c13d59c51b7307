import { afterBotches, type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import { bookIn, type Character, characterIn } from '#rules/engine/state'
import { bonusOf, reckon, term, total } from '#rules/engine/total'
import { addBooks } from '#rules/game/books/shelves'
import { artsOpened, characteristic, scoreInUse } from '#rules/game/characters/scores'
import { magnitude } from '#rules/game/magic/arts'
import { warp } from '#rules/game/warping/points'
import type { ActivityOf } from '#shared/activities'
import type { Trial } from '#shared/lab'
import { matches } from '#shared/words'
import { consultChart, RESULT_NAMES } from './experiment'
import { disaster, labBotchDice, simpleDie } from './hazards'
import { labExposure } from './lab-season'
import { MAGIC_THEORY } from './lab-total'
import { advanceResearch, keepResearch, researchOf } from './research'

const isWaiting = ({ stage }: Trial): boolean => stage === 'discovered'

const shelveResearch = (context: Context, out: Outcome, who: Character, title: string, level: number): void =>
  void addBooks(context, out, [
    {
      kind: 'labText',
      title,
      subject: 'Original research',
      level,
      author: who.name,
      authorId: who.id,
      language: 'Latin',
      copies: 1,
    },
  ])

/** One season of repeating an experiment. Any harmful result starts the repetition over. */
const repeat = (context: Context, out: Outcome, who: Character, title: string, trial: Trial): void => {
  const research = researchOf(context, who, title)
  const { details } = out.line(who)
  for (const { store, art, pawns } of (!trial.repeated && trial.vis) || []) {
    out.vis(store, art, -pawns, who)
    details.push(`${pawns} ${art} spent again`)
  }
  const throws = consultChart(context, out, who, trial.risk)
  const zeroes = Math.max(0, ...throws.map((one) => one.zeroes))
  const harm = throws.find(({ result }) => result === 'failure' || result === 'noBenefit')?.result
  if (zeroes) disaster(context, out, [who], zeroes)
  else if (harm) details.push(`${RESULT_NAMES[harm]}: not stabilized`)
  const repeated = zeroes || harm ? 0 : trial.repeated + 1
  const stable = repeated >= trial.seasons
  const now: Trial = { ...trial, repeated, stage: stable ? 'stabilized' : 'discovered' }
  const changed = { ...research, trials: research.trials.map((one) => (one === trial ? now : one)) }
  if (stable) advanceResearch(out, who, changed, magnitude(trial.level))
  else keepResearch(out, who, changed)
  if (stable) shelveResearch(context, out, who, `A discovery toward ${title}`, trial.level)
  if (repeated && !stable) {
    details.push(`${repeated} of ${trial.seasons} seasons`)
    out.seasonsLeft = trial.seasons - repeated
    return
  }
  const die = simpleDie(context, who, 'warping', 'Warping: the magnitude less this die')
  if (die) warp(context, out, who, magnitude(trial.level) - die.value, 'Magic', 'spell')
}

export const stabilize: ActivityRule<ActivityOf<'stabilize'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    stabilize: ({ who, text }) =>
      [...who.research.values()]
        .filter(({ title, trials }) => trials.some(isWaiting) && matches(title, text))
        .map(({ title }) => ({ activity: { kind: 'stabilize', who: who.id, research: title } })),
  },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const { title, trials } = researchOf(context, who, input.research)
    const trial = trials.find(isWaiting)
    out.summary = `${who.name} stabilizes a discovery toward ${title}`
    out.line(who, `Stabilize a discovery: ${title}`)
    if (trial) repeat(context, out, who, title, trial)
    else out.warn(who, `${who.name} has no discovery toward ${title}. One comes by experimenting.`)
    labExposure(context, out, who, input)
  },
}

export const seekInsight: ActivityRule<ActivityOf<'seekInsight'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    insight: ({ who, text }) =>
      artsOpened(who)
        ? [
            {
              activity: { kind: 'seekInsight', who: who.id, research: '', source: text },
              title: 'Seek insight in other magic…',
              detail: 'From a text, a relic or a teacher',
              incomplete: true,
            },
          ]
        : [],
  },
  books: ({ text }) => (text ? [text] : []),
  resolve(input, context, out) {
    const { state, rules } = context
    const who = characterIn(state, input.who)
    const research = researchOf(context, who, input.research)
    const ease = rules.tables.insightEaseFactor
    const line = out.line(who, `Seek insight in ${input.source}`)
    out.summary = `${who.name} seeks insight in ${input.source}`
    if (input.text) {
      line.details.push(`An insight, from ${bookIn(state, input.text).title}`)
      keepResearch(out, who, { ...research, insights: research.insights + 1 })
      return labExposure(context, out, who, input)
    }
    const rolled = roll(context, {
      purpose: 'insight',
      label: 'Insight die',
      kind: 'stress',
      botchDice: labBotchDice(context, who, [term('A stress roll', 1)]).value,
      warn: (text) => out.warn(who, text),
      situation: { who },
    })
    const terms = [
      ...characteristic(context, who, 'int').terms,
      ...scoreInUse(rules, who, MAGIC_THEORY).terms,
      ...(rolled?.die.terms ?? []),
    ]
    const sum = afterBotches(
      reckon(rules, 'insight', total(`Insight, against ${ease}`, terms), { who }, bonusOf(input)),
      rolled?.botches ?? 0,
    )
    const gained = rolled !== null && sum.value >= ease
    line.totals.push(sum)
    line.details.push(
      !rolled
        ? 'Stress die not yet thrown'
        : gained
          ? 'An insight'
          : rolled.botches
            ? 'A false insight'
            : 'No insight',
    )
    keepResearch(out, who, { ...research, insights: research.insights + Number(gained) })
    if (gained)
      shelveResearch(
        context,
        out,
        who,
        `An insight from ${input.source}`,
        rules.tables.breakthroughs[research.size],
      )
    labExposure(context, out, who, input)
  },
}
