import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, isAlive } from '#rules/engine/state'
import { bonusOf, reckon, term, total } from '#rules/engine/total'
import { bondOf } from '#rules/game/characters/familiar'
import { monthsLostBy } from '#rules/game/characters/lost-time'
import { score } from '#rules/game/characters/scores'
import { hasTaken, heldTrait, keyOfTrait } from '#rules/game/characters/traits'
import { addDevice, deviceIn, putDevice, talismanOf } from '#rules/game/enchanting/devices'
import { offer } from '#rules/game/enchanting/offering'
import { payVis } from '#rules/game/enchanting/payment'
import { gain, lose, targetLevel, traitCalled } from '#rules/game/warping/traits-gained'
import type { ActivityOf } from '#shared/activities'
import type { Trait } from '#shared/character'
import { type ScriptPart, takesMystagogue } from '#shared/initiation'
import { capitalised, folded, matches } from '#shared/words'
import { firstHubris, isInnerVerditius, raiseHubris } from './hubris'
import { hasVirtue, loreAsKnown, loreOf, type Mystagogue, mystagogueOf, proves, varies } from './mystagogue'
import { ordealIn, scriptBonus, scriptsFor } from './scripts'

type Initiating = ActivityOf<'initiate'>

const idOfName = ({ rules }: World, name: string): string | undefined =>
  rules.catalogue.traitNamed(name)?.entry.id

/** The Virtue that a greater one takes the place of. */
const replaced = (world: World, who: Character, { name, size }: Trait): Trait | undefined => {
  const id = idOfName(world, name)
  if (id === 'celestial-magic') return heldTrait(world.rules, who, 'Planetary Magic')
  return size === 'major' && id === 'philosophic-alchemy'
    ? heldTrait(world.rules, who, 'Philosophic Alchemy')
    : undefined
}

/** Losing that Virtue is a Minor Ordeal, whether or not the Script says so. */
const partsOf = (world: World, who: Character, { parts }: Initiating, virtue: Trait): ScriptPart[] => {
  const old = replaced(world, who, virtue)
  const isListed = parts.some(({ loses }) => loses && old && heldTrait(world.rules, who, loses) === old)
  return old && !isListed ? [...parts, { kind: 'minorOrdeal', loses: old.name }] : parts
}

const VERDITIUS_LORE = { minor: 3, major: 5 }

const checkInitiate = (
  world: World,
  out: Outcome,
  who: Character,
  input: Initiating,
  virtue: Trait,
): void => {
  const { rules } = world
  const lore = loreAsKnown(who, loreOf(who, input))
  const wasApprenticed = Boolean(who.facts.house) && folded(lore).includes(folded(who.facts.house ?? ''))
  const least = isInnerVerditius(rules, virtue.name)
    ? VERDITIUS_LORE[virtue.size === 'major' ? 'major' : 'minor']
    : Number(!wasApprenticed)
  if (score(rules, who, lore) < least) out.warn(who, `For this, ${who.name} needs ${lore} ${least}.`)
  if (monthsLostBy(world, who))
    out.warn(who, 'An Initiation takes the whole season, and a month or more is lost.')
}

/** What a Mystery asks of the Initiate, without which it fails. */
const obstacle = (world: World, who: Character, { parts }: Initiating, virtue: Trait): string | undefined => {
  const id = idOfName(world, virtue.name)
  const [talisman] = talismanOf(world.state, who) ?? []
  const keepsTalisman = talisman && !parts.some(({ item }) => item === talisman)
  if (id === 'secret-name' && (keepsTalisman || bondOf(world.state, who)))
    return 'No Secret Name can be given to someone with a talisman or a familiar.'
  if (id === 'inscription-on-the-soul' && keepsTalisman)
    return 'The present talisman must first be destroyed.'
  const isOnce = world.rules.catalogue.traitNamed(virtue.name)?.entry.limits?.times === 1
  return isOnce && hasVirtue(world, who, virtue) ? `${who.name} has ${virtue.name} already.` : undefined
}

