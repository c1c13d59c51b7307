import type { ActivityRule } from '#rules/engine/rule'
import type { Ruleset } from '#rules/engine/ruleset'
import { type Character, nameOf, storeName } from '#rules/engine/state'
import { artsOpened } from '#rules/game/characters/scores'
import { hasTaken, marked } from '#rules/game/characters/traits'
import type { ActivityOf } from '#shared/activities'
import type { Form } from '#shared/arts'
import { COVENANT } from '#shared/covenant'
import { matches } from '#shared/words'
import { labSeason } from './lab-season'
import type { LabTask } from './lab-total'

const ALCHEMY = 'hermetic-alchemy'

export const extraction = (form: Form): LabTask => ({
  technique: 'Creo',
  form: 'Vim',
  requisites: form === 'Vim' ? [] : [form],
  tags: ['extracting'],
  specialities: ['extracting vis', 'vis extraction', 'vis'],
})

const isNative = (rules: Ruleset, who: Character, form: Form): boolean =>
  form === 'Vim' || marked(rules, who, 'extractor').some(({ choice }) => choice === form)

/** Hermetic Alchemy can have any Form, at half the yield. */
export const pawnsExtracted = (rules: Ruleset, who: Character, form: Form, lab: number): number =>
  Math.max(0, Math.ceil(lab / (!isNative(rules, who, form) && hasTaken(rules, who, ALCHEMY) ? 20 : 10)))

export const extract: ActivityRule<ActivityOf<'extract'>> = {
  tone: 'lab',
  free: true,
  verbs: {
    extract: ({ state, who, text }) =>
      (artsOpened(who) ? [who.id, COVENANT] : [])
        .filter((store) => matches(`vis vim own for ${storeName(state, store)}`, text))
        .map((store) => ({ activity: { kind: 'extract', who: who.id, store, form: 'Vim', assistants: [] } })),
  },
  resolve(input, context, out) {
    const { state } = context
    const { form, store } = input
    out.summary = `${nameOf(state, input.who)} extracts vis`
    labSeason(context, out, input, 'Extract vis', extraction(form), (who, lab) => {
      const inAnyRealm = hasTaken(context.rules, who, 'confluence-of-the-realms')
      if ((state.covenant.realm !== 'Magic' && !inAnyRealm) || state.covenant.aura < 1)
        out.warn(who, 'Vis is extracted from a Magic aura.')
      if (!isNative(context.rules, who, form) && !hasTaken(context.rules, who, ALCHEMY))
        out.warn(who, `That takes the Virtue Extractor of ${form} Vis, or Hermetic Alchemy.`)
      const pawns = pawnsExtracted(context.rules, who, form, lab.value)
      out.vis(store, form, pawns)
      out
        .line(who)
        .details.push(`${pawns} ${form} to ${store === who.id ? 'own store' : storeName(state, store)}`)
    })
  },
}
