import { z } from 'zod'
import { rare } from './activity-parts'
import { amount, choice, flag, Id, name, pick, prose, text, whole } from './fields'
import { LAB_USES } from './lab'

/** The accounts that the covenant's money and goodwill are tallied in. */
export const TREASURY = 'treasury'
export const INFLATION = 'inflation'
export const GOODWILL = 'loyalty'

export const MOST_POUNDS = 1_000_000

export const CATEGORY_NAMES = {
  buildings: 'Buildings',
  consumables: 'Consumables',
  laboratories: 'Laboratories',
  provisions: 'Provisions',
  wages: 'Wages',
  weapons: 'Weapons and armour',
  writing: 'Writing materials',
} as const
export type Category = keyof typeof CATEGORY_NAMES

const { wages: _wages, ...SAVED_ON } = CATEGORY_NAMES
const savedOn = choice('Saves on', SAVED_ON)

export const FORTUNE_NAMES = {
  slump: 'Slump',
  contraction: 'Contraction',
  stagnation: 'Stagnation',
  steady: 'Status quo',
  growth: 'Growth',
  expansion: 'Expansion',
  boom: 'Boom',
} as const
export type Fortune = keyof typeof FORTUNE_NAMES

const heads = (title: string, look?: { hint?: string; rare?: boolean }): z.ZodDefault<z.ZodInt> =>
  whole(title, 0, 10_000, look).default(0)
const AS_NEEDED = { hint: 'Leave empty for as many as are needed', rare: true }

/** Who is fed and how well. While the covenant has one of these, it keeps accounts. */
export const Household = z.object({
  sheets: flag('Count the characters on stage', { hint: 'The numbers below come on top of them' }).default(
    true,
  ),
  specialists: heads('Specialists'),
  writers: heads('Scribes, binders and illuminators'),
  grogs: heads('Grogs'),
  laborers: heads('Laborers'),
  dependents: heads('Dependents'),
  horses: heads('Horses'),
  arms: whole('Points of weapons and armour', 0, 1_000_000, { hint: 'About 32 for each grog' }).default(0),
  wages: choice('Wages', {
    none: 'None',
    miserly: 'Miserly (half)',
    standard: 'Standard',
    generous: 'Generous (half again)',
    lavish: 'Lavish (double)',
  }).default('standard'),
  equipment: choice('Equipment', {
    inexpensive: 'Inexpensive',
    standard: 'Standard',
    expensive: 'One Expensive piece each',
    any: 'Whatever they need',
  }).default('standard'),
  inflates: flag('Prices rise each year').default(true),
  magi: heads('Magi and nobles', rare),
  companions: heads('Companions', rare),
  servants: whole('Servants', 0, 10_000, AS_NEEDED).optional(),
  teamsters: whole('Teamsters', 0, 10_000, AS_NEEDED).optional(),
  servantsSpared: heads('Servants replaced by magic', rare),
  soldiers: heads('Pence a day to paid soldiers', rare),
  tithes: amount('Tithes, taxes and debts', 0, MOST_POUNDS, { hint: 'Pounds a year', rare: true }).default(0),
  labUse: choice('Use of the laboratories', LAB_USES, rare).default('typical'),
  thrift: choice(
    'The magi live',
    { none: 'As magi', frugal: 'Frugally', paupers: 'As covenfolk' },
    rare,
  ).default('none'),
  pensions: flag('Pays pensions', rare).default(false),
})
export type Household = z.infer<typeof Household>

export const Income = z.object({
  name: name('Source'),
  pounds: amount('Pounds a year', 0, MOST_POUNDS, {
    hint: 'Lesser 40, Typical 100, Greater 250, Legendary 1,000',
  }).default(100),
  notes: prose('Notes', rare).optional(),
})

export const Craftsmen = z.object({
  name: name('Craft', { hint: 'Such as carpenter or glassblower' }),
  category: savedOn,
  score: whole('Craft score', 0, 30),
  number: whole('How many', 1, 1000).default(1),
  who: pick('person', 'Character', { hint: 'If one of them has a sheet' }).optional(),
  rare: flag('Rare craft').optional(),
})
export type Craftsmen = z.infer<typeof Craftsmen>

export const Saving = z.object({
  name: name('Item or spell'),
  category: savedOn,
  pounds: amount('Pounds a year', 0, MOST_POUNDS, { hint: '1 a magnitude, or 5 for a Ritual' }),
  craft: text('Does the work of', { hint: 'A craft, whose limit it then shares' }).optional(),
})
export type Saving = z.infer<typeof Saving>

const setTo = (title: string): z.ZodOptional<z.ZodInt> => whole(title, 0, MOST_POUNDS).optional()

export const FINANCE_EVENTS = [
  z
    .object({
      kind: z.literal('money'),
      pounds: amount('Pounds', -MOST_POUNDS, MOST_POUNDS, { hint: 'Negative for money spent' }),
      reason: text('What for').optional(),
    })
    .meta({ title: 'Money' }),
  z
    .object({
      kind: z.literal('moneyCounted'),
      pounds: amount('Pounds in the treasury', -MOST_POUNDS, MOST_POUNDS),
    })
    .meta({ title: 'Count of the treasury' }),
  z
    .object({
      kind: z.literal('loyalty'),
      points: whole('Loyalty points', -1000, 1000, {
        hint: 'From −1 for rudeness to −15 for a death; above 0 for a good deed',
      }),
      reason: text('What for').optional(),
    })
    .meta({ title: 'Loyalty' }),
  z
    .object({
      kind: z.literal('revenue'),
      source: Id,
      fortune: choice('Fortune', FORTUNE_NAMES).default('steady'),
      pounds: setTo('Set this year’s pounds'),
    })
    .meta({ title: 'Income', closing: true }),
  z
    .object({
      kind: z.literal('accounts'),
      sundries: setTo('Sundries'),
      spending: setTo('Set the spending'),
      inflation: setTo('Set the rise in prices'),
      loyalty: whole('Set the loyalty points', -1000, 1000).optional(),
    })
    .meta({ title: 'Accounts', closing: true }),
  /** Without `lab`, it is the standard laboratory of `who`. */
  z
    .object({ kind: z.literal('labNeglect'), lab: Id.optional(), who: Id.optional() })
    .meta({ title: 'Unpaid Upkeep', closing: true }),
] as const
export type FinanceEvent<Kind> = Extract<z.infer<(typeof FINANCE_EVENTS)[number]>, { kind: Kind }>
