import type { Adjustment, Situation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, type State } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { score } from '#rules/game/characters/scores'
import type { ActivityOf } from '#shared/activities'
import { type Art, FORMS, TECHNIQUES } from '#shared/arts'
import type { Device } from '#shared/enchantments'
import { Refusal } from '#shared/refusal'
import type { Term, Total } from '#shared/total'
import { counted, matches } from '#shared/words'
import { bonusesNamed, warnOfForeignShapes } from './bonuses'
import { deviceIn, devicesIn, putDevice, talismanOf } from './devices'
import { offer, toMagi } from './offering'
import { payVis } from './payment'
import { plainSeason, warnIfLost } from './work'

export const talismanCapacity = ({ rules }: World, who: Character): Total => {
  const best = (arts: readonly Art[]): Term =>
    arts
      .map((art) => term(art, score(rules, who, art)))
      .reduce((high, one) => (one.value > high.value ? one : high))
  return reckon(
    rules,
    'talismanCapacity',
    total('Most pawns that the talisman can hold', [best(TECHNIQUES), best(FORMS)]),
    { who },
  )
}

/** A casting that is about "talisman", or "talisman destroying", gets the best attunement with those words. */
export const attunementTerms = (state: State, { who, tags = [] }: Situation): Adjustment[] => {
  const words = tags.find((tag) => tag.startsWith('talisman'))?.replace(/^\S+/, '')
  const [, device] = (who && words !== undefined && talismanOf(state, who)) || []
  return (device?.attunements ?? [])
    .filter(({ name }) => matches(name, words ?? ''))
    .sort((a, b) => b.bonus - a.bonus)
    .slice(0, 1)
    .map(({ name, bonus }) => ({ label: `Talisman (${name})`, add: bonus }))
}

/** The World as it is for a spell that the attunement covers, cast while touching the talisman. */
export const withAttunement = (world: World, { name, bonus }: Device['attunements'][number]): World => ({
  ...world,
  rules: {
    ...world.rules,
    variants: [
      ...world.rules.variants,
      {
        label: `Talisman (${name})`,
        modifiers: [{ total: 'castingScore', add: bonus }],
      },
    ],
  },
})

/** The device with further attunements. Opening or instilling allows one; the season of attuning, none. */
export const attuned = (
  world: World,
  out: Outcome,
  who: Character,
  device: Device,
  names: readonly string[],
  occasion: 'attuning' | 'opening' | 'instilling',
): Device => {
  const fresh = bonusesNamed(world, names).filter(
    ({ name }) => !device.attunements.some((one) => one.name === name),
  )
  if (!fresh.length) return device
  const base = total('Attunements', [term('This season', occasion === 'attuning' ? 0 : 1)])
  const allowed = reckon(world.rules, 'attunementsOpened', base, { who, tags: [occasion] })
  if (device.talismanOf !== who.id) out.warn(who, `${device.name} is not ${who.name}’s talisman.`)
  if (allowed.terms.length > 1) out.line(who).totals.push(allowed)
  if (fresh.length > allowed.value)
    out.warn(who, `This season opens ${counted(allowed.value, 'attunement')}.`)
  warnOfForeignShapes(out, who, device, fresh)
  out.line(who).details.push(...fresh.map(({ name, bonus }) => `Attuned +${bonus}, ${name}`))
  return {
    ...device,
    attunements: [...device.attunements, ...fresh.map(({ name, bonus }) => ({ name, bonus }))],
  }
}

const asTalisman = ({ state }: World, out: Outcome, who: Character, device: Device): Device => {
  const [, old] = talismanOf(state, who) ?? []
  if (old) out.warn(who, `${who.name} already has a talisman, ${old.name}, which must first be destroyed.`)
  if (
    device.kind !== 'invested' ||
    device.maker !== who.id ||
    device.powers.some(({ by }) => by && by !== who.id)
  )
    out.warn(who, `A talisman must be an item that ${who.name} alone has opened and enchanted.`)
  out.line(who).details.push('Becomes the talisman')
  out.news.push(`${who.name} attuned ${device.name} as a talisman.`)
  return { ...device, talismanOf: who.id }
}

/** A device as it is finished. It becomes the talisman if that is wanted, and takes no season of its own. */
export const attunedIfWanted = (
  world: World,
  out: Outcome,
  who: Character,
  device: Device,
  wanted?: boolean,
): Device => {
  if (!wanted || device.talismanOf === who.id) return device
  const seasons = reckon(
    world.rules,
    'attuningSeasons',
    total('Seasons to attune it', [term('Attuning', 1)]),
    { who },
  )
  out.line(who).totals.push(seasons)
  if (seasons.value <= 0) return asTalisman(world, out, who, device)
  out.warn(who, `Attuning ${device.name} as a talisman takes a season of its own.`)
  return device
}

export const attune: ActivityRule<ActivityOf<'attune'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    attune: toMagi((query) =>
      devicesIn(query.state)
        .filter(
          ([, { kind, maker, talismanOf }]) => kind === 'invested' && maker === query.who.id && !talismanOf,
        )
        .filter(([, { name }]) => matches(`talisman ${name}`, query.text))
        .map(([item]) => offer(query, 'attune', { item })),
    ),
  },
  resolve(input, context, out) {
    const [id, device] = deviceIn(context.state, input.item)
    plainSeason(context, out, input, `Attune ${device.name}`, (who) => {
      warnIfLost(out, who, device)
      const talisman = asTalisman(context, out, who, device)
      putDevice(out, id, attuned(context, out, who, talisman, input.attunements, 'attuning'))
    })
    out.summary = `${characterIn(context.state, input.who).name} attunes ${device.name} as a talisman`
  },
}

export const openTalisman: ActivityRule<ActivityOf<'openTalisman'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    talisman: toMagi((query) =>
      talismanOf(query.state, query.who)
        ? [
            offer(
              query,
              'openTalisman',
              { pawns: 1 },
              {
                title: 'Open the talisman further…',
                detail: 'More room for effects, and an attunement',
                incomplete: true,
              },
            ),
          ]
        : (attune.verbs.attune?.(query) ?? []),
    ),
  },
  resolve(input, context, out) {
    const who = characterIn(context.state, input.who)
    const found = talismanOf(context.state, who)
    if (!found)
      throw new Refusal(`${who.name} has no talisman in that season. Open an item and attune it first.`)
    const [id, device] = found
    out.summary = `${who.name} opens ${device.name} further`
    plainSeason(context, out, input, `Open ${device.name} further`, () => {
      const most = talismanCapacity(context, who)
      const capacity = device.capacity + input.pawns
      if (capacity > most.value)
        out.warn(
          who,
          `${who.name}’s talisman can hold ${counted(most.value, 'pawn')}, and this makes ${capacity}.`,
        )
      out.line(who).totals.push(most)
      out.line(who).details.push(`Holds ${counted(capacity, 'pawn')}`)
      const cost = reckon(context.rules, 'openingVis', total('Pawns of vis', [term('Opened', input.pawns)]), {
        who,
        tags: ['talisman'],
      })
      payVis(context, out, who, input, cost, ['Vim'])
      putDevice(out, id, attuned(context, out, who, { ...device, capacity }, input.attunements, 'opening'))
    })
  },
}
