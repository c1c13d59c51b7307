import { listed } from './words'

const MOST_NAMED = 8
const LONGEST = 30

/** What the GM is told before she keeps a PDF in which some words are question marks. */
export const unprintableWarning = (words: readonly string[]): string => {
  const named = words
    .slice(0, MOST_NAMED)
    .map((word) => `“${[...word].slice(0, LONGEST).join('')}${[...word].length > LONGEST ? '…' : ''}”`)
  const more = words.length > MOST_NAMED ? [`${words.length - MOST_NAMED} more`] : []
  return `No font in Saga Keeper can print ${listed([...named, ...more])}, so the PDF has question marks there. Markdown keeps every letter.`
}
