import type { Ruleset } from '#rules/engine/ruleset'
import { childhood } from '#rules/game/characters/scores'
import { CHARACTERISTICS, type Kind } from '#shared/character'
import { withoutUndefined } from '#shared/collections'
import { folded } from '#shared/words'
import { blankPerson, houseIn, type Person } from '../people'
import { bare, squeezed } from '../text'
import type { Block } from './blocks'
import { addUsedGear } from './body'
import { bodyOf } from './labels'
import { ritualDoubt, ritualIn } from './ritual'
import { READERS } from './sections'

const kindOf = ({ sheet }: Person, hasArts: boolean, cunning: boolean): Kind => {
  const has = (name: string): boolean => sheet.traits.some((trait) => folded(trait.name) === name)
  if (has('hermetic magus')) return 'magus'
  if (has('apprentice') || (hasArts && (sheet.age ?? 99) < 18)) return 'apprentice'
  if (hasArts) return 'magus'
  if (sheet.facts.might || cunning) return 'creature'
  if ((sheet.age ?? 99) < 14) return 'child'
  return sheet.facts.confidence ? 'companion' : 'grog'
}

/** Our sheet takes childhood off by itself, so what the text has already taken off is put back. */
const growUp = ({ sheet }: Person, text: string): void => {
  const young = childhood(sheet.facts.might ? null : (sheet.age ?? null))
  if (sheet.facts.size !== undefined) sheet.facts.size -= young.size
  if (!young.characteristics || /characteristics? modifier/i.test(text)) return
  for (const name of CHARACTERISTICS)
    sheet.characteristics[name] = (sheet.characteristics[name] ?? 0) - young.characteristics
}

export const readBlock = (
  { line, name, sections, inWriteUp, facts: told, doubts = [], pageHeads = [] }: Block,
  rules: Ruleset,
): Person => {
  const block = { ...blankPerson(line, name), sections, player: bare(bodyOf({ sections }, 'player')) }
  if (inWriteUp) block.leftovers = []
  for (const section of sections) READERS[section.label]({ ...block, section, rules })
  for (const { line: at, text } of pageHeads.filter(({ doubtful }) => doubtful)) {
    block.leftovers.push(text)
    block.warnings.push({
      line: at,
      text: `“${text}” is taken for a page’s header or footer, and is kept in the notes.`,
    })
  }
  const { facts } = block.sheet
  const text = sections.map(({ printed }) => squeezed(printed)).join('\n')
  const hasArts = sections.some(({ label, body }) => label === 'arts' && /\d/.test(body))
  facts.kind ??= kindOf(block, hasArts, /\bcun/i.test(bodyOf(block, 'characteristics')))
  if (hasArts) facts.house ??= houseIn(name)
  const ritual = inWriteUp ? undefined : ritualIn(text)
  if (ritual) facts.longevity = ritual.bonus
  // A write-up's only doubts about a block's figures are those of a ritual that its prose gives.
  const rituals = ritual && !/longevity \w+[:,]/i.test(ritual.sentence) ? [ritualDoubt(line, ritual)] : doubts
  for (const from of rituals) block.unsure.push({ label: 'longevity', certainty: 'doubtful', from })
  Object.assign(facts, withoutUndefined(told ?? {}))
  block.warnings.push(...rituals)
  growUp(block, text)
  addUsedGear(block, bodyOf(block, 'soak'))
  return block
}
