import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { characterIn } from '#rules/engine/state'
import type { Topic } from '#rules/engine/topic'
import { COVENANT } from '#shared/covenant'
import type { EventOf } from '#shared/events'
import { formatSeason } from '#shared/season'
import { BODY_BLOCKS } from '#shared/views/combat'
import { counted } from '#shared/words'
import { absenceNotices, absenceTerms } from './absence'
import { auraOptions } from './aura'
import { rollEvent } from './rolls'
import { twilightsDue } from './twilight'
import { addScar } from './twilight-effects'

const scar = (input: EventOf<'scar'>, context: Context, out: Outcome): void => {
  const who = characterIn(context.state, input.who)
  out.summary = `${who.name} bears a Twilight Scar: ${input.scar}`
  out.line(who, 'Marked by Twilight')
  addScar(context, out, who, input.scar, input.good)
}

export const casting = {
  events: { roll: rollEvent, scar },
  adjust: ({ season }) => absenceTerms(season),
  blocks: ({ opens }, who) => [
    {
      title: BODY_BLOCKS.scars,
      headings: ['Scar', 'Twilight', 'Since'],
      rows: [...who.scars.values()].map(({ scar, good, since }) => [
        scar,
        good ? 'Good' : 'Bad',
        formatSeason(since, opens),
      ]),
    },
  ],
  notices: (world) => [
    ...twilightsDue(world).map(({ who, name, points }) => ({
      text: `${name} must roll for Wizard’s Twilight, after ${counted(points, 'Warping Point')}.`,
      to: `/dice?roll=twilight&who=${who}`,
    })),
    ...absenceNotices(world),
  ],
  lists: {
    auras: auraOptions,
    places: (world) => auraOptions(world).filter(({ value }) => value !== COVENANT),
  },
} satisfies Topic
