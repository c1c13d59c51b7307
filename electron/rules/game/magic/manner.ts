import type { Ruleset } from '#rules/engine/ruleset'
import type { Character } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { hasMark } from '#rules/game/characters/traits'
import type { Adjustment } from '#rules/engine/modifier'
import type { Term, Total } from '#shared/total'

/** The words and gestures with which a spell is cast. */

const WORDS = {
  loud: term('Loud words', 1),
  firm: term('Firm words', 0),
  quiet: term('Quiet words', -5),
  silent: term('No words', -10),
}
const GESTURES = {
  exaggerated: term('Exaggerated gestures', 1),
  bold: term('Bold gestures', 0),
  subtle: term('Subtle gestures', -2),
  still: term('No gestures', -5),
}
const EASED_BY_MASTERY = 5

export interface Manner {
  words: keyof typeof WORDS
  gestures: keyof typeof GESTURES
}

const USUAL: Manner = { words: 'firm', gestures: 'bold' }

/** The manner wished for, as far as the caster has a voice and hands. */
export const mannerOf = (rules: Ruleset, who: Character, { words, gestures }: Manner = USUAL): Manner => ({
  words: hasMark(rules, who, 'mute') ? 'silent' : words,
  gestures: hasMark(rules, who, 'handless') ? 'still' : gestures,
})

/** What a manner adds to a Casting Score. `work` reckons each of its two totals. */
export const mannerTerms = (
  { words, gestures }: Manner,
  masteries: readonly string[],
  work: (name: 'words' | 'gestures', base: Total, own: Adjustment[]) => Total,
): Term[] =>
  (
    [
      ['words', WORDS[words], 'Quiet Casting'],
      ['gestures', GESTURES[gestures], 'Still Casting'],
    ] as const
  )
    .flatMap(([name, base, ability]) => {
      const eased = masteries.filter((one) => one === ability && base.value < 0)
      const own = eased.map((label) => ({ label, add: EASED_BY_MASTERY, max: 0 }))
      return work(name, { label: base.label, value: base.value, terms: [base] }, own).terms
    })
    .filter(({ value }) => value !== 0)
