import { z } from 'zod'
import { anyTrait, Initiate, Script, ScriptPart } from '../initiation'
import { activity, exposure, LAB_WORK, rare, ruling, WORKED_ARTS } from '../activity-parts'
import { Form, Technique } from '../arts'
import { COVENANT } from '../covenant'
import { elderRunes, Part, shapes } from '../enchantments'
import { choice, flag, Id, listedIn, many, name, Name, pick, text, whole } from '../fields'
import { Season } from '../season'
import { PAYMENT, SOURCES } from './enchanting'
import type { TopicSchemas } from './topic'

/** The keys among someone's `mysteries` of a mind and a body that have Become faerie. */
export const FAERIE_MIND = 'Faerie mind'
export const FAERIE_BODY = 'Faerie body'

/** Work that is offered only to someone who has one of these Virtues. */
const mystery = <Kind extends string, Shape extends z.ZodRawShape>(
  virtues: string[],
  ...[kind, title, shape]: Parameters<typeof activity<Kind, Shape>>
): ReturnType<typeof activity<Kind, Shape>> => activity(kind, title, shape).meta({ title, virtues })

const craft = pick('ability', 'Craft used', { hint: 'Blank for the best' }).optional()
const bonuses = many(listedIn('shapeBonuses', 'Bonus'), 'Shape and Material bonuses').default([])
const WILD = { who: Id, exposure, ...ruling }

export const PRIDES = {
  small: 'Sells a charged item, a lesser device, an item of quality or a repair',
  invested: 'Sells an invested device',
  attuned: 'Sells an attuned item',
  automaton: 'Sells an automaton',
  apprentices: 'Wins the Contest among apprentices',
  journeymen: 'Wins the Contest among journeymen',
  masters: 'Wins the Contest among masters',
  vendetta: 'Declares a vendetta',
  victory: 'Wins a vendetta',
} as const

export const REFINEMENTS = {
  size: 'One more Size',
  characteristic: 'A higher Characteristic',
  quality: 'A Quality',
  minorVirtue: 'A Minor Virtue',
  majorVirtue: 'A Major Virtue',
  minorPower: 'A Minor Power',
  majorPower: 'A Major Power',
} as const

const EXTRACTION = {
  form: Form.meta({ title: 'Form of the vis' }).default('Vim'),
  bonuses,
  store: pick('store', 'Vis goes to').default(COVENANT),
}

