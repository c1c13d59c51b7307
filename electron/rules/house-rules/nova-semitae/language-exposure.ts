import { z } from 'zod'
import type { World } from '#rules/engine/ruleset'
import { kindOf, onStage } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { languageChart } from '#rules/game/covenant/languages'
import { sumOf } from '#shared/collections'
import { many, name, pick } from '#shared/fields'
import { SEASON_NAMES, seasonName } from '#shared/season'
import { folded } from '#shared/words'
import { isLivingLanguage, subjectNamed } from '../../catalogue/abilities'
import { houseRule } from '../house-rule'

/** "Prejudice (French)" is Prejudiced, and "Xenophobia" Xenophobic. */
const rootOf = (trait: string): string =>
  folded(trait)
    .replace(/^pride\b/, 'proud')
    .replace(/(?:ed|ive|ic|ia|e)\b/g, '')

/** Until the GM names the local language, it is the living one that most people at the covenant speak. */
const mostSpoken = (world: World): string | undefined =>
  languageChart(world).languages.find(({ name }) => isLivingLanguage(name))?.name

export const languageExposure = houseRule({
  id: 'language-exposure',
  title: 'Language exposure',
  summary:
    'Everyone gains 1 xp a season in a local language, on top of whatever else the season gave. Each point of a hindering Personality Trait costs one season of it, from Spring on.',
  settings: z.object({
    language: pick('ability', 'The local language', {
      hint: 'For those who have chosen none on their sheet. Left blank, it is the one most spoken at the covenant.',
    }).optional(),
    traits: many(name('Trait'), 'Hindering Personality Traits').default([
      'Xenophobic',
      'Proud',
      'Prejudiced',
      'Reclusive',
    ]),
  }),
  needs: 'language',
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
    notices: (world) =>
      language
        ? []
        : [
            {
              text: `Name the local language for Language exposure. Until then ${mostSpoken(world) ? `it is ${mostSpoken(world)}` : 'nobody learns one'}.`,
              to: '/house-rules/nova-semitae',
            },
          ],
    everySeason(context, out) {
      const { state, rules, season, opens } = context
      const local = language ?? mostSpoken(context)
      const hinders = (trait: string): boolean =>
        traits.some((one) => `${rootOf(trait)} `.startsWith(`${rootOf(one)} `))
      for (const who of onStage(state)) {
        const lost = sumOf(who.personality, ([trait, score]) => (hinders(trait) ? Math.max(0, score) : 0))
        if (SEASON_NAMES.indexOf(seasonName(season, opens)) < lost) continue
        const chosen =
          who.choices.get('nova-semitae.language-exposure') ??
          (kindOf(who) === 'creature' ? undefined : local)
        if (!chosen) continue
        const subject = rules.procedures.abilityFor(subjectNamed(chosen, who.xp.keys()), who)
        out
          .line(who, 'Language exposure')
          .totals.push(total(`Experience in ${subject}`, [term('Language exposure', 1, 'house rule')]))
        out.grant(who, subject, 1)
      }
    },
  }),
})
