import { was } from '../edits'
import { z } from 'zod'
import { activity, exposure, LAB_WORK, rare, ruling } from '../activity-parts'
import { Form } from '../arts'
import { COVENANT } from '../covenant'
import { flag, Id, listedIn, many, name, pick, text, whole } from '../fields'
import { Breakthrough, Lab, LabHours, LabTrait, Research } from '../lab'
import { Season } from '../season'
import { Spell } from '../spell'
import { made } from '../made'
import type { TopicSchemas } from './topic'

/** A season in the laboratory that has no Lab Total. */
const CHORE = { who: Id, exposure, xp: ruling.xp, note: ruling.note }

const similar = whole('Level of a similar spell known', 1, 500).optional()
const labText = listedIn('labTexts', 'From the Lab Text').optional()
const toward = listedIn('research', 'Toward the breakthrough', { free: true })

export const laboratory = {
  activities: [
    activity('invent', 'Invent a spell', {
      spell: Spell.meta({ title: 'Spell' }),
      text: labText,
      similar,
      also: many(
        z.object({ text: labText, similar, spell: Spell.meta({ title: 'Or the spell' }).optional() }),
        'More spells of the same Arts',
        rare,
      ).optional(),
      remaking: flag('Remaking a flawed experiment', {
        hint: 'Adds Magic Theory again',
        rare: true,
      }).optional(),
      inspired: flag('Made from an insight', { hint: 'Name the research below', rare: true }).optional(),
      realmLore: pick('ability', 'Lore of a theurgic spell’s spirit', {
        virtues: ['hermetic-theurgy'],
      }).optional(),
      names: whole('Magnitudes of Names of Power in it', 1, 50, { virtues: ['names-of-power'] }).optional(),
      nameHiding: whole('Name hiding', -50, 100, { virtues: ['hermetic-synthemata'] }).optional(),
      rote: flag('It is a Rote', { virtues: ['hermetic-numerology'] }).optional(),
      ...LAB_WORK,
    }),
    activity('teachSpells', 'Teach spells', {
      pupils: many(pick('person', 'Pupil'), 'Pupil').min(1, 'name one'),
      spells: many(pick('spell', 'Spell'), 'Spells').min(1, 'name at least one'),
      daysLost: LAB_WORK.daysLost,
      inPlaceOf: LAB_WORK.inPlaceOf,
      who: Id,
      exposure,
      ...ruling,
    }),
    activity('writeUp', 'Write up Lab Texts', {
      texts: many(listedIn('shorthand', 'Lab Text'), 'Lab Texts in shorthand').default([]),
      spells: many(pick('spell', 'Spell'), 'Known spells').default([]),
      tablets: many(pick('spell', 'Spell'), 'Casting tablets of mastered spells').default([]),
      assistants: many(pick('person', 'Pupil'), 'Explaining the shorthand to', rare).default([]),
      made,
      language: text('Language', rare).default('Latin'),
      who: Id,
      exposure,
      ...ruling,
    }),
    activity('decode', 'Decode a Lab Text', { text: listedIn('shorthand', 'Lab Text'), ...LAB_WORK }),
    activity('extract', 'Extract vis', {
      store: pick('store', 'Vis goes to').default(COVENANT),
      form: Form.meta({ title: 'Form', rare: true }).default('Vim'),
      vessel: many(listedIn('shapeBonuses', 'Bonus'), 'Shape and Material bonuses of the vessel', {
        virtues: ['hermetic-alchemy'],
      }).optional(),
      ...LAB_WORK,
    }),
    activity('fixConnection', 'Fix an Arcane Connection', {
      to: name('Connection to'),
      store: pick('store', 'Vim vis from').default(COVENANT),
      ...CHORE,
    }),
    activity('stabilize', 'Stabilize a discovery', { research: toward, ...CHORE }),
    activity('seekInsight', 'Seek insight in other magic', {
      research: toward,
      source: name('Text, relic or teacher'),
      text: pick('book', 'From another’s Lab Text of this insight', { hint: 'It takes no roll' }).optional(),
      who: Id,
      exposure,
      ...ruling,
    }),
    activity('buildLab', 'Build a laboratory', {
      name: Lab.shape.name,
      size: Lab.shape.size,
      spare: flag('A spare, not for the builder’s own use').optional(),
      traits: many(LabTrait, 'Virtues and Flaws of the place').default([]),
      ...CHORE,
    }),
    activity('improveLab', 'Improve a laboratory', {
      refine: flag('Raise Refinement by one').optional(),
      add: many(LabTrait, 'Virtues and Flaws gained').default([]),
      remove: many(listedIn('labTraits', 'Virtue or Flaw'), 'Virtues and Flaws lost').default([]),
      lab: listedIn('labs', 'Laboratory', { hint: 'Blank for one’s own', rare: true }).optional(),
      tidy: flag('Try to leave it Spotless', { hint: 'While refining', rare: true }).optional(),
      ...CHORE,
    }),
  ],
  events: [
    /** Without an id the laboratory is new; without a laboratory, that one is given up. */
    z
      .object({
        kind: z.literal('lab'),
        id: Id.optional(),
        lab: Lab.meta({ title: 'Laboratory' }).optional(),
        was,
        /** The person whose standard laboratory this changes. */
        standardOf: Id.optional(),
      })
      .meta({ title: 'A laboratory' }),
    z
      .object({
        kind: z.literal('research'),
        who: Id,
        title: name('The breakthrough sought'),
        size: Breakthrough.default('minor'),
        needed: whole('Points needed', 1, 1000, { hint: 'Blank for the usual figure' }).optional(),
        points: whole('Points so far', 0, 1000).optional(),
      })
      .meta({ title: 'Original research' }),
    z
      .object({
        kind: z.literal('shorthand'),
        book: listedIn('labTexts', 'Lab Text'),
        on: flag('It is in its author’s shorthand').default(true),
      })
      .meta({ title: 'A Lab Text in shorthand' }),
    z.object({ kind: z.literal('withdrawal'), who: Id }).meta({ title: 'Recovery from Addled seasons' }),
  ],
  holdings: {
    research: Research,
    /** For each author, the highest level of their shorthand that is understood. */
    decoded: z.int(),
    connections: z.object({ to: z.string(), fixed: Season }),
    /** What experiments have done so far to an unfinished spell, by its project. */
    quirks: z.array(z.string()),
    /** By season: the unusual hours kept, and by how much a recovery from Addled seasons failed. */
    labHours: z.array(LabHours),
    withdrawal: z.int(),
  },
  registers: {
    labs: Lab,
    /** The Lab Texts that only their author can use, by book id. */
    shorthand: z.literal(true),
  },
  totals: {
    spellLevel: 'Level of a designed spell',
    labTextLevels: 'Levels of Lab Texts a season',
    resultRolls: 'Rolls for Extraordinary Results',
    insight: 'Roll for an insight',
  },
} satisfies TopicSchemas
