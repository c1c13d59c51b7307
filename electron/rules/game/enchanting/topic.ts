import { isAlive, isFamiliar, kindOf, onStage } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { magusOf } from '#rules/game/characters/familiar'
import { inOrder } from '#rules/game/characters/roster'
import { COVENANT } from '#shared/covenant'
import { capitalised } from '#shared/words'
import { bonusOption, shapeBonuses } from './bonuses'
import { cordTerms } from './cords'
import { describeDevice, devicesIn, holderName } from './devices'
import { withFamiliars } from './familiar-sheet'
import { bindFamiliar, empowerBond, familiar, strengthenCords } from './familiars'
import { instil, openItem } from './invested'
import { investigate } from './investigate'
import { item } from './item'
import { longevity, renewRitual } from './longevity'
import { withMemory } from './memory'
import { isSpent } from './ritual'
import { charge, lesser } from './small-devices'
import { attune, attunementTerms, openTalisman } from './talismans'
import { blocks } from './views'

const tabOf = (who: string): string => `/characters/${who}/enchantments`

const finding: Pick<Topic, 'notices' | 'findable' | 'lists'> = {
  notices: ({ state }) =>
    onStage(state)
      .filter(isSpent)
      .map(({ id, name }) => ({ text: `${name}’s Longevity Ritual is spent.`, to: tabOf(id) })),
  findable: ({ state }) =>
    [...state.devices].map(([id, { name, holder, lost, powers, notes = '' }]) => ({
      kind: 'Magic item',
      title: name,
      detail: lost ? 'Lost' : `Held by ${holderName(state, holder)}`,
      words: [...powers.map(({ spell }) => spell.name), notes].join(' '),
      to: `/covenant/magic-items?item=${id}`,
    })),
  lists: {
    creatures: ({ state }) =>
      inOrder(state.characters.values())
        .filter(
          (who) => isAlive(who) && (kindOf(who) === 'creature' || (isFamiliar(who) && !magusOf(state, who))),
        )
        .map(({ id, name, facts }) => ({ value: id, label: name, detail: `Might ${facts.might ?? 0}` })),
    devices: ({ state }) =>
      devicesIn(state).map(([id, device]) => ({
        value: id,
        label: device.name,
        detail: describeDevice(state, [id, device]),
      })),
    holders: ({ state }) =>
      [
        COVENANT,
        ...inOrder(state.characters.values())
          .filter(isAlive)
          .map(({ id }) => id),
      ].map((value) => ({ value, label: capitalised(holderName(state, value)) })),
    shapeBonuses: (world) => shapeBonuses(world, 'items').map(bonusOption),
  },
}

export const enchanting = {
  activities: {
    charge: withMemory(charge, 'charged'),
    lesser: withMemory(lesser, 'lesser'),
    openItem,
    instil: withMemory(instil, 'invested', 'talisman'),
    attune,
    openTalisman,
    investigate,
    longevity,
    bindFamiliar,
    strengthenCords,
    empowerBond: withMemory(empowerBond, 'bond'),
  },
  events: { item, renewRitual, familiar },
  adjust: ({ state }) => ({
    ...cordTerms(state),
    castingScore: (situation) => attunementTerms(state, situation),
  }),
  blocks,
  after(_input, context, out) {
    if (out.effects.every(({ op }) => op !== 'facts' && op !== 'hold')) return
    out.effects.splice(0, Infinity, ...withFamiliars(context, context.id, out.effects))
  },
  ...finding,
} satisfies Topic