export const sufferOrdeals = (
  context: Context,
  out: Outcome,
  who: Character,
  parts: ScriptPart[],
  sought: string,
): void => {
  for (const { kind, gains = [], loses, item } of parts) {
    if (loses && keyOfTrait(context.rules, who, loses) === undefined)
      out.warn(who, `The Script takes ${loses}, which ${who.name} does not have. Vary the Script.`)
    else if (loses) lose(context.rules, out, who, loses)
    const size =
      kind === 'minorOrdeal' ? 'minor' : kind.endsWith('Ordeal') && gains.length === 1 ? 'major' : undefined
    for (const flaw of gains.filter((name) => idOfName(context, name) !== 'increased-hubris'))
      gain(context, out, who, traitCalled(context, flaw, 'flaw', size), `The Ordeal for ${sought}`)
    if (kind.endsWith('Ordeal') && !gains.length && !loses)
      out.warn(who, 'Name the Flaw that the Ordeal gives, or the Virtue that it takes.')
    if (!item) continue
    const [id, device] = deviceIn(context.state, item)
    putDevice(out, id, { ...device, lost: { season: context.season, how: 'Sacrificed' } })
    out.line(who).details.push(`sacrifices ${device.name}`)
  }
  out.hold(who, { list: 'ordeals', key: `${context.id}`, value: ordealIn(parts) })
}

const SOUL_PAWNS = 15

/** What comes with certain Mysteries, beside the Virtue. */
const applyConsequences = (
  context: Context,
  out: Outcome,
  who: Character,
  input: Initiating,
  virtue: Trait,
): void => {
  const { rules } = context
  const id = idOfName(context, virtue.name)
  const flaws = input.parts.flatMap(({ gains = [] }) => gains.map((name) => idOfName(context, name)))
  const isInner = isInnerVerditius(rules, virtue.name)
  const isFirst = (isInner || flaws.includes('hubris')) && !hasTaken(rules, who, 'hubris')
  if (isFirst && !flaws.includes('hubris')) {
    gain(context, out, who, traitCalled(context, 'Hubris'), `The Ordeal for ${virtue.name}`)
    out.hold(who, {
      list: 'ordeals',
      key: `${context.id}`,
      value: ordealIn([...input.parts, { kind: 'minorOrdeal' }]),
    })
  }
  const levels =
    (isFirst ? firstHubris(rules, who) : 0) + flaws.filter((one) => one === 'increased-hubris').length
  if (isInner || levels) raiseHubris(rules, out, who, isInner ? (virtue.size === 'major' ? 3 : 1) : 0, levels)
  if (id === 'station-of-service-to-harmony') {
    if (hasTaken(rules, who, 'blatant-gift')) lose(rules, out, who, 'Blatant Gift')
    else gain(context, out, who, traitCalled(context, 'Gentle Gift'), virtue.name)
  }
  if (id !== 'inscription-on-the-soul') return
  payVis(context, out, who, input, total('Pawns of vis', [term('Body and spirit', SOUL_PAWNS)]), ['Vim'])
  addDevice(context, out, {
    name: 'Body and spirit',
    kind: 'invested',
    holder: who.id,
    maker: who.id,
    capacity: SOUL_PAWNS,
  })
  out.line(who).details.push('Attune body and spirit next season')
}

const noteMystagogue = (out: Outcome, who: Character, mystagogue: Mystagogue, input: Initiating): void => {
  if (mystagogue.isSelf && takesMystagogue(input))
    out.warn(who, 'The Script calls for a Mystagogue’s season, and there is none.')
  if (!mystagogue.who || mystagogue.isSelf) return
  if (!isAlive(mystagogue.who)) out.warn(who, `${mystagogue.name} is dead.`)
  if (takesMystagogue(input)) out.line(mystagogue.who, `Initiate ${who.name}`)
}

