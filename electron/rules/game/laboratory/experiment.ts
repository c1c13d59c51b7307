import { type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { Character } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { score, scoreInUse, xpFor } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { type Extraordinary, rowFor } from '#rules/game/tables'
import type { LabWork } from '#shared/activity-parts'
import type { Term } from '#shared/total'
import { disaster, labBotchDice, type LabWorkers, quirk, simpleDie } from './hazards'
import type { LabTask } from './lab-total'

/** What a season's experiment comes to. */
export interface ExperimentResult {
  /** What it adds to the Lab Total. */
  terms: Term[]
  quirks: string[]
  wasted: boolean
  /** On the botch dice of a disaster. */
  zeroes: number
  discovered: boolean
}
export const NO_EXPERIMENT: ExperimentResult = {
  terms: [],
  quirks: [],
  wasted: false,
  zeroes: 0,
  discovered: false,
}

/** One throw on the Extraordinary Results chart. A botch has zeroes, and no result. */
export interface ChartRoll {
  purpose: string
  value: number
  result?: Extraordinary
  zeroes: number
}

export const RESULT_NAMES: Record<Extraordinary, string> = {
  nothing: 'No extraordinary effects',
  sideEffect: 'Side effect',
  noBenefit: 'No benefit',
  failure: 'Complete failure',
  story: 'Special or story event',
  discovery: 'Discovery',
  modified: 'Modified effect',
  twice: 'Roll twice more',
}

/** Exciting Experimentation throws two dice, and the storyguide picks the more amusing. */
const offerOtherResult = (
  context: Context,
  out: Outcome,
  who: Character,
  purpose: string,
  risk: number,
): void => {
  const label = 'Second die, for Exciting Experimentation'
  const other = roll(context, { purpose: `${purpose}.other`, label, kind: 'stress', botchDice: 0 })
  if (!other) return
  const { result } = rowFor(context.rules.tables.extraordinaryResults, other.die.value + risk)
  out.warn(who, `The second die gives “${RESULT_NAMES[result]}”. If that is more amusing, swap the two dice.`)
}

/** Every throw that the season calls for on the chart. Those not yet thrown are left out. */
export const consultChart = (
  context: Context,
  out: Outcome,
  who: Character,
  risk: number,
  moreDice: readonly Term[] = [],
): ChartRoll[] => {
  const { rules, state } = context
  const { realm, aura } = state.covenant
  const botchDice = labBotchDice(context, who, [
    term('Experimenting', 1),
    ...(risk ? [term('Risk modifier', risk)] : []),
    term(`${realm} aura ${aura}`, aura),
    ...moreDice,
  ])
  out.line(who).totals.push(botchDice)
  let thrown = 0
  const consult = (): ChartRoll[] => {
    const purpose = ++thrown > 1 ? `result${thrown}` : 'result'
    const rolled = roll(context, {
      purpose,
      label: `Extraordinary Result${thrown > 1 ? ` ${thrown}` : ''}`,
      kind: 'stress',
      botchDice: botchDice.value,
      warn: (text) => out.warn(who, text),
      situation: { who },
    })
    if (!rolled) return []
    if (rolled.botches) return [{ purpose, value: 0, zeroes: rolled.botches }]
    const value = rolled.die.value + risk
    const { result } = rowFor(rules.tables.extraordinaryResults, value)
    if (hasTaken(rules, who, 'exciting-experimentation')) offerOtherResult(context, out, who, purpose, risk)
    // A chart changed to hold little but "twice" must still come to an end.
    const more = result === 'twice' && thrown < 30 ? [...consult(), ...consult()] : []
    return [{ purpose, value, result, zeroes: 0 }, ...more]
  }
  const times = reckon(rules, 'resultRolls', total('Rolls', [term('Experimenting', 1)]), { who }).value
  return Array.from({ length: times }, consult).flat()
}

/** The Discovery table. Where it leaves the choice of Art open, the Form gains. */
const discover = (
  context: Context,
  out: Outcome,
  who: Character,
  { form }: LabTask,
  risk: number,
  purpose: string,
): void => {
  const { rules } = context
  let owed = 1
  for (let turn = 1; owed > 0 && turn < 30; turn++) {
    const die = simpleDie(context, who, `${purpose}.discovery${turn > 1 ? turn : ''}`, 'Discovery die')
    if (!die) return
    const value = die.value + risk
    if (value >= 10) {
      if (turn === 1) owed = 2
      continue
    }
    owed--
    if (value <= 4) out.grant(who, 'Magic Theory', 15)
    else if (value <= 6) out.warn(who, `Award ${who.name} 15 xp in an Ability related to the experiment.`)
    else {
      const toNext = xpFor(rules, form, score(rules, who, form) + 1) - out.xpOf(who, form)
      out.grant(who, form, value === 9 ? Math.max(3, toNext) : 3)
    }
  }
}

export const experiment = (
  context: Context,
  out: Outcome,
  present: LabWorkers,
  task: LabTask,
  { risk = 0, research }: LabWork,
  moreDice: readonly Term[],
): ExperimentResult => {
  const [who] = present
  const { details } = out.line(who)
  if (task.tags?.includes('labText')) out.warn(who, 'One cannot experiment while following a Lab Text.')
  const most = Math.ceil(scoreInUse(context.rules, who, 'Magic Theory').value / 5)
  if (research && risk > most) out.warn(who, `${who.name}’s Magic Theory allows a risk modifier of ${most}.`)
  const die = simpleDie(context, who, 'experiment', 'Experiment die')
  const throws = consultChart(context, out, who, risk, moreDice)
  const has = (wanted: Extraordinary): boolean => throws.some(({ result }) => result === wanted)
  const zeroes = Math.max(0, ...throws.map((one) => one.zeroes))
  if (zeroes) disaster(context, out, present, zeroes)
  if (!throws.length) details.push('Experimenting')
  const quirks = throws.flatMap(({ result, purpose }) => {
    if (!result || zeroes || result === 'twice') return []
    if (result === 'sideEffect' || result === 'modified')
      return quirk(context, out, who, result, purpose, risk)
    details.push(RESULT_NAMES[result])
    if (result === 'discovery' && !research) discover(context, out, who, task, risk, purpose)
    if (result === 'story')
      out.warn(
        who,
        'Choose one: the work needs more vis, brings a second spell, is changed, or starts a story.',
      )
    return []
  })
  const fragile = has('failure') && task.tags?.some((tag) => ['items', 'familiar'].includes(tag))
  if (fragile && simpleDie(context, who, 'destroyed', 'Failure die: a 0 destroys')?.value === 10)
    out.warn(who, 'The failure destroys what was being enchanted. Take it off the sheet.')
  // In research the risk modifier does not raise the total. It moves the throw to a Discovery, either way.
  const near = (value: number): boolean =>
    Array.from({ length: 2 * risk + 1 }, (_, step) => value - risk + step).some(
      (moved) => rowFor(context.rules.tables.extraordinaryResults, moved).result === 'discovery',
    )
  return {
    terms: has('noBenefit')
      ? []
      : [
          die ? term('Experiment die', die.value) : term('Experiment die, at the least', 1),
          ...(risk && !research ? [term('Risk modifier', risk)] : []),
        ],
    quirks,
    wasted: has('failure'),
    zeroes,
    discovered: Boolean(research) && throws.some(({ result, value }) => result && near(value)),
  }
}

/** Does the work and takes it back. Only the vis stays spent; `destroyed` also loses the seasons before. */
export const spoilWork = (out: Outcome, who: Character, destroyed: boolean, work: () => void): void => {
  const lists = [out.gains, out.news, out.warnings, ...out.lines.map(({ details }) => details)]
  const lengths = lists.map(({ length }) => length)
  const before = out.effects.length
  work()
  lists.forEach((list, place) => list.splice(lengths[place] ?? 0))
  out.seasonsLeft = undefined
  const { details } = out.line(who)
  details.push(destroyed ? 'The work is destroyed' : 'The season is wasted')
  for (const effect of out.effects.splice(before)) {
    if (effect.op === 'vis' && effect.by < 0) {
      out.vis(effect.store, effect.art, effect.by, who)
      details.push(`${-effect.by} ${effect.art} lost`)
    }
    if (destroyed && effect.op === 'hold' && effect.put.list === 'projects')
      out.hold(who, { ...effect.put, value: null })
  }
}
