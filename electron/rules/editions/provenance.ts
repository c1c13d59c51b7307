import type { Ruleset, Tables } from '#rules/engine/ruleset'
import { FLUENCY } from '#rules/game/books/writing'
import { pointsFor } from '#rules/game/characters/scores'
import type { Standing, Topic } from '#shared/contract/editions'
import type { TotalName } from '#shared/total-names'

/** What is known of each old edition and how surely. Neither core book was at hand. */

/** A form of the GM's own rules: its kind, the settings that say what it is about, and the rest as they stand. */
export interface Editing {
  kind: string
  about?: Record<string, unknown>
  start?: object
}

type Known = Pick<Topic, 'title' | 'standing' | 'rule' | 'source'> & { edit?: Editing | string }
type Row = [title: string, standing: Standing, rule: string, source: string, edit?: Editing | string]

const CATALOGUE = '/characters/catalogue'
const termOn = (total: TotalName): Editing => ({ kind: 'term', about: { total } })

interface Forms extends Record<'awards' | 'life' | 'confidence' | 'twilight' | 'ladder' | 'burden', Editing> {
  figure: (name: keyof Tables) => Editing
}

const formsFor = ({ tables, creation: { life } }: Ruleset): Forms => {
  const { childhoodYears, apprenticeshipYears, labSeasonCost, ...xp } = life
  return {
    figure: (figure: keyof Tables): Editing => ({
      kind: 'figure',
      about: { figure },
      start: { value: tables[figure] },
    }),
    awards: { kind: 'old-awards' },
    life: { kind: 'old-life', start: { ...xp, ...tables.oldApprenticeship } },
    confidence: { kind: 'old-confidence', start: tables.oldConfidence },
    twilight: { kind: 'old-twilight', start: tables.twilightPoints },
    ladder: { kind: 'old-ladder', start: { ladder: tables.ladder } },
    burden: {
      kind: 'old-burden',
      start: { rows: [1, 2, 3, 4, 5, 6].map((burden) => ({ from: pointsFor(burden, 1), burden })) },
    },
  }
}

// prettier-ignore
const both = (forms: Forms): Row[] => [
  ['Cost of an Ability', 'confirmed', 'An Ability costs what an Art does: 15 xp for a score of 5.', 'The core book’s conversion appendix; Amurgsval’s rules'],
  ['List of Abilities', 'unconfirmed', 'Talents, Skills and Knowledges, with Speak and Scribe for each language.', 'From memory', CATALOGUE],
  ['Points of each Virtue and Flaw', 'standIn', 'Type the points beside each one, or once in the catalogue. Until then a Major one counts 3 and a Minor 1, marked *. Most work as in the 5th edition, and the Houses bring the same ones.', '', CATALOGUE],
  ['Xp from other sources', 'standIn', 'Exposure, training, teaching, adventures, and any practice not named below give the 5th edition’s awards, at a fifth for Abilities. Fractions are kept.', '', forms.awards],
  ['Languages for books', 'standIn', 'Speak 4 to read, 5 to write and 3 to copy, with some Scribe.', '', { kind: 'old-fluency', start: FLUENCY }],
  ['Copying books', 'standIn', '6 + Scribe Latin points a season.', '', forms.figure('copyingBase')],
  ['Casting', 'standIn', 'The 5th edition’s Casting Score, with any Affinity.', '', termOn('castingScore')],
  ['Vis for a potion', 'standIn', 'A pawn for every five years of age, for a Creo Corpus Lab Total.', '', termOn('longevityVis')],
  ['Aging table', 'standIn', 'The 5th edition’s table and modifiers. Each step of its Decrepitude Score is one Decrepitude point.', '', { kind: 'aging-table' }],
  ['Crisis table', 'standIn', 'The 5th edition’s table and survival rolls.', '', { kind: 'crisis-table' }],
  ['Twilight points', 'unconfirmed', 'One on first taking a potion, one for each 20 years on it, one for each 5 levels of Vim, and one for each botch. Final Twilight at 24. Auras give none.', 'A players’ forum, which fits two magi in The Dragon and the Bear; the 24 from memory', forms.twilight],
  ['Twilight rolls', 'standIn', 'The 5th edition’s, with a third of the Twilight points as the Warping Score.', '', termOn('twilightAvoidance')],
  ['Weapons and armour', 'standIn', 'The 5th edition’s figures and combat totals.', '', CATALOGUE],
  ['Wounds and recovery', 'standIn', 'The 5th edition’s wounds, rolls and times.', '', termOn('recovery')],
]

