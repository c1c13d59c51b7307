import { Art } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { amount, choice, flag, pick, whole } from '#shared/fields'
import { lastSeasonOf, yearOf } from '#shared/season'
import { counted, listed } from '#shared/words'
import { subjectNamed } from '../../catalogue/abilities'
import { onStage } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { Named, ownKind } from './kind'
import { isFor, Whom, whomIn } from './whom'

export const grant = ownKind({
  id: 'grant',
  title: 'Grant xp or vis',
  hint: 'Letters between magi give 1 xp a season.',
  settings: Named.extend({
    every: choice('Every', { season: 'Season', year: 'Year' }).default('season'),
    xp: amount('Experience', 0, 100).default(0),
    subject: pick('subject', 'In this Art or Ability').optional(),
    pawns: whole('Pawns of vis', 0, 100).default(0),
    art: Art.meta({ title: 'Of this Art' }).default('Vim'),
    ...Whom.shape,
    common: flag('The vis goes once to the covenant, not to each person', { rare: true }).default(false),
  })
    .refine(({ xp, pawns }) => xp + pawns > 0, {
      path: ['experience'],
      message: 'give some, or give pawns of vis',
    })
    .refine(({ xp, subject }) => !xp || subject, {
      path: ['subject'],
      message: 'is needed for the experience',
    }),
  says: (rule, state) =>
    `Each ${rule.every}, for ${whomIn(rule, state) || 'everyone'}: ${listed([
      ...(rule.xp ? [`${rule.xp} xp in ${rule.subject}`] : []),
      ...(rule.pawns
        ? [`${counted(rule.pawns, 'pawn')} of ${rule.art}${rule.common ? ' to the covenant' : ''}`]
        : []),
    ])}.`,
  workings: ({ title, every, xp, subject, pawns, art, common, ...whom }) => ({
    everySeason({ state, season }, out) {
      if (every === 'year' && season !== lastSeasonOf(yearOf(season))) return
      const vis = `${counted(pawns, 'pawn')} of ${art}`
      if (pawns && common) {
        out.line(null, title).details.push(vis)
        out.vis(COVENANT, art, pawns)
      }
      for (const who of onStage(state).filter((one) => isFor(whom, one))) {
        if (xp && subject) {
          const known = subjectNamed(subject, who.xp.keys())
          out.line(who, title).totals.push(total(`Experience in ${known}`, [term(title, xp, 'house rule')]))
          out.grant(who, known, xp)
        }
        if (!pawns || common) continue
        out.line(who, title).details.push(vis)
        out.vis(who.id, art, pawns)
      }
    },
  }),
})
