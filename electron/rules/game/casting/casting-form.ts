import { z } from 'zod'
import type { Situation } from '#rules/engine/modifier'
import type { Character } from '#rules/engine/state'
import { about, LAB_WORK } from '#shared/activity-parts'
import { Art, Form, Technique } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { choice, flag, many, Name, pick, text, whole } from '#shared/fields'
import { WHERE } from '#shared/topics/casting'
import { SEVERITY_NAMES } from '#shared/topics/combat'
import { MODIFIERS } from './roller'

export const CastingForm = z.object({
  who: pick('person', 'Who'),
  method: choice('Kind of casting', {
    formulaic: 'Formulaic',
    ritual: 'Ritual',
    fatiguing: 'Spontaneous, fatiguing',
    effortless: 'Spontaneous, no fatigue',
  }).default('formulaic'),
  spell: text('Spell or effect').optional(),
  technique: Technique.meta({ title: 'Technique' }),
  form: Form.meta({ title: 'Form' }),
  level: whole('Level', 1, 500).optional(),
  requisites: many(Art, 'Requisites').default([]),
  /** Left out, it is as the known spell has it. A form starts unticked, and always says which. */
  focus: z.boolean().meta({ title: 'Within the Magical Focus', default: false }).optional(),
  calm: flag('Calm, under no pressure').default(false),
  fast: flag('Fast cast').default(false),
  ceremonial: flag('Ceremonial').default(false),
  props: whole('Bonus from props', 0, 20).optional(),
  attunement: whole('Talisman attunement', 0, 50, {
    hint: 'The best that applies, if touching it',
  }).optional(),
  /** The name of the attunement that applies, or empty for none. Left out, it is the one last used for the spell. */
  attunedTo: z.string().max(200).optional(),
  words: choice('Words', { loud: 'Loud', firm: 'Firm', quiet: 'Quiet', silent: 'None' }).default('firm'),
  gestures: choice('Gestures', {
    exaggerated: 'Exaggerated',
    bold: 'Bold',
    subtle: 'Subtle',
    still: 'None',
  }).default('bold'),
  ...WHERE,
  techniquePawns: whole('Pawns of the Technique', 0, 200).optional(),
  formPawns: whole('Pawns of the Form', 0, 200).optional(),
  store: pick('store', 'From the store of').default(COVENANT),
  halved: flag('Divide by 2, with a stress die', { hint: 'Diedne Magic' }).default(false),
  lifeLinked: flag('Make up any shortfall with Fatigue', { hint: 'Life-Linked' }).default(false),
  lifeBoost: whole('Fatigue levels for Life Boost', 0, 20).optional(),
  boosted: whole('Pawns that raise Range, Duration or Target', 0, 50, {
    hint: 'Boosted Magic or Boosted Casting',
  }).optional(),
  similar: whole('Level of a similar spell', 1, 500, { hint: 'Spell Improvisation' }).optional(),
  names: whole('Bonuses of the Names of Power', 0, 100, { hint: 'Invocation Magic' }).optional(),
  charms: whole('Charms in the spell', 0, 20, { hint: 'Charm Magic' }).optional(),
  charmCategories: whole('Categories of those charms', 1, 6).optional(),
  rote: flag('It is a Rote').optional(),
  numerologistsBook: LAB_WORK.numerologistsBook,
  sin: flag('With a deliberate sin').optional(),
  infernalVis: flag('The vis is infernal', { hint: 'Chthonic Magic' }).optional(),
  goeticArt: choice('Goetic Art that fits', {
    Summoning: 'Summoning',
    Commanding: 'Commanding',
    Binding: 'Binding',
    Ablating: 'Ablating',
  }).optional(),
  hierarchy: whole('Hierarchy', -20, 20, { hint: 'For Goetic Mastery, less the demon’s' }).optional(),
  learnt: flag('Has learnt from a mistake with it this session').optional(),
  ...MODIFIERS,
  botchDice: whole('Botch dice for the situation', 0, 50).default(1),
  about,
  target: pick('person', 'Target').optional(),
  resistance: whole('Or a Magic Resistance of', 0, 500, { hint: 'Empty for none at all' }).optional(),
  connection: choice('Arcane Connection', {
    none: 'None',
    days: 'Lasts hours or days',
    months: 'Lasts weeks or months',
    years: 'Lasts years or decades',
    indefinite: 'Lasts indefinitely',
  }).default('none'),
  sympathy: whole('Sympathetic connections', 0, 30, { hint: 'Their bonuses, summed' }).optional(),
  forceless: flag('Forceless').default(false),

  alsoAt: many(pick('person', 'Who'), 'Further targets').default([]),
  copies: whole('Further copies', 0, 20, { hint: 'Multiple Casting' }).optional(),
  damage: whole('Damage bonus', -50, 200, { hint: 'The X of “+X damage”' }).optional(),
  armour: choice('Armour', { all: 'Protects', half: 'Counts half', none: 'Does not protect' }).default('all'),
  inflicts: choice('Or it gives a wound', { ...SEVERITY_NAMES, fatal: 'Fatal' }).optional(),
  aimed: flag('Aimed, so Magic Resistance has no say').default(false),
  aimBonus: whole('Bonus to aim', -50, 100, { hint: '+6 for each step of size' }).optional(),
  defence: whole('Defence against the aim', -99, 199, { hint: 'Blank for the target’s Dodge' }).optional(),
  unwarping: flag('Does not warp the target', { hint: 'Designed for them, or not cast on them' }).default(
    false,
  ),
  targetApplies: many(Name, 'The target’s Virtues and Flaws that apply').default([]),
  weakness: flag('The target’s Weak Magic Resistance applies').default(false),
  immune: flag('The target’s Immunity applies').default(false),

  tablet: flag('From a casting tablet').default(false),
  communion: many(pick('person', 'Who'), 'The other magi').default([]),
  strangers: whole('Further magi, with no sheet', 0, 100).optional(),
  communionLevels: many(
    whole('Level', 1, 500),
    'Levels of Wizard’s Communion or Vigil that were cast',
  ).default([]),
})
export type CastingForm = z.infer<typeof CastingForm>

/** Whom it is cast at. Under Multiple Casting each copy has one, and those left over go to the last. */
export const targetsOf = ({ target, alsoAt }: Pick<CastingForm, 'target' | 'alsoAt'>): string[] => [
  ...(target ? [target] : []),
  ...alsoAt,
]

/** One casting, as each of its steps reads it. */
export interface Casting extends Omit<CastingForm, 'who'> {
  who: Character
  spontaneous: boolean
  mastery: number
  /** The special abilities of that mastery. */
  masteries: readonly string[]
  /**
   * Its subjects are the Arts. Its tags are `casting`, the method, `spontaneous`, `ceremonial`,
   * `fast`, `calm` and `mastered` as they apply, its words, gestures and die, and the words of "What it concerns".
   */
  situation: Situation
}
