import type { PageLine } from '../markup'
import { isTitleCase } from '../parts'
import { labelNamed } from '../statblock/labels'
import type { Row } from '../tables/grids'
import { isGroup } from '../tables/roster'
import { bare } from '../text'

/** People, a line each: "Thierry - Ferryman, aged 38". */

export const PEOPLE_COLUMNS = ['Name', 'Role', 'Age', 'Born', 'Notes']

const AGE = /^(?:aged?:? (\d{1,3})|(\d{1,3}) ?(?:y|yo|yrs?|years?)?(?: old)?)$/i
const BORN = /^(?:born|b\.?)(?: in|:)? ?((?:c\. ?)?\d{3,4}\??)$/i

const cellsOf = (text: string): string[] | undefined => {
  const [, name = '', about = ''] = /^(\p{Lu}[^(,:]{0,60}?)(?: ?\(| [-–—] |[,:] )(.+)$/u.exec(text) ?? []
  if (!name || name.split(' ').length > 5 || !isTitleCase(name) || labelNamed(name) || /\d/.test(name))
    return undefined
  const parts = about
    .split(/ \/ |[,;()] ?|(?<!\b[bcd])\.(?: |$)| [-–—] /)
    .map(bare)
    .filter(Boolean)
  // "Aura: 5" is a figure under its label, and nobody's age.
  const age = parts.find(
    (part) => AGE.test(part) && !(/^\d+$/.test(part) && text.startsWith(`${name}: ${part}`)),
  )
  const born = parts.find((part) => BORN.test(part))
  const [role = '', ...notes] = parts.filter((part) => part !== age && part !== born)
  if (/^[+−-]?\d+$/.test(role)) return undefined
  const years = AGE.exec(age ?? '')
    ?.slice(1)
    .find(Boolean)
  return [name.trim(), role, years ?? '', BORN.exec(born ?? '')?.[1] ?? '', notes.join('; ')]
}

export const hasAge = ({ cells: [, , age, born] }: Row): boolean => !!(Number(age) || born)

export const peopleRows = (lines: PageLine[]): Row[] =>
  lines.flatMap(({ line, text, heading, bullet }, at): Row[] => {
    const cells = heading || text.length > 500 ? undefined : cellsOf(text)
    // The first line is the page's title, unless it gives an age.
    if (cells) return at || bullet || hasAge({ line, cells }) ? [{ line, cells }] : []
    const words = text.replace(/:$/, '')
    return isGroup(words) || bullet ? [{ line, cells: [words] }] : []
  })
