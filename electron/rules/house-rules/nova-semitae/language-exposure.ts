import { z } from 'zod'
import { many, name, pick } from '#shared/fields'
import { SEASON_NAMES, seasonName } from '#shared/season'
import { folded } from '#shared/words'
import { isLivingLanguage, subjectNamed } from '../../catalogue/abilities'
import { onStage } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { houseRule } from '../house-rule'

export const languageExposure = houseRule({
  id: 'language-exposure',
  title: 'Language exposure',
  summary:
    'Everyone gains 1 xp a season in a local language, on top of whatever else the season gave. Each point of a hindering Personality Trait costs one season of it, from Spring on.',
  settings: z.object({
    language: pick('ability', 'The local language', {
      hint: 'For those who have chosen none on their sheet. Left blank, each goes on with a living language that they have.',
    }).optional(),
    traits: many(name('Trait'), 'Hindering Personality Traits').default([
      'Xenophobic',
      'Proud',
      'Prejudiced',
      'Reclusive',
    ]),
  }),
  asks: 'Local language being picked up',
  example: {
    of: 'What a grog who has some Occitan picks up in a season, besides his work',
    shows(sandbox) {
      sandbox.add('Hamo', { scores: { Occitan: 1 } })
      const [gain] = sandbox.play({ kind: 'grant', rule: 'nova-semitae.language-exposure' }).account.gains
      return gain ? `${gain.xp} xp in ${gain.subject}` : 'Nothing'
    },
  },
  workings: ({ language, traits }) => ({
    everySeason({ state, season, opens }, out) {
      const hinders = new Set(traits.map(folded))
      for (const who of onStage(state)) {
        const lost = [...who.personality].reduce(
          (sum, [trait, score]) => sum + (hinders.has(folded(trait)) ? Math.max(0, score) : 0),
          0,
        )
        if (SEASON_NAMES.indexOf(seasonName(season, opens)) < lost) continue
        const chosen =
          who.choices.get('nova-semitae.language-exposure') ??
          language ??
          [...who.xp.keys()].find(isLivingLanguage) ??
          'Local Language'
        const subject = subjectNamed(chosen, who.xp.keys())
        out
          .line(who, 'Language exposure')
          .totals.push(total(`Experience in ${subject}`, [term('Language exposure', 1, 'house rule')]))
        out.grant(who, subject, 1)
      }
    },
  }),
})
