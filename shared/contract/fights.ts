import { z } from 'zod'
import type { Explanation } from '../entry'
import { Id, Prose } from '../fields'
import { Certamen, Newcomer, Occasion, QuickFoe, Side, Step } from '../topics/fights'
import type { FightView } from '../views/fights'
import type { RollPreview } from './casting'
import { at } from './people'
import { command, query } from './spec'

const nothing = z.object({})
/** A step's place in the fight, from 0. */
const place = z.int().min(0)
const people = z.array(Id).max(60).default([])
const ending = z.object({ rested: z.boolean().default(true) })
type Warned = { warnings: string[] }

export const fights = {
  /** The fight or certamen that is under way. */
  'fights.view': query<FightView | null>()(nothing),
  /** `people` are the troupe's side, or the two magi of a certamen. */
  'fights.start': command()(Occasion.extend({ certamen: Certamen.optional(), people, at })),
  'fights.change': command()(Occasion),
  /** The stat blocks of a text, as `fights.join` takes them. */
  'fights.read': query<{ foes: Newcomer[] } & Warned>()(z.object({ text: Prose })),
  /** Adds people of the saga, quick foes, and those who were read from stat blocks. */
  'fights.join': command<Warned>()(
    z.object({
      side: Side,
      people,
      foes: z.array(QuickFoe).max(20).default([]),
      pasted: z.array(Newcomer).max(100).default([]),
      grouped: z.boolean().default(false),
    }),
  ),
  /** Without a seed, it goes as far as the typed dice take it. With `place`, it stands for the step there. */
  'fights.preview': query<RollPreview>()(z.object({ step: Step, place: place.optional() })),
  /** Adds a step, or with `place` puts it where another was. Later steps are played again. */
  'fights.step': command<Warned>()(z.object({ step: Step, place: place.optional() })),
  'fights.takeBack': command<Warned>()(z.object({ place })),
  /** What `fights.end` would enter. */
  'fights.outcome': query<Explanation>()(ending),
  'fights.end': command<{ id: number } & Warned>()(ending),
  'fights.discard': command()(nothing),
  /** Takes an ended fight out of the journal, and has it under way again. */
  'fights.reopen': command()(z.object({ id: z.int() })),
}
