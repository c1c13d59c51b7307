import { namedBy, withNamesSought } from '#rules/engine/named'
import { isPersonId, withNamesFound, withReferences } from '#shared/references'
import type { Archive } from '../archive-schema'
import { familiarsArriving } from '../familiars'
import type { Conversion } from './conversion'

/** The fields in which a rule may have stored a person's name. */
const STORED_IN = ['author', 'maker', 'name', 'label', 'title', 'fate', 'how', 'notes']

/** Format 1 wrote names into its sentences. Those of whatever an entry is about become references. */
export const referencesForNames = ({ profiles }: Archive): Conversion => {
  /** Every name that each person or thing is known to have had, by its reference. */
  const names = new Map(profiles.map(({ id, name }) => [id, new Set([name])]))
  /** An input names a thing by its bare key. */
  const things = new Map<string, string>()
  const learn = (id: string, name?: string): void => {
    if (id && name) names.set(id, (names.get(id) ?? new Set<string>()).add(name))
  }
  return {
    entry(entry, { state }) {
      const { input, effects, account, people } = entry
      if (input.kind === 'sheet')
        learn(input.who, /^(.+?)(?: joins the saga$|’s sheet is changed)/.exec(account.summary)?.[1])
      for (const { who, name } of familiarsArriving(effects)) learn(who, name)
      if (input.kind === 'familiar')
        learn(state.characters.get(input.who)?.familiar.get('bond')?.creature ?? '', input.familiar?.name)
      if (input.kind === 'gauntlet') learn(input.who, input.childName)
      for (const [id, name] of effects.map(namedBy).filter((one) => one !== undefined)) {
        things.set(id.slice(id.indexOf('/') + 1), id)
        learn(id, name)
      }
      const keys = new Set([...people, ...JSON.stringify([input, effects]).split('"')])
      // What was done to a book or in a laboratory may name its author or owner, and a lesson the pupil's master.
      for (const key of [...keys]) {
        const book = state.books.get(key)
        for (const who of [
          book?.authorId,
          book?.owner,
          state.labs.get(key)?.owner,
          state.characters.get(key)?.facts.master,
          state.characters.get(key)?.familiar.get('bond')?.creature,
        ])
          if (who) keys.add(who)
      }
      const about = [...keys].flatMap((key) => {
        const id = things.get(key) ?? key
        return [...(names.get(id) ?? [])].map((name) => [id, name] as const)
      })
      entry.account = withReferences(withNamesSought(account, about))
      // Her own words stay as she typed them.
      const typed = JSON.stringify(input)
      const written = about.filter(([id, name]) => isPersonId(id) && !typed.includes(name))
      entry.effects = effects.map((effect) =>
        effect.op === 'hold' || effect.op === 'register'
          ? withReferences(withNamesFound(effect, written, STORED_IN))
          : effect,
      )
    },
  }
}
