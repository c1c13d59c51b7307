import type { PageLine } from '../markup'
import { isTitleCase } from '../parts'
import { houseIn } from '../people'
import { isGroup } from '../tables/roster'

/** Which of the lines above a stat block is the name, and which a motto, a subtitle or the page's own title. */

const SUBTITLE =
  /^(?:an?|the|follower|fili(?:us|a)|mag(?:us|a)|member|apprentice|of|house|ex|character sheet|played by)\b/i

const likelihood = ({ text, raw, heading }: PageLine): number =>
  Number(heading) * 2 +
  Number(!!houseIn(text) && !SUBTITLE.test(text)) * 2 +
  Number(isTitleCase(text)) * 2 -
  Number(SUBTITLE.test(text)) * 2 -
  Number(/^["“'‘(]|^[*_][^*_]/.test(raw.trim())) * 3 -
  Number(isGroup(text) || text.split(' ').length > 8) * 3

/** The lines are those that stand together above the block. */
export const nameAmong = <One extends PageLine>(lines: One[]): { name?: One; doubt?: string } => {
  const best = Math.max(...lines.map(likelihood))
  const likeliest = lines.filter((line) => likelihood(line) === best)
  // A heading under a heading is the narrower one. A plain line under a name is its subtitle.
  const name = likeliest[0]?.heading ? likeliest.at(-1) : likeliest[0]
  const other = likeliest.find((line) => line !== name && !line.heading)
  return { name, doubt: other && `“${name?.text}” is taken for the name, and not “${other.text}”.` }
}
