import { was } from '../edits'
import { z } from 'zod'
import { activity, BODILY_VIS, LAB_WORK, rare } from '../activity-parts'
import { Art } from '../arts'
import { COVENANT } from '../covenant'
import {
  Beast,
  Cords,
  Device,
  elderRunes,
  FaerieCords,
  FoundDevice,
  GivenBond,
  Part,
  Power,
  Recipe,
  Ritual,
  shapes,
} from '../enchantments'
import { choice, flag, Id, listedIn, many, name, pick, text, whole } from '../fields'
import type { TopicSchemas } from './topic'

export const SOURCES = {
  store: pick('store', 'Vis from').default(COVENANT),
  ...BODILY_VIS,
}
export const PAYMENT = {
  ...SOURCES,
  vis: many(z.object({ art: Art.meta({ title: 'Art' }), pawns: whole('Pawns', 1, 1000) }), 'Which vis', {
    hint: 'Left empty, the store gives what fits',
    rare: true,
  }).default([]),
}
export type Payment = z.infer<z.ZodObject<typeof PAYMENT>>

const DESIGN = {
  power: Power.meta({ title: 'Effect' }),
  similar: whole('Level of a similar spell known', 1, 500, {
    hint: 'Found for you if it has the effect’s name',
  }).optional(),
  text: pick('book', 'From the Lab Text', rare).optional(),
}
export type Design = z.infer<z.ZodObject<typeof DESIGN>>

const item = listedIn('devices', 'Item')
const parts = many(Part, 'Made of', { hint: 'Several parts make a compound item' }).min(1, 'name one part')
const bonuses = many(listedIn('shapeBonuses', 'Bonus'), 'Shape and Material bonuses').default([])
const attunements = many(listedIn('shapeBonuses', 'Attunement'), 'Attunements opened', rare).default([])
const craft = pick('ability', 'Craft that a Verditius uses', {
  hint: 'Her best, if left empty',
  ...rare,
}).optional()
const talisman = flag('Becomes the talisman as it is finished', { rule: 'talisman-attunement' }).optional()
const more = many(Power, 'Further effects of the same Arts', rare).max(20).default([])

const creature = z
  .object({ might: whole('Its Might', 1, 200), art: Art.meta({ title: 'Its Art' }) })
  .meta({ title: 'A captive creature pays for it', virtues: ['bind-magical-creatures'] })
  .optional()
const linkedBy = whole('Linked to one target', 0, 4, {
  hint: 'The multiplier of your Arcane Connection to it, or 0',
  virtues: ['celestial-magic'],
}).optional()
const SYMBOLIC = { virtues: ['symbolic-magic'] }

const Component = z.object({
  name: name('Component'),
  bonus: whole('Bonus sought', 1, 10, { hint: 'Blank for one that is discovered already' }).optional(),
  aptness: whole('How apt it is', -5, 5, { hint: 'Comes off the Ease Factor', gm: true }).optional(),
})
export type Component = z.infer<typeof Component>
const components = many(Component, 'Components of Vulgar Alchemy', {
  hint: 'An experiment on a charged item or a lesser enchantment tests new ones in this order',
  virtues: ['vulgar-alchemy'],
})
  .max(30)
  .optional()

const ITEM = { name: name('Item'), power: DESIGN.power, similar: DESIGN.similar, bonuses }
const further = <Item extends z.ZodObject>(one: Item): z.ZodOptional<z.ZodArray<Item>> =>
  many(one, 'Further items of the same Arts', rare).max(20).optional()

