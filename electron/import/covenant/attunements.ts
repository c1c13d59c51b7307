import type { Device } from '#shared/enchantments'
import { capitalised } from '#shared/words'
import type { Line } from '../text'

/** "Attunement Bonuses: +3 Terram; +5 Darkness", or the same in the short lines under a label. */

const LABEL = /\battunements?(?: bonus(?:es)?)?:|\battuned (?:to|for)\b:?/i
const SHORT_LINE = 160
/** A bonus runs to the next, less the shape that leads the next: "+7 harm faeries Sword: +4 harm bodies". */
const BONUS =
  /\+(\d{1,2}) (?:(?:bonus )?(?:to|for|on) )?([^+;]+?)(?: \p{Lu}\p{L}*:? (?=\+)|[ ,.]*(?:and )?(?=[+;]|$))/gu
const BONUS_LAST = /(?:^|[,;:])([^+,;:]+?) \(?\+(\d{1,2})\)?(?=[,;.]|$)/g

const bonusesIn = (text: string): Device['attunements'] => {
  const last = [...text.matchAll(BONUS_LAST)].map(([, name = '', bonus]) => ({ name, bonus }))
  const all = last.length ? last : [...text.matchAll(BONUS)].map(([, bonus, name = '']) => ({ name, bonus }))
  return all.map(({ name, bonus }) => ({
    name: capitalised(name.trim().slice(0, 200)),
    bonus: Number(bonus),
  }))
}

export const attunementsIn = (lines: readonly Line[]): Device['attunements'] => {
  const start = lines.findIndex(({ text }) => LABEL.test(text))
  if (start < 0) return []
  const [first = '', ...rest] = lines.slice(start).map(({ text }) => text.trim())
  const isListed = (text: string): boolean =>
    text.length < SHORT_LINE &&
    (/\+\d/.test(text) ? !/^Pen\b|\bBase\b/.test(text) : /^(?:\p{L}+:)?$/u.test(text))
  const end = rest.findIndex((text) => !isListed(text))
  return [first.split(LABEL)[1] ?? '', ...rest.slice(0, end < 0 ? undefined : end)].flatMap(bonusesIn)
}
