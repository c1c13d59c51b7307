import type { ActivityRule } from '#rules/engine/rule'
import { characterIn, nameOf } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { scoreInUse } from '#rules/game/characters/scores'
import { hasTaken } from '#rules/game/characters/traits'
import { HOROSCOPE } from '#rules/game/laboratory/horoscopes'
import { labSeason } from '#rules/game/laboratory/lab-season'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { unfinished } from '#rules/game/study/subjects'
import type { ActivityOf } from '#shared/activities'
import type { Device } from '#shared/enchantments'
import { capitalised, counted, listed, matches } from '#shared/words'
import { bonusesNamed, craftTerms, shapeBonus, sharedArts, warnOfForeignShapes, workmanship } from './bonuses'
import {
  addDevice,
  capacityOf,
  describeDevice,
  deviceIn,
  devicesIn,
  pawnsInvested,
  putDevice,
} from './devices'
import { withElderRunes } from './elder-runes'
import { offer, recipesFor, toMagi, typedPower } from './offering'
import { payVis } from './payment'
import { namePower } from './powers'
import { TALISMAN_BONUS } from './tables'
import { attuned, attunedIfWanted } from './talismans'
import { vulgarAlchemy } from './vulgar-alchemy'
import { designed, effectTask, invest, plainSeason, textsOf, warnIfLost, writeTexts } from './work'

export const openItem: ActivityRule<ActivityOf<'openItem'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    open: toMagi((query) => [
      offer(
        query,
        'openItem',
        { name: capitalised(query.text) || 'New item', parts: [{ material: 'wood', size: 'small' }] },
        {
          title: 'Open an item for enchantment…',
          detail: 'The first season of an invested device or a talisman',
          incomplete: true,
        },
      ),
    ]),
  },
  resolve(input, context, out) {
    const { rules } = context
    const { name, parts, shapes } = input
    out.summary = `${nameOf(context.state, input.who)} opens ${name} for enchantment`
    plainSeason(context, out, input, `Open ${name}`, (who, lab) => {
      const capacity = capacityOf(rules, who, parts, input.compound)
      const most = reckon(rules, 'itemParts', total('Parts', scoreInUse(rules, who, MAGIC_THEORY).terms), {
        who,
      }).value
      if (parts.length > Math.max(1, most))
        out.warn(who, `${who.name} can join ${counted(most, 'part')} in one item.`)
      const hand = workmanship(context, who, { maker: who.id, craft: input.craft })
      const horoscope = lab.terms.filter(
        ({ id }) => id === HOROSCOPE && hasTaken(rules, who, 'celestial-magic'),
      )
      const saved = [...craftTerms(context, who, hand), ...horoscope].map(({ label, value }) => ({
        label,
        add: -value,
        notBelow: 1,
      }))
      const cost = reckon(rules, 'openingVis', total('Pawns of vis', capacity.terms), { who }, saved)
      out.line(who).details.push(`Holds ${counted(capacity.value, 'pawn')}`)
      payVis(context, out, who, input, cost, ['Vim'])
      const opened: Device = {
        ...hand,
        powers: [],
        attunements: [],
        name,
        kind: 'invested',
        holder: who.id,
        parts,
        shapes,
        capacity: capacity.value,
      }
      addDevice(
        context,
        out,
        attunedIfWanted(context, out, who, withElderRunes(context, out, who, input, opened), input.talisman),
      )
    })
  },
}

const instilOffers = toMagi((query) => {
  const { state, who, text } = query
  const open = devicesIn(state).filter(
    ([, device]) =>
      device.kind === 'invested' && device.holder === who.id && pawnsInvested(device) < device.capacity,
  )
  const named = open.filter(([, { name }]) => matches(name, text))
  const about = named.length ? { ...query, text: '' } : query
  return [
    ...unfinished(query, 'instil'),
    ...(named.length ? named : open).flatMap(([item, device]) => [
      ...recipesFor(about, 'invested')
        .filter((recipe) => !device.powers.some(({ spell }) => spell.name === recipe.name))
        .map((recipe) => offer(query, 'instil', { ...recipe, item }, { detail: 'From its Lab Text' })),
      offer(
        query,
        'instil',
        { item, power: typedPower(about) },
        {
          title: `Instil an effect in ${device.name}…`,
          detail: describeDevice(state, [item, device]),
          incomplete: true,
        },
      ),
    ]),
  ]
})

export const instil: ActivityRule<ActivityOf<'instil'>> = {
  tone: 'lab',
  free: true,
  verbs: { instil: instilOffers },
  books: textsOf,
  resolve(input, context, out) {
    const { state } = context
    const who = characterIn(state, input.who)
    const [id, device] = deviceIn(state, input.item)
    const own = device.talismanOf === who.id
    const bonuses = bonusesNamed(context, input.bonuses)
    const hand = workmanship(context, who, device)
    const task = effectTask(context, who, input, 'items', [
      ...shapeBonus(context, who, bonuses, hand).terms,
      ...craftTerms(context, who, hand),
      ...sharedArts(context, who, device, input.power).terms,
      ...(own ? [term('Own talisman', TALISMAN_BONUS)] : []),
    ])
    const what = `${input.power.spell.name} in ${device.name}`
    out.summary = `${who.name} instils ${what}`
    labSeason(
      context,
      out,
      input,
      `Instil ${what}`,
      { ...task, trial: vulgarAlchemy(context, out, input) },
      (_, lab, quirks) => {
        const kind = own ? 'talisman' : 'invested'
        const { powers, level, pawns } = designed(context, out, who, input, kind)
        const room = Math.max(0, device.capacity - pawnsInvested(device))
        if (device.kind !== 'invested') out.warn(who, `${device.name} has not been opened for enchantment.`)
        else if (pawns > room)
          out.warn(who, `${device.name} has room for ${counted(room, 'pawn')}, and this takes ${pawns}.`)
        if (device.talismanOf && !own)
          out.warn(who, `Only ${nameOf(state, device.talismanOf)} can instil an effect in that talisman.`)
        warnIfLost(out, who, device)
        warnOfForeignShapes(out, who, device, bonuses)
        const made = invest(context, out, who, input, {
          lab,
          vessel: { id, ...device },
          powers,
          level,
          quirks,
        })
        if (!made) return
        const filled = { ...device, runes: hand.runes, powers: [...device.powers, ...made] }
        const done = attunedIfWanted(context, out, who, filled, input.talisman)
        putDevice(out, id, attuned(context, out, who, done, input.attunements, 'instilling'))
        writeTexts(context, out, who, input, { kind, parts: device.parts, bonuses: input.bonuses })
        out.news.push(`${who.name} instilled ${listed(powers.map(namePower))} in ${device.name}.`)
      },
    )
  },
}
