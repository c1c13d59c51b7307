import { type Context, roll } from '#rules/engine/dice'
import { OWN_RULE } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { Procedures, Variant } from '#rules/engine/ruleset'
import { characterIn } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { isGifted, score } from '#rules/game/characters/scores'
import { learn } from '#rules/game/study/learning'
import { practice } from '#rules/game/study/practice'
import { TABLES } from '#rules/game/tables'
import type { ActivityOf } from '#shared/activities'
import { isArt } from '#shared/arts'
import { isMastery } from '#shared/spell'
import { counted } from '#shared/words'
import { groupsIn, NEAREST, OLD_ABILITIES, oldAbilityFor } from './abilities'
import { OLD_LIFE } from './creation'
import { atMostThreeLevels, bookStudy, manuscript } from './fourth-books'
import { potionLore } from './potion-lore'
import { OLD_TABLES, stepsOn } from './tables'
import { OLD_TRAITS } from './traits'

const POTION_STEP = 5
const LEAST_TRAINER = 3

/** The die times the pawns. A 0 fails, and a good total teaches some Magic Theory too. */
const visStudy: Procedures['visStudy'] = (rules, who, art, pawns = 1) => ({
  pawns: term('Chosen', pawns),
  formula: `Stress die × ${pawns}`,
  tags: [OWN_RULE],
  lesson: ({ die, zero }) => ({
    quality: [
      ...die.terms,
      ...(pawns > 1 ? [term(`× ${counted(pawns, 'pawn')}`, die.value * (pawns - 1))] : []),
    ],
    adjustments: [atMostThreeLevels(rules, who, art), ...(zero ? [{ label: 'A 0 fails', max: 0 }] : [])],
  }),
  besides(out, { zero }, { value }) {
    const xp = zero ? 0 : stepsOn(rules.tables.ladder, value, score(rules, who, 'Magic Theory'))
    if (xp) out.grant(who, 'Magic Theory', xp)
  },
})

/** One Skill or Talent that is already begun is practised on a die. For anything else the 5th edition stands in. */
const practise = (input: ActivityOf<'practice'>, context: Context, out: Outcome): void => {
  const { state, rules } = context
  const who = characterIn(state, input.who)
  const [{ subject = '' } = {}, second] = input.shares
  const now = score(rules, who, subject)
  const covered =
    now > 0 && !isArt(subject) && !isMastery(subject) && groupsIn(context)(subject) !== 'knowledge'
  if (!covered || second || input.quality !== undefined || rules.tables.awards.practice !== undefined)
    return practice.resolve(input, context, out)
  out.summary = `${who.name} practises`
  const { details } = out.line(who, `Practise ${subject}`)
  const rolled = roll(context, {
    purpose: 'practice',
    label: 'Practice die',
    kind: 'stress',
    situation: { who },
  })
  if (!rolled && input.xp === undefined) return void details.push(`Stress die against ${now}, not yet thrown`)
  const die = rolled?.die.value ?? 0
  const quality = [term(`A die of ${die} against a score of ${now}`, stepsOn(rules.tables.ladder, die, now))]
  learn(context, out, who, { source: 'practice', subject, quality, tags: [OWN_RULE] }, input)
}

export const fourth: Variant = {
  label: '4th edition',
  tables: {
    bookKinds: ['summa', 'liber', 'tractatus'],
    fatalDecrepitude: 10,
    // Spear Peak's rules say only that it was longer than Momentary.
    spellBases: [...TABLES.spellBases, { technique: 'Perdo', form: 'Imaginem', duration: 'Sun' }],
    oldApprenticeship: { arts: 150 },
    oldConfidence: { ...OLD_TABLES.oldConfidence, lostOn: 'botch' },
  },
  creation: { life: { ...OLD_LIFE, apprenticeshipSpells: 150 } },
  catalogue: { abilities: OLD_ABILITIES[4], traits: OLD_TRAITS[4] },
  nearest: NEAREST[4],
  withdraws: ['studyVis'],
  replaces: { practice: practise },
  after(input, { state, rules }, out) {
    const master = input.kind === 'train' && characterIn(state, input.who)
    if (master && score(rules, master, input.subject) < LEAST_TRAINER)
      out.warn(master, `A trainer needs ${input.subject} ${LEAST_TRAINER}.`)
  },
  adjust: {
    labTotal: potionLore,
    armourLoad: ({ figures: { protection = 0 } = {} }) => [
      { label: `Half of Protection ${protection}`, becomes: () => protection / 2 },
    ],
    // The bonus is a fifth of the Lab Total, rounded down.
    ritualSubject: ({ who, rules }) =>
      who && isGifted(rules, who)
        ? [
            {
              label: 'A potion counts only full fives',
              becomes: (sum) => POTION_STEP * Math.floor(sum / POTION_STEP),
            },
          ]
        : [],
    // Spells are written up by Scribe, where the 5th edition goes by the language.
    labTextLevels: ({ who, rules, tags, doing }) => {
      if (!who || !tags?.includes('writing')) return []
      const language = doing && 'language' in doing ? doing.language : 'Latin'
      const more = score(rules, who, `Scribe ${language}`) - score(rules, who, language)
      return [{ label: `By Scribe ${language}, not Speak`, add: more * rules.tables.labTextsWritten }]
    },
  },
  procedures: {
    abilityFor: oldAbilityFor(4),
    bookStudy,
    visStudy,
    manuscript,
    agingDie: () => ({ kind: 'simple' }),
    burden: (load) => term('Load', load),
  },
}
