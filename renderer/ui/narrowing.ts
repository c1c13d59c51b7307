import type { Option } from '#shared/views/finding'
import { folded, matches } from '#shared/words'

/** "20", or "10-25". */
const LEVELS = /(?<!\d)(\d+)(?:\s*(?:[-–]|to)\s*(\d+))?/

/** Whether a level is among those typed. With none typed, any is. */
export const withinLevels = (typed: string): ((level?: number) => boolean) => {
  const [, least, most = least] = LEVELS.exec(typed) ?? []
  return (level) => !least || (level !== undefined && level >= Number(least) && level <= Number(most))
}

/** The options that fit what is typed by their book, Arts or level, with any other words in their name. */
export const narrowed = (options: readonly Option[], typed: string): Option[] => {
  const fitsLevel = withinLevels(typed)
  const words = typed.replace(LEVELS, ' ').replace(/\b(?:level|lvl)\b/i, ' ')
  return options.filter(
    ({ label, tags, level }) => tags && fitsLevel(level) && matches(`${folded(label)} ${tags}`, words),
  )
}