/** The printed Scripts are offered with the best Mystagogue that the saga has for each. */
const offers = (query: CellQuery): Candidate[] => {
  const { state, rules, who, text } = query
  const found = scriptsFor(query, who).filter(({ script }) => matches(script.virtue, text))
  const blank = offer(
    query,
    'initiate',
    { virtue: capitalised(text) || 'A Virtue' },
    {
      title: 'An Initiation by a Script of your own…',
      detail: 'Or type the name of a Mystery',
      incomplete: true,
    },
  )
  return [
    ...found.slice(0, 12).map(({ script, detail }) => {
      const [mystagogue] = [...state.characters.values()]
        .filter((one) => isAlive(one) && keyOfTrait(rules, one, script.virtue) !== undefined)
        .map((one) => ({ id: one.id, lore: score(rules, one, loreAsKnown(one, script.lore ?? '')) }))
        .sort((a, b) => b.lore - a.lore)
      const look = { title: `Initiation into ${script.virtue}…`, detail, incomplete: true }
      return offer(query, 'initiate', { ...script, mystagogue: mystagogue?.id }, look)
    }),
    blank,
  ]
}

export const initiate: ActivityRule<Initiating> = {
  tone: 'teaching',
  free: true,
  verbs: { initiate: offers, initiation: offers },
  resolve(input, context, out) {
    const { risk, varied } = input
    const who = characterIn(context.state, input.who)
    const virtue = traitCalled(context, input.virtue, 'virtue', input.size)
    const mystagogue = mystagogueOf(context, who, input, virtue)
    const parts = partsOf(context, who, input, virtue)
    const script = scriptBonus(parts)
    const line = out.line(who, `Initiation into ${virtue.name}`)
    out.summary = `${who.name} seeks Initiation into ${virtue.name}`
    const terms = [
      ...mystagogue.presence,
      ...mystagogue.lore,
      ...script.terms,
      ...(risk ? [term('Risk', risk)] : []),
    ]
    const situation = { who: mystagogue.who, subjects: [loreOf(who, input)] }
    const reached = reckon(
      context.rules,
      'initiation',
      total('Initiation Total', terms),
      situation,
      bonusOf(input),
    )
    const target = targetLevel(context, who, virtue, mystagogue.knows, input.earlier)
    line.totals.push(reached, target)
    line.details.push(`${reached.value} against ${target.value}`)
    noteMystagogue(out, who, mystagogue, input)
    checkInitiate(context, out, who, input, virtue)
    const isShort = reached.value < target.value
    const short = `${reached.value} falls short of ${target.value}`
    // A Mystagogue knows beforehand that a proven Script will not do, so nothing is suffered for it.
    const bar =
      obstacle(context, who, input, virtue) ??
      (isShort && risk === undefined && `${short}, so nothing is gained or lost.`)
    if (bar) return out.warn(who, bar)
    const isVaried = !varied || varies(context, out, who, mystagogue, varied)
    if (isVaried === false)
      return out.warn(who, 'The varied Script will not work, so nothing is gained or lost.')
    const isSound = risk === undefined || proves(context, out, who, mystagogue, { risk, bonus: script.value })
    if (isVaried === null || isSound === null) return void line.details.push('It hangs on the dice')
    sufferOrdeals(context, out, who, parts, virtue.name)
    if (!isSound || isShort) {
      out.summary = `${who.name}’s Initiation into ${virtue.name} fails`
      return out.warn(
        who,
        `${isSound ? short : 'The rite is unsound'}. Its Ordeals are suffered for nothing.`,
      )
    }
    out.summary = `${who.name} is initiated into ${virtue.name}`
    const how = mystagogue.isSelf ? 'Self-initiation' : `Initiated by ${mystagogue.name}`
    gain(context, out, who, virtue, how)
    applyConsequences(context, out, who, input, virtue)
    const value = {
      virtue: virtue.name,
      size: input.size,
      lore: loreOf(who, input),
      parts: parts.map(({ item, ...part }) => part),
    }
    out.hold(who, { list: 'scripts', key: `${context.id}`, value })
  },
}
