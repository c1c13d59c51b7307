import { afterBotches, type Context, roll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, characterIn, type State } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { workOn } from '#rules/game/characters/projects'
import { artsOpened, characteristic, scoreInUse } from '#rules/game/characters/scores'
import { unfinished } from '#rules/game/study/subjects'
import type { ActivityOf } from '#shared/activities'
import { sumOf } from '#shared/collections'
import type { Lab, LabTrait } from '#shared/lab'
import { Refusal } from '#shared/refusal'
import { capitalised, folded, listed, matches, signed } from '#shared/words'
import { labBotchDice } from './hazards'
import { keepLab } from './lab-changes'
import { labExposure } from './lab-season'
import { MAGIC_THEORY } from './lab-total'
import { hasTrait, type LabEntry, traitLabel, workplaceOf } from './labs'

type Improving = ActivityOf<'improveLab'>

const bare = (name: string): LabTrait => ({ name, points: [] })

/** Takes out one of each name, since some are taken more than once. */
const without = (traits: readonly LabTrait[], names: readonly string[]): LabTrait[] =>
  names.reduce(
    (left, name) => {
      const last = left.findLast((trait) => trait.name === name)
      return left.filter((trait) => trait !== last)
    },
    [...traits],
  )

export const buildLab: ActivityRule<ActivityOf<'buildLab'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    build: ({ who, text }) => {
      const name = /^(a )?(lab\w*)?$/i.test(text) ? `${who.name}’s laboratory` : capitalised(text)
      return artsOpened(who)
        ? [{ activity: { kind: 'buildLab', who: who.id, name, size: 0, traits: [] } }]
        : []
    },
  },
  resolve(input, context, out) {
    const { state, rules } = context
    const { name, size, traits } = input
    const who = characterIn(state, input.who)
    const line = out.line(who, `Build ${name}`)
    out.summary = `${who.name} builds ${name}`
    const [id, begun] = [...state.labs].find(([, lab]) => folded(lab.name) === folded(name)) ?? []
    if (begun && !hasTrait(begun, 'Basic'))
      out.warn(who, `${name} is already built. Give a new one a new name.`)
    else if (id && begun) {
      keepLab(context, out, who, id, { ...begun, traits: without(begun.traits, ['Basic']) })
      line.details.push('Finished')
      out.news.push(`${who.name} finished building ${name}.`)
    } else {
      const refinement = Math.min(0, scoreInUse(rules, who, MAGIC_THEORY).value - 3)
      const lab = { name, size, refinement, traits, ...(!input.spare && { owner: who.id }) }
      const whole = hasTrait(lab, 'Elementary')
      keepLab(context, out, who, null, whole ? lab : { ...lab, traits: [...traits, bare('Basic')] })
      line.details.push(whole ? 'Finished' : 'Basic, at −3, until a second season')
      if (!whole) out.seasonsLeft = 1
    }
    labExposure(context, out, who, input)
  },
}

/** Losing a Virtue or Flaw can share its seasons with refining. Installing a Virtue cannot. */
const seasonsFor = (rules: Ruleset, { refine, add, remove }: Improving): number => {
  const time = (name: string, free: number): number => {
    const size = rules.catalogue.named('labTraits', name)?.size
    return size === 'major' || name === 'Wrecked' ? 2 : size === 'minor' ? 1 : free
  }
  const virtues = add.filter(({ name }) => rules.catalogue.named('labTraits', name)?.kind === 'virtue')
  const building = virtues.reduce((sum, { name }) => sum + time(name, 0), refine ? 1 : 0)
  const removing = sumOf(remove, (name) => time(name, 1))
  return Math.max(1, building, removing)
}