// prettier-ignore
const third = (forms: Forms): Row[] => [
  ['Study from books', 'unconfirmed', 'A text above the score gives 1 level of an Art, at twice the score 2, and at three times 3; a Knowledge gains that many xp. Never past the text’s level.', 'One saga’s rules (Insula); the limit from memory', forms.ladder],
  ['Book Learner', 'confirmed', 'Texts count as 2 levels higher.', 'Tribunals of Hermes: Iberia'],
  ['Study from vis', 'standIn', 'The 5th edition’s pawns and roll, turned into 1 to 3 whole levels.', '', termOn('pawnsUsed')],
  ['Level of a text', 'unconfirmed', 'An Art up to half the score, two thirds with Increased Understanding, and all of it with five. A Knowledge up to one below the score, or the score with Strong Writer.', 'Lion of the North; Amurgsval’s rules; the half from memory', termOn('highestLevel')],
  ['Speed of writing', 'standIn', 'Communication + Speak Latin points a season, against the level, or five times it for a Knowledge.', '', { kind: 'old-writing' }],
  ['Lab Total', 'unconfirmed', 'Technique + Form + Intelligence + Magic Theory + aura, with any Affinity. Spells are invented as in the 5th edition.', 'From memory', termOn('labTotal')],
  ['Longevity potion', 'confirmed', '−1 to aging rolls for each 5 levels, or 10 for a mundane. It ends with a roll that does harm. Rounding up is the 5th edition’s.', 'Tribunals of Hermes: Rome; a saga’s grimoire (Castelfroid)', termOn('longevityBonus')],
  ['Death by Decrepitude', 'standIn', 'At 5 points.', '', forms.figure('fatalDecrepitude')],
  ['Confidence', 'unconfirmed', 'One score, from 3. A point buys a reroll, and is lost for good if that fails, though never the last.', 'Two sagas’ rules (Malinbois, Insula); the 3 is the 4th edition’s', forms.confidence],
  ['Encumbrance', 'standIn', 'Burden from Load on the rising scale, less Strength. Loads may run in halves.', '', forms.burden],
  ['Points of Flaws allowed', 'standIn', '10, or 3 for a grog. They pay for Virtues.', '', termOn('flawPoints')],
  ['Characteristics', 'standIn', '7 points, at 1, 3 and 6 for +1, +2 and +3.', '', termOn('characteristicPoints')],
  ['Xp at creation', 'standIn', 'The 5th edition’s, at a fifth for Abilities: 9 in childhood, 3 a year, and 24 as an apprentice, with 120 for Arts and 120 levels of spells.', '', forms.life],
]

// prettier-ignore
const fourth = (forms: Forms): Row[] => [
  ['Study from books', 'confirmed', 'Intelligence + Concentration + Quality, for at most 3 levels a season; a Knowledge gains a fifth, rounded up. A summa stops at its level.', 'Three sagas’ library pages (Einval, Animus, Alexandria)'],
  ['Liber quaestionum and tractatus', 'confirmed', 'Each is read once. A liber gives 5 less for each level between the score and its target. A tractatus is for those who know its spell.', 'Einval; Alexandria'],
  ['Study from vis', 'unconfirmed', 'Stress die × 1 to 3 pawns + aura, for at most 3 levels. A 0 fails. Magic Theory gains 1, 2 or 3 xp for a total above, twice or three times its score.', 'One saga’s page (Alexandria)', termOn('sourceQuality')],
  ['Practising a Skill or Talent', 'confirmed', 'With a score of 1 or more, a stress die above, twice or three times it gives 1, 2 or 3 xp. A trainer needs a score of 3.', 'A saga’s page that cites the book (Fraternitas)', forms.ladder],
  ['Writing on an Art', 'confirmed', 'A summa up to half the score, at Communication + Scribe points a season, of Quality 3 more than that. A liber up to a third, of Quality 6 more. A tractatus has its mastered spell’s magnitude.', 'Einval; Animus'],
  ['Writing on a Knowledge', 'standIn', 'Up to half the score, at Communication + Speak Latin points a season against five times the level.', '', termOn('bookPoints')],
  ['Writing up spells', 'confirmed', 'Scribe Latin × 20 levels a season.', 'Insula', forms.figure('labTextsWritten')],
  ['Lab Total', 'confirmed', 'Technique + Form + Intelligence + Magic Theory + aura, with any Affinity.', 'The Dragon and the Bear'],
  ['Alchemy and Herbalism', 'unconfirmed', 'Each score adds to the Lab Total for a longevity potion or a charged item, and for other work whose “What it concerns” names it.', 'From memory; Spear Peak’s rules imply it', termOn('labTotal')],
  ['Levels of spells', 'unconfirmed', 'The 5th edition’s magnitudes, but Perdo Imaginem starts from Sun duration.', 'A guess: Spear Peak’s rules imply only that it was longer than Momentary', termOn('spellLevel')],
  ['Other laboratory work', 'standIn', 'Inventing, learning from Lab Texts, extracting vis and enchanting follow the 5th edition.', '', termOn('labTotal')],
  ['Longevity potion', 'confirmed', 'A fifth of the Lab Total, rounded down, comes off a simple aging die. An affliction ends it.', 'The Dragon and the Bear; Spear Peak’s rules', termOn('longevityBonus')],
  ['Death by Decrepitude', 'unconfirmed', 'At 10 points.', 'From memory', forms.figure('fatalDecrepitude')],
  ['Confidence', 'unconfirmed', 'One score, from 3. A point buys a reroll, and is lost for good if that botches, though never the last.', 'Land of Fire & Ice; two sagas’ rules, which disagree on the loss', forms.confidence],
  ['Encumbrance', 'confirmed', 'Strength + Loads, if that is below 0. Armour’s Load is half its Protection. A negative Strength counts as 0, as in the 5th edition.', 'The Dragon and the Bear; Spear Peak’s rules', termOn('armourLoad')],
  ['Budgets at creation', 'confirmed', 'Up to 10 points of Flaws, or 3 for a grog, pay for Virtues. 7 points buy Characteristics.', 'A saga’s creation summary; the conversion appendix'],
  ['Xp at creation', 'standIn', 'The 5th edition’s, at a fifth for Abilities: 9 in childhood, 3 a year, and 24 as an apprentice. The 150 for Arts and 150 levels of spells are from memory.', '', forms.life],
]

export const topicsOf = (rules: Ruleset): Known[] => {
  if (rules.edition === 5) return []
  const forms = formsFor(rules)
  return [...{ 3: third, 4: fourth }[rules.edition](forms), ...both(forms)].map(
    ([title, standing, rule, source, edit]) => ({
      title,
      standing,
      rule,
      source,
      // She may have other terms on the same total, so this one is known by its name too.
      edit:
        typeof edit === 'object' && edit.kind === 'term'
          ? { ...edit, about: { ...edit.about, title } }
          : edit,
    }),
  )
}
