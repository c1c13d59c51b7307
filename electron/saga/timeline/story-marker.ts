import { isPersonId } from '#shared/references'
import { formsOf, type StoryMarker, storyOf } from './mentions'
import { NameFinder } from './name-finder'

/** Gives a story references to whatever it calls by a name that nothing else has. */
export const storyMarker: StoryMarker = (names) => {
  const all = [...names]
  const full = new Set(all.map(([, name]) => name))
  const short = all.flatMap(([id, name]) =>
    (isPersonId(id) ? formsOf(name) : [])
      .map((form, place) => [`${id}#${place}`, form] as const)
      .filter(([, form], place, forms) => !full.has(form) && form !== forms[place - 1]?.[1]),
  )
  const finder = new NameFinder([...all, ...short].map(([id, name]) => ({ id, name })))
  return (input) => {
    const story = storyOf(input)
    const parts: string[] = []
    let end = 0
    for (const {
      from,
      to,
      meant: [one, other],
      mayBeCommon,
    } of finder.find(story)) {
      if (!one || other || mayBeCommon || story.slice(from, to) !== one.name) continue
      parts.push(story.slice(end, from), one.id)
      end = to
    }
    return parts.length ? { ...input, references: { story: [...parts, story.slice(end)] } } : input
  }
}
