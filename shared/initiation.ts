import { z } from 'zod'
import { activity, rare, ruling } from './activity-parts'
import { choice, flag, Id, listedIn, many, name, pick, text, whole } from './fields'
import { SOURCES } from './topics/enchanting'

/** An Initiation into a Mystery, and the Script that it follows. */

export const SCRIPT_PARTS = {
  place: 'A special place and time',
  quest: 'A Quest',
  uniqueQuest: 'A Quest that nobody could repeat',
  minorOrdeal: 'Minor Ordeal',
  mediumOrdeal: 'Medium Ordeal',
  majorOrdeal: 'Major Ordeal',
  sacrifice: 'A great sacrifice',
  wealth: 'A sacrifice of wealth',
  service: 'A sacrifice of time',
  mystagogue: 'The Mystagogue gives the season',
  sympathy: 'Sympathy with the Virtue',
  other: 'Something else',
} as const

export const anyTrait = (title: string, look?: object): z.ZodString =>
  listedIn('everyTrait', title, { free: true, ...look })

export const ScriptPart = z.object({
  kind: choice('Part', SCRIPT_PARTS),
  bonus: whole('Bonus', -5, 30, { hint: 'Blank for the usual', gm: true }).optional(),
  what: text('What it is', rare).optional(),
  gains: many(anyTrait('Flaw'), 'Flaws gained', rare).optional(),
  loses: anyTrait('Virtue or Flaw lost', rare).optional(),
  item: listedIn('devices', 'Item destroyed', rare).optional(),
})
export type ScriptPart = z.infer<typeof ScriptPart>

export const Script = z.object({
  virtue: anyTrait('Virtue'),
  size: choice('Size', { minor: 'Minor', major: 'Major' }, { hint: 'Blank for the catalogue’s' }).optional(),
  lore: pick('ability', 'Lore of the House or cult', {
    hint: 'Blank for that of the Initiate’s House',
  }).optional(),
  parts: many(ScriptPart, 'The Script').max(30).default([]),
})
export type Script = z.infer<typeof Script>

const { parts, ...SOUGHT } = Script.shape
const score = (title: string): z.ZodDefault<z.ZodInt> => whole(title, -20, 50).default(0)

export const Initiate = activity('initiate', 'Be initiated into a Mystery', {
  ...SOUGHT,
  mystagogue: pick('person', 'Mystagogue', { hint: 'Blank to initiate oneself' }).optional(),
  parts,
  stranger: z
    .object({
      name: name('Name'),
      presence: score('Presence'),
      lore: score('Lore'),
      intelligence: score('Intelligence'),
      lacks: flag('Lacks the Virtue').optional(),
    })
    .meta({ title: 'Or a Mystagogue who is not in the saga', ...rare, gm: true })
    .optional(),
  earlier: whole('Eased by an Ordeal from before the saga', 1, 9, {
    hint: '3, 6 or 9, less a third for each Initiation since',
    ...rare,
    gm: true,
  }).optional(),
  varied: choice(
    'The Script is varied',
    { extend: 'A part is added', change: 'A part is changed', shorten: 'A part is dropped' },
    rare,
  ).optional(),
  risk: whole('Risk of an experimental Script', 0, 3, {
    hint: 'Blank if the Script is proven',
    ...rare,
  }).optional(),
  store: SOURCES.store.meta({ title: 'Any vis comes from', ...rare }),
  who: Id,
  bonus: ruling.bonus,
  reason: ruling.reason,
  note: ruling.note,
})

/** Whether the Mystagogue's season goes to it too. Otherwise it costs them a week. */
export const takesMystagogue = ({ parts }: Pick<Script, 'parts'>): boolean =>
  parts.some(({ kind }) => kind === 'mystagogue')