/** A season of refining may leave a laboratory Highly Organized or Spotless, or with a Hidden Defect. */
const refined = (context: Context, out: Outcome, who: Character, lab: Lab, tidy = false): Lab => {
  const line = out.line(who)
  const botchDice = labBotchDice(context, who, [term('A stress roll', 1)]).value
  const rolled = roll(context, {
    purpose: 'refine',
    label: 'Refinement die',
    kind: 'stress',
    botchDice,
    situation: { who },
  })
  const tidied = tidy && roll(context, { purpose: 'tidy', label: 'Tidy die, against 9', kind: 'stress' })
  const skill = [
    ...characteristic(context, who, 'int').terms,
    ...scoreInUse(context.rules, who, MAGIC_THEORY).terms,
  ]
  const sum =
    rolled && afterBotches(total('Refining, against 12', [...skill, ...rolled.die.terms]), rolled.botches)
  if (sum) line.totals.push(sum)
  const gained = [
    sum && sum.value >= 12 && !hasTrait(lab, 'Highly Organized') && 'Highly Organized',
    tidied &&
      tidied.die.value + (who.personality.get('Tidy') ?? 0) >= 9 &&
      !hasTrait(lab, 'Spotless') &&
      'Spotless',
    Boolean(rolled?.botches) && 'Hidden Defect',
  ].filter((name) => typeof name === 'string')
  const mended = sum && sum.value >= 15 && hasTrait(lab, 'Hidden Defect') ? ['Hidden Defect'] : []
  line.details.push(
    `Refinement ${signed(lab.refinement + 1)}`,
    ...gained,
    ...mended.map(() => 'A defect mended'),
  )
  return {
    ...lab,
    refinement: lab.refinement + 1,
    traits: [...without(lab.traits, mended), ...gained.map(bare)],
  }
}

const placeFor = (state: State, who: Character, id?: string): LabEntry => {
  if (!id) return workplaceOf(state, who)
  const lab = state.labs.get(id)
  if (!lab) throw new Refusal('That laboratory is not there in that season.')
  return { id, lab }
}

const improvements = (query: CellQuery): Candidate[] => {
  const { state, who, text } = query
  const activity: Improving = { kind: 'improveLab', who: who.id, add: [], remove: [] }
  const repairs = ['Basic', 'Damaged', 'Wrecked'].filter((name) =>
    hasTrait(workplaceOf(state, who).lab, name),
  )
  return artsOpened(who)
    ? [
        ...unfinished(query, 'improveLab'),
        ...repairs.map((name) => ({ activity: { ...activity, remove: [name] } })),
        ...(matches('refinement laboratory', text) ? [{ activity: { ...activity, refine: true } }] : []),
        {
          activity,
          title: 'Improve the laboratory…',
          detail: 'Gain or lose a Virtue or Flaw',
          incomplete: true,
        },
      ]
    : []
}

export const improveLab: ActivityRule<Improving> = {
  tone: 'lab',
  free: true,
  verbs: { improve: improvements, refine: improvements, repair: improvements },
  resolve(input, context, out) {
    const { state, rules } = context
    const { refine, add, remove, tidy } = input
    const who = characterIn(state, input.who)
    const { id, lab } = placeFor(state, who, input.lab)
    const what = listed([
      ...(refine ? ['refine'] : []),
      ...add.map((trait) => `add ${traitLabel(trait)}`),
      ...remove.map((name) => `lose ${name}`),
    ])
    const line = out.line(who, `Laboratory: ${what || 'no change'}`)
    out.summary = `${who.name} works on ${lab.name}: ${what || 'no change'}`
    if (!what) out.warn(who, 'Choose what is to change.')
    const least = lab.refinement + (refine ? 4 : 3)
    if ((refine || add.length) && scoreInUse(rules, who, MAGIC_THEORY).value < least)
      out.warn(who, `That takes Magic Theory ${least}.`)
    for (const name of remove) if (!hasTrait(lab, name)) out.warn(who, `${lab.name} does not have ${name}.`)
    const resume = { kind: 'improveLab' as const, who: who.id, lab: input.lab, refine, add, remove, tidy }
    const project = { label: `Laboratory: ${what}`, needed: seasonsFor(context.rules, input), resume }
    if (what && workOn(out, who, `lab ${input.lab ?? ''} ${what}`, project, 1).finished) {
      const changed = { ...lab, traits: [...without(lab.traits, remove), ...add] }
      keepLab(context, out, who, id, refine ? refined(context, out, who, changed, tidy) : changed)
      if (!refine) line.details.push('Finished')
    }
    labExposure(context, out, who, input)
  },
}
