import type { ActivityRule } from '#rules/engine/rule'
import { type Character, characterIn } from '#rules/engine/state'
import { adjusted, bonusOf, reckon, term, total } from '#rules/engine/total'
import { hasTaken } from '#rules/game/characters/traits'
import { drawVis } from '#rules/game/enchanting/payment'
import { labTotal } from '#rules/game/laboratory/lab-total'
import { warp } from '#rules/game/warping/points'
import { easedBy, LEAST_TARGET } from '#rules/game/warping/traits-gained'
import type { ActivityOf } from '#shared/activities'
import type { Art } from '#shared/arts'
import { CHARACTERISTIC_NAMES } from '#shared/character'
import { Refusal } from '#shared/refusal'
import { REFINEMENTS } from '#shared/topics/mysteries'
import type { Block } from '#shared/views/sheet'
import { capitalised, folded } from '#shared/words'
import { sufferOrdeals } from './initiation'
import { mystagogueOf, varies } from './mystagogue'
import { scriptBonus } from './scripts'
import { checkInitiated, toInitiates } from './work'

/** The smaller Initiations by which a Bjornaer refines an inner heartbeast. */

type Refining = ActivityOf<'refine'>

/** A Power takes vis of its own Form. `resonant` is the Mystery whose heartbeast takes to it. */
const KINDS: Record<Refining['refinement'], { ease: number; vis?: Art; resonant: string; repeats?: true }> = {
  size: { ease: 18, vis: 'Muto', resonant: 'chimera', repeats: true },
  characteristic: { ease: 18, vis: 'Creo', resonant: 'epitome', repeats: true },
  quality: { ease: 15, vis: 'Animal', resonant: 'chimera' },
  minorVirtue: { ease: 18, vis: 'Vim', resonant: 'epitome' },
  majorVirtue: { ease: 30, vis: 'Vim', resonant: 'epitome' },
  minorPower: { ease: 21, resonant: 'anima' },
  majorPower: { ease: 30, resonant: 'anima' },
}

const gainOf = ({ refinement, name = '' }: Refining): string => {
  if (refinement === 'size') return 'Size'
  if (!name) throw new Refusal('Say which Characteristic, Quality, Virtue or Power the heartbeast gains.')
  if (refinement !== 'characteristic') return `${name} (${REFINEMENTS[refinement].slice(2)})`
  const found = Object.entries(CHARACTERISTIC_NAMES).find(
    ([key, full]) => key !== 'int' && [key, folded(full)].includes(folded(name)),
  )
  if (!found) throw new Refusal('Name a Characteristic other than Intelligence.')
  return found[1]
}

export const refine: ActivityRule<Refining> = {
  tone: 'teaching',
  free: true,
  verbs: {
    heartbeast: toInitiates('refine', ({ text }) =>
      text && folded(text) !== 'size'
        ? { refinement: 'quality', name: capitalised(text) }
        : { refinement: 'size' },
    ),
  },
  resolve(input, context, out) {
    const { rules } = context
    const { technique, form, level, parts } = input
    const who = characterIn(context.state, input.who)
    const { ease, vis, resonant, repeats } = KINDS[input.refinement]
    const power = !vis && technique && form && level ? { technique, form, level } : undefined
    const art = vis ?? power?.form
    if (!art) throw new Refusal('Give the Technique, Form and level of the Power.')
    const key = gainOf(input)
    const before = who.refinements.get(key) ?? 0
    const self = mystagogueOf(context, who, { lore: 'House Bjornaer Lore' }, { name: key, kind: 'virtue' })
    const terms = [
      ...self.presence,
      ...self.lore,
      term('The embryonic Script', 7),
      ...(hasTaken(rules, who, `mystery-of-the-${resonant}`) ? [term('Resonant bonus', 3)] : []),
      ...scriptBonus(parts).terms,
    ]
    const reached = reckon(rules, 'initiation', total('Initiation Total', terms), { who }, bonusOf(input))
    const whole = adjusted(total('Ease Factor', [term(REFINEMENTS[input.refinement], ease)]), [
      { label: 'Earlier increases × 3', add: repeats && 3 * before },
    ])
    const target = adjusted(whole, [
      {
        label: 'An earlier Ordeal',
        add: -Math.max(input.earlier ?? 0, easedBy(who)),
        notBelow: LEAST_TARGET,
      },
    ])
    const line = out.line(who, `Refine the inner heartbeast: ${key}`)
    out.summary = `${who.name} seeks to refine the inner heartbeast`
    line.totals.push(reached, target)
    line.details.push(`${reached.value} against ${target.value}`)
    checkInitiated(context, out, who, input.kind)
    const lab = power && labTotal(context, who, power)
    if (before && !repeats) return out.warn(who, `The inner heartbeast has ${key} already.`)
    if (lab && lab.value <= power.level)
      return out.warn(who, `${lab.label} ${lab.value} must exceed the level, ${power.level}.`)
    if (reached.value < target.value)
      return out.warn(who, `${reached.value} falls short of ${target.value}. Add a part to the Script.`)
    const isVaried = !parts.length || varies(context, out, who, self, 'extend')
    if (isVaried === null) return void line.details.push('It hangs on the dice')
    if (!isVaried) return out.warn(who, 'The varied Script will not work, so nothing is gained or lost.')
    const pawns = total('Pawns of vis', [term(`Ease Factor ${whole.value} ÷ 3`, whole.value / 3)])
    drawVis(context, out, who, input, pawns, [art])
    warp(context, out, who, 1, 'Magic')
    sufferOrdeals(context, out, who, parts, key)
    out.hold(who, { list: 'refinements', key, value: before + 1 })
    out.summary = `${who.name} refines the inner heartbeast: ${key}`
    out.news.push(`${who.name} refined the inner heartbeast.`)
  },
}

export const refinementsOf = (who: Character): Block => ({
  title: 'Inner heartbeast',
  headings: ['Refinement'],
  rows: [...who.refinements].map(([key, times]) => [key.endsWith(')') ? key : `${key} +${times}`]),
})
