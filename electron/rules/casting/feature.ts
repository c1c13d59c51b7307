import type { EventOf } from '#shared/events'
import { formatSeason } from '#shared/season'
import { counted } from '#shared/words'
import type { RuleFeature } from '../feature'
import type { Outcome } from '../outcome'
import type { Context } from '../ruleset'
import { characterIn } from '../state'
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
      title: 'Twilight Scars',
      headings: ['Scar', 'Twilight', 'Since'],
      rows: [...who.scars.values()].map(({ scar, good, since }) => [
        scar,
        good ? 'Good' : 'Bad',
        formatSeason(since, opens),
      ]),
    },
  ],
  notices: (moment) => [
    ...twilightsDue(moment).map(({ who, name, points }) => ({
      text: `${name} must roll for Wizard’s Twilight, after ${counted(points, 'Warping Point')}.`,
      to: `/dice?roll=twilight&who=${who}`,
    })),
    ...absenceNotices(moment),
  ],
  lists: { auras: auraOptions },
} satisfies RuleFeature
