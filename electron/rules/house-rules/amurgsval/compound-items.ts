import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { type Character, nameOf } from '#rules/engine/state'
import { reckon, term, total } from '#rules/engine/total'
import { shapeBonus } from '#rules/game/enchanting/bonuses'
import { addDevice, capacityOf, deviceIn, devicesIn, putDevice } from '#rules/game/enchanting/devices'
import { offer, toMagi } from '#rules/game/enchanting/offering'
import { payVis } from '#rules/game/enchanting/payment'
import { plainSeason } from '#rules/game/enchanting/work'
import type { ActivityOf } from '#shared/activities'
import { Refusal } from '#shared/refusal'
import type { Piece } from '#shared/topics/amurgsval'
import type { Total } from '#shared/total'
import type { Option } from '#shared/views/finding'
import { capitalised, counted, listed, matches } from '#shared/words'
import { houseRule } from '../house-rule'

const holds = ({ rules }: World, who: Character, piece: Piece): number =>
  capacityOf(rules, who, [piece], 'sum').value

/** Pays for opening these parts, and gives the pawns that they hold. */
const open = (
  context: Context,
  out: Outcome,
  who: Character,
  store: string,
  pieces: readonly Piece[],
): number => {
  const capacity: Total = total(
    'Pawns of vis',
    pieces.map((piece) =>
      term(`${piece.name}, to its whole capacity`, holds(context, who, piece), 'house rule'),
    ),
  )
  out.line(who).details.push(`Opened for ${counted(capacity.value, 'pawn')}`)
  payVis(context, out, who, { store }, reckon(context.rules, 'openingVis', capacity, { who }), ['Vim'])
  return capacity.value
}

/** Each is named by its device and its place in it: "i12 2". */
export const closedParts = ({ state }: World): Option[] =>
  devicesIn(state).flatMap(([id, device]) =>
    (state.compounds.get(id) ?? []).flatMap(({ name, opened }, place) =>
      opened ? [] : { value: `${id} ${place}`, label: `${device.name}: ${name}` },
    ),
  )

export const openCompound: ActivityRule<ActivityOf<'openCompound'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    compound: toMagi((query) => [
      ...closedParts(query)
        .filter(({ label }) => matches(label, query.text))
        .map(({ value }) => offer(query, 'openPart', { part: value })),
      offer(
        query,
        'openCompound',
        {
          name: capitalised(query.text) || 'New item',
          pieces: [{ name: 'Wand/Staff', material: 'wood', size: 'large', opened: true }],
        },
        {
          title: 'Join and open a compound item…',
          detail: 'Only the parts opened take vis',
          incomplete: true,
        },
      ),
    ]),
  },
  resolve(input, context, out) {
    const { name, pieces } = input
    out.summary = `${nameOf(context.state, input.who)} opens ${name} for enchantment`
    plainSeason(context, out, input, `Open ${name}`, (who) => {
      const opened = pieces.filter((piece) => piece.opened)
      if (!opened.length)
        return out.warn(who, 'Open at least one part: the first pawn makes the item a whole.')
      const id = addDevice(context, out, {
        name,
        kind: 'invested',
        holder: who.id,
        maker: who.id,
        parts: pieces.map(({ material, size }) => ({ material, size })),
        shapes: pieces.map((piece) => piece.name),
        capacity: open(context, out, who, input.store, opened),
      })
      out.register({ list: 'compounds', key: id, value: pieces })
      const closed = pieces.filter((piece) => !piece.opened).map((piece) => piece.name)
      if (closed.length) out.line(who).details.push(`No vis for ${listed(closed)}`)
    })
  },
}

export const openPart: ActivityRule<ActivityOf<'openPart'>> = {
  tone: 'lab',
  free: true,
  verbs: {},
  resolve(input, context, out) {
    const [item = '', place] = input.part.split(' ')
    const [id, device] = deviceIn(context.state, item)
    const pieces = context.state.compounds.get(id) ?? []
    const piece = pieces[Number(place)]
    if (!piece) throw new Refusal(`${device.name} has no such part. Choose one from the list.`)
    out.summary = `${nameOf(context.state, input.who)} opens another part of ${device.name}`
    plainSeason(context, out, input, `Open ${device.name}: ${piece.name}`, (who) => {
      if (piece.opened) return out.warn(who, 'That part is already open.')
      putDevice(out, id, {
        ...device,
        capacity: device.capacity + open(context, out, who, input.store, [piece]),
      })
      out.register({
        list: 'compounds',
        key: id,
        value: pieces.with(Number(place), { ...piece, opened: true }),
      })
    })
  },
}

export const compoundItems = houseRule({
  id: 'compound-items',
  title: 'Compound items',
  summary:
    'The first pawn fixes an item’s parts for good. A part that is opened is opened to its whole capacity; the others take no vis and still give their Form and Effect bonuses. The bonuses stack and hold for the whole item, as do powers that affect the item itself. Type “compound” in the Seasons grid.',
  ours: 'The source sets no limit to the stacking, so Magic Theory caps neither the bonuses nor the number of parts. A part left closed may be opened in a later season.',
  settings: z.object({}),
  example: {
    of: 'Bonuses of 6, 3 and 3 on one item, for Magic Theory 4',
    shows(sandbox) {
      const who = sandbox.magus('Ilse', { scores: { 'Magic Theory': 4 } })
      const bonuses = Object.entries({ Ruby: 6, Alder: 3, Staff: 3 }).map(([name, bonus]) => ({
        name,
        shape: name,
        bonus,
      }))
      return shapeBonus(sandbox.world, who, bonuses, {})
    },
  },
  workings: () => ({
    revise: { shapeBonus: ({ max }) => (max === undefined ? undefined : { max: undefined }) },
    modifiers: [{ total: 'itemParts', min: Number.MAX_SAFE_INTEGER }],
    after(input, { state }, out) {
      if (input.kind !== 'item' || !input.id || !input.device) return
      const [, { name, shapes, capacity }] = deviceIn(state, input.id)
      if (capacity && input.device.shapes.toSorted().join() !== shapes.toSorted().join())
        out.warn(null, `The first pawn fixed the parts of ${name}.`)
    },
    blocks: (world, who) => [
      {
        title: 'Compound items',
        headings: ['Item', 'Part', 'Vis'],
        rows: devicesIn(world.state)
          .filter(([, { holder }]) => holder === who.id)
          .flatMap(([id, device]) =>
            (world.state.compounds.get(id) ?? []).map((piece, place) => [
              place ? '' : device.name,
              piece.name,
              `${piece.opened ? 'Opened for' : 'Closed; takes'} ${holds(world, who, piece)}`,
            ]),
          ),
      },
    ],
  }),
})
