import type { ActivityOf } from '#shared/activities'
import { COVENANT } from '#shared/covenant'
import { matches } from '#shared/words'
import { labSeason } from './lab-season'
import { artsOpened } from '#rules/game/characters/scores'
import { nameOf, storeName } from '#rules/engine/state'
import { marked } from '#rules/game/characters/traits'
import type { ActivityRule } from '#rules/engine/rule'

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
    const task = {
      technique: 'Creo' as const,
      form: 'Vim' as const,
      requisites: form === 'Vim' ? [] : [form],
      tags: ['extracting'],
      specialities: ['extracting vis', 'vis extraction', 'vis'],
    }
    labSeason(context, out, input, 'Extract vis', task, (who, lab) => {
      if (state.covenant.realm !== 'Magic' || state.covenant.aura < 1)
        out.warn(who, 'Vis is extracted from a Magic aura.')
      if (form !== 'Vim' && !marked(context.rules, who, 'extractor').some(({ choice }) => choice === form))
        out.warn(who, `That takes the Virtue Extractor of ${form} Vis.`)
      const pawns = Math.max(0, Math.ceil(lab.value / 10))
      out.vis(store, form, pawns)
      out
        .line(who)
        .details.push(`${pawns} ${form} to ${store === who.id ? 'own store' : storeName(state, store)}`)
    })
  },
}
