import { isSupplement } from '#rules/catalogue/own'
import type { FoundTrait } from '#rules/catalogue/trait-reader'
import { nameOf } from '#rules/engine/state'
import { folded, listed } from '#shared/words'
import type { Conversion } from './conversion'

/** Format 1 knew a Virtue or Flaw only if it began as the catalogue's name does, counted it once, and knew a child's by the letter. */
const wasCounted = (name: string, { entry, choice = '', times }: FoundTrait): boolean => {
  if (isSupplement(entry)) return false
  if (times || entry.marks?.includes('childish')) return !times && name === entry.name
  const words = (text: string): string => folded(text).replace(/^(the|a) /, '')
  const forms = [`$1 ${choice}`, choice].map((filling) => entry.name.replace(/\((\w+)\)/, filling))
  const isTagged = /\((?:major|minor|free), |\[|\s[-–—]\s/i.test(name) && entry.name.includes('(')
  return !isTagged && forms.some((form) => words(name).startsWith(words(form)))
}

/** Gives each stored Virtue and Flaw its id, and lists those that had no effect until now. */
export const idsForTraits = (): Conversion => {
  const recognised = new Set<string>()
  return {
    entry({ effects }, { state, rules: { catalogue } }) {
      for (const effect of effects) {
        if (effect.op !== 'hold' || effect.put.list !== 'traits' || !effect.put.value) continue
        const { name } = effect.put.value
        const found = catalogue.traitNamed(name)
        effect.put.value = catalogue.identified(effect.put.value)
        if (
          found &&
          (found.entry.modifiers ?? found.entry.marks ?? found.entry.rule) &&
          !wasCounted(name, found)
        )
          recognised.add(`${nameOf(state, effect.who)}’s “${name}”`)
      }
    },
    notes: () =>
      recognised.size
        ? [
            `These Virtues and Flaws are only now recognised, and count from here on: ${listed([...recognised])}. The past is as it was played. To mend it, check the saga.`,
          ]
        : [],
  }
}