export const enchanting = {
  activities: [
    activity('charge', 'Make charged items', {
      name: name('Item'),
      ...DESIGN,
      bonuses,
      charges: whole('Make no more charges than', 1, 1000, rare).optional(),
      periapt: flag('By a Periapt Horoscope', { virtues: ['periapt'] }).optional(),
      components,
      further: further(z.object(ITEM)),
      linkedBy,
      craft,
      ...LAB_WORK,
    }),
    activity('lesser', 'Make a lesser enchantment', {
      name: name('Item'),
      parts,
      ...DESIGN,
      bonuses,
      components,
      further: further(z.object({ ...ITEM, parts })),
      linkedBy,
      craft,
      ...PAYMENT,
      ...LAB_WORK,
    }),
    activity('openItem', 'Open an item for enchantment', {
      name: name('Item'),
      parts,
      shapes,
      compound: choice('A compound item is opened for', {
        highest: 'Its greatest part',
        sum: 'All its parts',
      }).default('highest'),
      craft,
      elderRunes,
      creature,
      talisman,
      ...SOURCES,
      ...LAB_WORK,
    }),
    activity('instil', 'Instil an effect', {
      item,
      ...DESIGN,
      bonuses,
      components,
      more,
      charms: whole('Charms in it', 1, 20, SYMBOLIC).optional(),
      charmCategories: whole('Categories of those charms', 1, 6, SYMBOLIC).optional(),
      linkedBy,
      creature,
      talisman,
      attunements,
      ...PAYMENT,
      ...LAB_WORK,
    }),
    activity('attune', 'Attune a talisman', {
      item,
      attunements: many(listedIn('shapeBonuses', 'Attunement'), 'Attunements opened', {
        rule: 'talisman-attunement',
      }).default([]),
      ...LAB_WORK,
    }),
    activity('openTalisman', 'Open a talisman further', {
      pawns: whole('Pawns of Vim', 1, 1000),
      attunements: attunements.meta({ title: 'Attunements opened' }),
      creature,
      ...SOURCES,
      ...LAB_WORK,
    }),
    activity('investigate', 'Investigate an item', { item, ...LAB_WORK }),
    activity('longevity', 'Devise a Longevity Ritual', {
      recipient: pick('person', 'For', { hint: 'Blank for oneself' }).optional(),
      extra: whole('Extra pawns', 0, 100, { hint: 'Each adds 1 to the Lab Total' }).optional(),
      focus: flag('Within a Magical Focus', rare).optional(),
      ...PAYMENT,
      ...LAB_WORK,
    }),
    activity('bindFamiliar', 'Bind a familiar', {
      familiar: Beast.meta({ title: 'Familiar' }),
      ...PAYMENT,
      ...LAB_WORK,
    }),
    activity('strengthenCords', 'Strengthen a familiar’s cords', {
      ...Cords.shape,
      ...FaerieCords.shape,
      ...PAYMENT,
      ...LAB_WORK,
    }),
    activity('empowerBond', 'Empower a familiar’s bond', { ...DESIGN, more, ...PAYMENT, ...LAB_WORK }),
  ],
  events: [
    /** Without an id the item is new. */
    z
      .object({
        kind: z.literal('item'),
        id: listedIn('devices', 'Item').optional(),
        device: FoundDevice.meta({ title: 'Name' }).optional(),
        was,
        holder: listedIn('holders', 'Held by').optional(),
        used: whole('Charges used', 1, 10_000).optional(),
        lost: flag('Lost or destroyed').optional(),
        reason: text('How or why').optional(),
      })
      .meta({ title: 'A magic item' }),
    z
      .object({
        kind: z.literal('renewRitual'),
        who: Id,
        bonus: whole('Bonus', 1, 99, { hint: 'Blank for that of the last ritual', rare: true }).optional(),
        ...PAYMENT,
      })
      .meta({ title: 'Perform a Longevity Ritual again' }),
    /** A familiar bound before the saga, or a change to one. Without the animal, the bond ends. */
    z
      .object({
        kind: z.literal('familiar'),
        who: Id,
        familiar: Beast.meta({ title: 'Familiar' }).optional(),
        powers: many(Power, 'Powers of the bond').optional(),
        was,
        reason: text('How or why').optional(),
      })
      .meta({ title: 'A familiar' }),
  ],
  /** `discoveries` are the bonuses found by Vulgar Alchemy, by their components. */
  holdings: { familiar: GivenBond, ritual: Ritual, discoveries: z.int() },
  /** Recipes are kept by the id of their Lab Text. */
  registers: { devices: Device, recipes: Recipe },
  totals: {
    itemCapacity: 'Capacity of an item',
    itemParts: 'Parts of a compound item',
    openingVis: 'Vis to open an item',
    seasonVis: 'Vis limit of a season',
    effectLevel: 'Modified level of an effect',
    effectVis: 'Vis for an effect',
    effectPenetration: 'Penetration of an effect',
    shapeBonus: 'Shape and Material bonus',
    similarEffect: 'Bonus of a spell similar to an effect',
    sharedArts: 'Bonus of effects already in an item',
    charges: 'Charges made',
    expiryPace: 'Times the usual pace of instilling',
    talismanCapacity: 'Capacity of a talisman',
    attuningSeasons: 'Seasons to attune a device as it is finished',
    attunementsOpened: 'Attunements opened in a season',
    ritualSubject: 'Lab Total of a Longevity Ritual for this person',
    longevityBonus: 'Bonus of a Longevity Ritual',
    longevityVis: 'Vis for a Longevity Ritual',
    bondLevel: 'Level of a familiar bond',
    bondVis: 'Vis for a familiar bond',
    cordCost: 'Cost of a familiar’s cords',
    cordAging: 'Aging Points a year to a familiar’s cords',
  },
} satisfies TopicSchemas
