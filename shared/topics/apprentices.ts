import { z } from 'zod'
import { activity, exposure, ruling } from '../activity-parts'
import { Apprenticeship, Course, LaterTrait, PowerFate } from '../apprenticeship'
import { choice, flag, Id, listedIn, many, pick, text, whole } from '../fields'
import { Season } from '../season'
import type { TopicSchemas } from './topic'

const pupils = many(pick('person', 'Pupil'), 'Pupil').length(1, 'name one')
const { bonus, reason, note } = ruling
const yearly = <Kind extends string>(
  kind: Kind,
  title: string,
): z.ZodObject<{ kind: z.ZodLiteral<Kind>; who: typeof Id }> =>
  z.object({ kind: z.literal(kind), who: Id }).meta({ title, closing: true })

export const Gauntlet = z
  .object({
    kind: z.literal('gauntlet'),
    who: Id,
    result: choice('Result', { passed: 'Passes', failed: 'Fails', rolled: 'Roll for it' }).default('passed'),
    ability: pick('ability', 'Ability tested', { hint: 'For the roll; blank for Magic Theory' }).optional(),
    house: listedIn('houses', 'House', { hint: 'Blank for the master’s', free: true }).optional(),
    sigil: text('Sigil').optional(),
    /** What the new magus was called before taking a name. */
    childName: z.string().max(200).optional(),
  })
  .meta({ title: 'The Gauntlet', closing: true })

export const ApprenticeFails = z
  .object({
    kind: z.literal('apprenticeFails'),
    who: Id,
    abandoned: flag('Cast off by the master, and keeps The Gift').optional(),
    reason: text('What happened').optional(),
  })
  .meta({ title: 'End an apprenticeship', closing: true })

export const apprentices = {
  activities: [
    activity('seekApprentice', 'Search for an apprentice', {
      easeFactor: whole('Ease Factor', 0, 30, { hint: 'Blank for the core book’s', gm: true }).optional(),
      who: Id,
      exposure,
      bonus,
      reason,
      note,
    }),
    activity('openArts', 'Open the Arts', {
      pupils,
      powers: many(PowerFate, 'Supernatural powers', {
        hint: 'Those not named are kept if they can be',
        rare: true,
      }).default([]),
      who: Id,
      exposure,
      bonus,
      reason,
      note,
    }),
    activity('teachVirtue', 'Teach a Hermetic Virtue', {
      pupils,
      virtue: listedIn('hermeticVirtues', 'Virtue', { free: true }),
      flaw: listedIn('hermeticFlaws', 'With the Flaw', {
        hint: 'One of the teacher’s own makes it easier',
        free: true,
      }).optional(),
      who: Id,
      exposure,
      bonus,
      reason,
      note,
    }),
  ],
  events: [
    z
      .object({
        kind: z.literal('apprenticed'),
        who: Id,
        master: listedIn('masters', 'Master'),
        began: whole('Year in which the Arts were opened', 1, 9999, {
          hint: 'Blank to leave it as it is',
        }).optional(),
      })
      .meta({ title: 'Change masters' }),
    ApprenticeFails,
    Gauntlet,
    z
      .object({ kind: z.literal('laterTrait'), who: Id, ...LaterTrait.shape })
      .meta({ title: 'A Virtue or Flaw that changes with age' }),
    yearly('matures', 'Growing up'),
    yearly('houseVirtue', 'The House’s Virtue'),
    yearly('untaught', 'A year without teaching'),
  ],
  holdings: {
    apprenticeship: Apprenticeship,
    /** The seasons that an apprentice spent with the master. */
    withMaster: z.object({ season: Season, taught: z.boolean() }),
    laterTraits: LaterTrait,
  },
  undated: { courses: Course },
} satisfies TopicSchemas
