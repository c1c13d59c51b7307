import type { Remark } from '#shared/contract/imports'
import { withSigns } from './figures'

const RITUAL =
  /(?<![\p{L}\d])[+-](\d{1,2}) longevity (?:ritual|potion)\b|longevity (?:ritual|potion)\b[^\n.]{0,60}?(?:[+-] ?(\d{1,2})\b|(?:bonus|modifier)(?: of|:)? (\d{1,2})\b)|^longevity (?:ritual|potion): ?(\d{1,2})\b/imu

/** The bonus of a Longevity Ritual that some words give, and the sentence that gives it. */
export const ritualIn = (printed: string): { bonus: number; sentence: string } | undefined => {
  const text = withSigns(printed)
  const found = RITUAL.exec(text)
  if (!found) return undefined
  const from = Math.max(
    text.lastIndexOf('. ', found.index) + 1,
    text.lastIndexOf(' ', found.index - 35),
    text.lastIndexOf('\n', found.index),
  )
  const sentence = text.slice(from, found.index + found[0].length).trim()
  return { bonus: Number(found.slice(1).find(Boolean)), sentence }
}

export const ritualDoubt = (
  line: number,
  { bonus, sentence }: { bonus: number; sentence: string },
): Remark => ({
  line,
  words: sentence,
  text: `A Longevity Ritual of ${bonus} is read from “${sentence}”.`,
})