export const mysteries = {
  activities: [
    Initiate,
    mystery(['enchant-casting-tools'], 'castingTool', 'Enchant a casting tool', {
      spellName: pick('spell', 'For the spell'),
      castingBonus: whole('Bonus to casting', 0, 100, { hint: 'One level each' }).optional(),
      copies: whole('Further copies', 0, 20, { hint: 'Two levels each' }).optional(),
      quiet: whole('Quiet Casting, times', 0, 2, { hint: 'Two levels each' }).optional(),
      fast: flag('Fast Casting', { hint: 'Two levels' }).optional(),
      summons: flag('Comes when called', { hint: 'Ten levels' }).optional(),
      dismisses: flag('Goes when sent', { hint: 'Ten levels' }).optional(),
      craft,
      ...PAYMENT,
      ...LAB_WORK,
    }),
    mystery(['items-of-quality'], 'qualityItem', 'Make an item of quality', {
      name: name('Item'),
      quality: listedIn('shapeBonuses', 'Shape or Material bonus'),
      ...SOURCES,
      ...LAB_WORK,
    }),
    mystery(['reforging-enchanted-items'], 'reforge', 'Repair, reforge or smelt an item', {
      item: listedIn('everyDevice', 'Item'),
      way: choice('Work', {
        reforge: 'Reforge it, to make room',
        repair: 'Repair it',
        smelt: 'Smelt it for its vis',
      }).default('reforge'),
      craft,
      ...SOURCES,
      ...LAB_WORK,
    }),
    mystery(['item-attunement'], 'openAttuned', 'Open an attuned item', {
      name: name('Item', { hint: 'The name of one that is begun opens it further' }),
      pawns: whole('Pawns of Vim', 1, 1000),
      shapes,
      craft,
      elderRunes,
      ...SOURCES,
      ...LAB_WORK,
    }),
    mystery(['item-attunement'], 'sever', 'Sever the tie to an attuned item', {
      item: listedIn('devices', 'Item'),
      ...LAB_WORK,
    }),
    mystery(['automata', 'craft-automata'], 'automaton', 'Build or open an automaton', {
      name: name('Automaton', { hint: 'The name of one that is built opens it for enchantment' }),
      material: Part.shape.material,
      size: whole('Size', -15, 15).default(0),
      ...SOURCES,
      ...LAB_WORK,
    }),
    mystery(['the-lesser-elixir'], 'elixir', 'Add an ingredient to the Lesser Elixir', {
      ingredient: listedIn('shapeBonuses', 'Ingredient', {
        hint: 'Or type a component that Vulgar Alchemy has put on the sheet',
        free: true,
      }),
      discovered: flag('Found by one’s own Vulgar Alchemy', { hint: 'It counts double' }).optional(),
      ...PAYMENT,
      ...LAB_WORK,
    }),
    mystery(
      ['mystery-of-the-epitome', 'mystery-of-the-chimera', 'mystery-of-the-anima'],
      'refine',
      'Refine the inner heartbeast',
      {
        refinement: choice('It gains', REFINEMENTS),
        name: name('Which', { hint: 'The Characteristic, Quality, Virtue or Power' }).optional(),
        technique: Technique.meta({ title: 'Technique of a Power' }).optional(),
        form: Form.meta({ title: 'Form of a Power' }).optional(),
        level: whole('Level of a Power', 1, 500).optional(),
        parts: many(ScriptPart, 'Added to the Script').max(30).default([]),
        earlier: Initiate.shape.earlier,
        store: SOURCES.store,
        who: Id,
        bonus: ruling.bonus,
        reason: ruling.reason,
        note: ruling.note,
      },
    ),
    mystery(['the-great-elixir', 'living-ghost'], 'bindLearning', 'Bind an immortal’s learning', {
      subject: text('Art, Ability or spell', {
        hint: 'Blank for the most that was learnt last season',
      }).optional(),
      ...PAYMENT,
      ...LAB_WORK,
    }),
    mystery(['becoming'], 'become', 'Become a faerie', {
      part: choice('Transforms the', { body: 'Body', mind: 'Mind', spirit: 'Spirit' }),
      ordeal: choice('Ordeal', {
        minorOrdeal: 'Minor',
        mediumOrdeal: 'Medium',
        majorOrdeal: 'Major',
      }).optional(),
      ...WORKED_ARTS,
      flaw: anyTrait('Flaw gained in the Ordeal').optional(),
      ...LAB_WORK,
    }),
    mystery(['awakening'], 'awaken', 'Awaken a beast or a place', {
      name: name('What is awakened'),
      ...WORKED_ARTS,
      aura: whole('Magic aura there', 0, 10),
      size: whole('Size', -20, 20, { hint: 'Of a place: 1 for a well, 3 for a grove' }).default(0),
      might: whole('Might of a beast', 0, 200, { hint: 'Blank for a place' }).optional(),
      ...PAYMENT,
      ...WILD,
    }),
    mystery(['wilding'], 'wilding', 'Draw out wild vis', {
      form: Form.meta({ title: 'Form of the vis' }),
      ...WILD,
    }),
  ],
  events: [
    z
      .object({
        kind: z.literal('hubris'),
        who: Id,
        deed: choice('What feeds it', PRIDES),
        might: whole('Might of the automaton', 1, 200, rare).optional(),
      })
      .meta({ title: 'Hubris grows', closing: true }),
    z
      .object({ kind: z.literal('ferment'), who: Id, ...EXTRACTION })
      .meta({ title: 'Set vis to extract itself' }),
    z
      .object({ kind: z.literal('fermenting'), who: Id })
      .meta({ title: 'Philosophic Alchemy', closing: true }),
    z
      .object({
        kind: z.literal('greatAttunement'),
        who: Id,
        attunement: listedIn('shapeBonuses', 'Attunement'),
      })
      .meta({ title: 'Open an attunement by use', closing: true }),
    z
      .object({ kind: z.literal('cordsDecay'), who: Id })
      .meta({ title: 'A faerie bond decays', closing: true }),
    z
      .object({
        kind: z.literal('sleepless'),
        who: Id,
        book: pick('book', 'Reads').optional(),
        subject: pick('ability', 'Or practises').optional(),
      })
      .meta({ title: 'A sleepless season', closing: true }),
    z
      .object({
        kind: z.literal('greatElixir'),
        who: Id,
        level: whole('Level of Grant Might', 22, 500),
        item: listedIn('devices', 'The potion', { hint: 'It is used up' }).optional(),
      })
      .meta({ title: 'The Great Elixir', closing: true }),
    z
      .object({
        kind: z.literal('livingGhost'),
        who: Id,
        level: whole('Level of the Transformation', 1, 500),
        haunt: whole('Levels for the size of the Haunt', 0, 200).default(0),
        focus: flag('Within a Magical Focus').optional(),
      })
      .meta({ title: 'The Living Ghost', closing: true }),
    z
      .object({
        kind: z.literal('ascend'),
        who: Id,
        ascendant: whole('Level of the Ascendant Form', 40, 500),
        level: whole('Level of the Transformation', 41, 500, { hint: 'One that has penetrated' }),
      })
      .meta({ title: 'Ascendancy to the Hall of Heroes', closing: true }),
    z
      .object({ kind: z.literal('fade'), who: Id })
      .meta({ title: 'An immortal’s learning fades', closing: true }),
  ],
  holdings: {
    /** What a Mystery gathers or leaves, such as the experience in Hubris, Elixir Points, or a faerie mind. */
    mysteries: z.int(),
    /** What an enchanted casting tool adds to casting, by the name of its spell. */
    castingTools: z.int(),
    /** How often an inner heartbeast has been refined, by what it gained. */
    refinements: z.int(),
    /** What an immortal has learnt and not yet bound: the xp in a subject, or the level of the spell of this key. */
    fading: z.object({ name: z.string(), points: z.number(), season: Season, spell: z.string().optional() }),
    /** The Scripts that worked, by the id of their entry. */
    scripts: Script,
    /** Under `vis`, an extraction that looks after itself, with its lowest Lab Total so far. */
    ferment: z.object({
      form: Form,
      bonuses: z.array(Name),
      store: Id,
      until: Season,
      lowest: z.number().optional(),
    }),
  },
} satisfies TopicSchemas
