import { z } from 'zod'
import { Dice, Seed } from '../dice'
import { ApprenticeFails, Gauntlet } from '../topics/apprentices'
import { Id, Name } from '../fields'
import { Season } from '../season'
import {
  ApprenticeDraft,
  type ApprenticeProgress,
  type ApprenticeRow,
  type Curriculum,
  type Lesson,
  type Lineage,
  type Named,
  type WizardView,
} from '../views/apprentices'
import { at } from './people'
import { app, command, query } from './spec'

const draft = ApprenticeDraft

export const apprentices = {
  /** `coming` are those whose apprenticeship is planned to begin in a later season. */
  'apprentices.list': query<{
    apprentices: ApprenticeRow[]
    coming: { id: string; name: string; from: Season }[]
    lineages: Lineage[]
  }>()(z.object({ at })),
  'apprentices.progress': query<ApprenticeProgress>()(z.object({ who: Id, at })),
  /** Who can take part, and the draft: the one half done, or with `who` one that replans that apprentice. */
  'apprentices.open': query<{ masters: Named[]; children: Named[]; draft: ApprenticeDraft }>()(
    z.object({ who: Id.optional() }),
  ),
  /** With null, gives the draft up. */
  'apprentices.keep': app()(z.object({ draft: draft.nullable() })),
  'apprentices.preview': query<WizardView>()(z.object({ draft })),
  /** All that the apprentice could do in one season of the curriculum. */
  'apprentices.options': query<Lesson[]>()(z.object({ draft, season: Season })),
  'apprentices.begin': command<{ id: string; begins: Season; curriculum: Curriculum; warnings: string[] }>()(
    z.object({ draft }),
  ),
  /** For someone who has passed, it changes the House, name and sigil of that Gauntlet. */
  'apprentices.gauntlet': command<{ passed: boolean; warnings: string[] }>()(
    z.object({ gauntlet: Gauntlet, name: Name.optional(), dice: Dice.default({}), at }),
  ),
  /** Ends it without a Gauntlet, and takes back the rest of the curriculum. */
  'apprentices.fail': command<{ warnings: string[] }>()(z.object({ failure: ApprenticeFails, at })),
  /** The rest of an apprenticeship in one step: as the saga's years pass, or as if they lay behind. */
  'apprentices.offStage': command<{ warnings: string[] }>()(
    z.object({ who: Id, yearsPass: z.boolean(), seed: Seed.optional() }),
  ),
}
