import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn } from '#rules/engine/state'
import { adjusted, bonusOf, term, total } from '#rules/engine/total'
import {
  ageAt,
  characteristic,
  decrepitude,
  score,
  scoreInUse,
  warpingScore,
} from '#rules/game/characters/scores'
import { payVis } from '#rules/game/enchanting/payment'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { artTerms } from '#rules/game/magic/arts'
import { expose } from '#rules/game/study/learning'
import { easedBy, gain, traitCalled } from '#rules/game/warping/traits-gained'
import type { ActivityOf } from '#shared/activities'
import { FORMS, isArt } from '#shared/arts'
import { sumOf } from '#shared/collections'
import { Refusal } from '#shared/refusal'
import { FAERIE_BODY, FAERIE_MIND } from '#shared/topics/mysteries'
import type { Term } from '#shared/total'
import { capitalised, counted } from '#shared/words'
import { ORDEAL_BONUSES } from './scripts'
import { checkInitiated, toInitiates, typedAmong } from './work'

/** The seasons of Merinita's Arcadian and nature Mysteries. */

export const NATURE_LORE = 'Nature Lore'

const levelOf = ({ rules, season }: World, who: Character, part: ActivityOf<'become'>['part']): Term[] => {
  const sum = (ofArts: boolean): number =>
    sumOf(who.xp.keys(), (subject) => (isArt(subject) === ofArts ? score(rules, who, subject) : 0))
  if (part !== 'body')
    return [part === 'mind' ? term('All Abilities', sum(false)) : term('All Arts', sum(true))]
  const age = ageAt(who, season)
  if (age === null)
    throw new Refusal(`${who.name} has no year of birth, which sets the level. Enter it on the sheet first.`)
  return [term(`Age ${age} − 35`, age - 35), term('Decrepitude × 5', 5 * decrepitude(who))]
}

const BECOME = {
  body: 'No longer ages or tires',
  mind: 'Has two sleepless seasons a year, and learns no new Ability',
}

export const become: ActivityRule<ActivityOf<'become'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    become: toInitiates('become', ({ text }) => ({
      part: typedAmong(text, ['body', 'mind', 'spirit']) ?? 'body',
      technique: 'Muto',
      form: 'Corpus',
    })),
  },
  resolve(input, context, out) {
    const { rules } = context
    const { part, technique, form, flaw } = input
    const who = characterIn(context.state, input.who)
    const most = warpingScore(who) * scoreInUse(rules, who, 'Faerie Magic').value
    const adjustments = who.facts.might ? [] : [{ label: 'At most Warping Score × Faerie Magic', max: most }]
    const ordeal = input.ordeal ? ORDEAL_BONUSES[input.ordeal] : 0
    const level = adjusted(total('Level of the ritual', levelOf(context, who, part)), [
      { label: 'An earlier Ordeal × 5', add: -5 * easedBy(who) },
      { label: 'Its own Ordeal × 5', add: -5 * ordeal },
    ])
    out.summary = `${who.name} transforms the ${part}`
    labSeason(context, out, input, `Transform the ${part}`, { technique, form, adjustments }, (_, lab) => {
      checkInitiated(context, out, who, input.kind)
      const line = out.line(who)
      line.totals.push(level)
      if (lab.value < level.value)
        return out.warn(who, `Lab Total ${lab.value} must reach the level, ${level.value}.`)
      const might = Math.floor(lab.value / 2)
      if (part === 'body') out.set(who, { ageless: true })
      if (part !== 'spirit')
        out.hold(who, { list: 'mysteries', key: part === 'body' ? FAERIE_BODY : FAERIE_MIND, value: 1 })
      if (part === 'spirit') out.set(who, { might, alignedWith: 'Faerie' })
      line.details.push(part === 'spirit' ? `Faerie Might ${might}` : BECOME[part])
      if (flaw)
        gain(
          context,
          out,
          who,
          traitCalled(context, flaw, 'flaw', ordeal > 3 ? 'major' : 'minor'),
          'The Ordeal of Becoming',
        )
      out.hold(who, { list: 'ordeals', key: `${context.id}`, value: ordeal })
      out.news.push(`${who.name}’s ${part} became faerie.`)
    })
  },
}

const AWAKENING_BASE = 25

export const awaken: ActivityRule<ActivityOf<'awaken'>> = {
  tone: 'vis',
  free: true,
  verbs: {
    awaken: toInitiates('awaken', ({ state, text }) => ({
      name: capitalised(text) || 'The great tree',
      technique: 'Creo',
      form: 'Herbam',
      aura: Math.min(10, state.covenant.aura),
    })),
  },
  resolve(input, context, out) {
    const { rules } = context
    const { name, aura, size, might } = input
    const who = characterIn(context.state, input.who)
    const line = out.line(who, `Awaken ${name}`)
    out.summary = `${who.name} awakens ${name}`
    checkInitiated(context, out, who, input.kind)
    const terms = [
      ...artTerms(rules, who, input),
      ...characteristic(context, who, 'int').terms,
      ...scoreInUse(rules, who, NATURE_LORE).terms,
      term('Aura', aura),
    ]
    const reached = adjusted(total('Awakening Total', terms), bonusOf(input))
    const level = total('Level', [
      ...(might === undefined
        ? [term('Aura × 5', 5 * aura)]
        : [term('Base', AWAKENING_BASE), term('Might', might)]),
      term('Size × 5', 5 * size),
    ])
    line.totals.push(reached, level)
    expose(context, out, who, input.exposure?.length ? input.exposure : [NATURE_LORE], input)
    if (reached.value < level.value)
      return out.warn(who, `Awakening Total ${reached.value} must reach the level, ${level.value}.`)
    const cost = total('Pawns of vis', [term(`Total ${reached.value} ÷ 5`, Math.ceil(reached.value / 5))])
    payVis(context, out, who, input, cost, [input.form, input.technique])
    line.details.unshift(`Awake, with Might ${might || 5 * aura}`)
    out.news.push(`${who.name} awakened ${name}.`)
  },
}

export const wilding: ActivityRule<ActivityOf<'wilding'>> = {
  tone: 'vis',
  free: true,
  verbs: { wilding: toInitiates('wilding', ({ text }) => ({ form: typedAmong(text, FORMS) ?? 'Herbam' })) },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const line = out.line(who, 'Draw out wild vis')
    checkInitiated(context, out, who, input.kind)
    const twice = term('Twice Nature Lore', 2 * scoreInUse(context.rules, who, NATURE_LORE).value)
    const pawns = adjusted(total('Pawns of wild vis', [twice]), bonusOf(input))
    const drawn = `${counted(pawns.value, 'pawn')} of wild ${input.form} vis`
    out.summary = `${who.name} draws out ${drawn}`
    line.totals.push(pawns)
    // It goes into no store, where it could be spent on a later season.
    line.details.push(`${drawn}, to be used within days`)
    out.news.push(`${who.name} drew out ${drawn}.`)
    expose(context, out, who, input.exposure?.length ? input.exposure : [NATURE_LORE], input)
  },
}
