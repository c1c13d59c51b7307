import type { Context } from '#rules/engine/dice'
import type { RuledSituation } from '#rules/engine/modifier'
import type { Outcome } from '#rules/engine/outcome'
import type { ActivityRule, EventRule } from '#rules/engine/rule'
import { type Character, characterIn, onStage, type State } from '#rules/engine/state'
import { MAGIC_THEORY } from '#rules/game/laboratory/lab-total'
import { artsOf } from '#rules/game/magic/arts'
import type { ActivityOf } from '#shared/activities'
import type { Input } from '#shared/entry'
import { ENIGMATIC_BOOKS } from '#shared/topics/spear-peak'
import { counted, matches } from '#shared/words'
import { subjectNamed } from '../../catalogue/abilities'
import type { Workings } from '../house-rule'
import { requireRule } from '../required'

export const WISDOM = 'Enigmatic Wisdom'
export const ENIGMAS_TITLE = 'Enigmatic books'

export const requireEnigmas = (state: State): void => requireRule(state, ENIGMATIC_BOOKS, ENIGMAS_TITLE)

export const levelsIn = (who: Character, subject: string): number => who.befuddled.get(subject) ?? 0

export const setLevels = (out: Outcome, who: Character, subject: string, levels: number): void => {
  out.hold(who, { list: 'befuddled', key: subject, value: levels || null })
  const left = counted(levels, 'season')
  out
    .line(who)
    .details.push(levels ? `Befuddled in ${subject}: ${left} to reorient` : `Clear again in ${subject}`)
}

export const befuddlement: EventRule<'befuddlement'> = (input, { state }, out) => {
  requireEnigmas(state)
  const who = characterIn(state, input.who)
  const subject = subjectNamed(input.subject, who.xp.keys())
  out.summary = `${who.name} has ${counted(input.levels, 'level')} of befuddlement in ${subject}`
  out.line(who, 'Befuddlement')
  setLevels(out, who, subject, input.levels)
}

export const reorient: ActivityRule<ActivityOf<'reorient'>> = {
  tone: 'books',
  free: true,
  verbs: {
    reorient: ({ who, text }) =>
      [...who.befuddled.keys()]
        .filter((subject) => matches(`in ${subject}`, text))
        .map((subject) => ({ activity: { kind: 'reorient', who: who.id, subject } })),
  },
  resolve(input, { state, rules }, out) {
    requireEnigmas(state)
    const who = characterIn(state, input.who)
    const subject = subjectNamed(input.subject, who.befuddled.keys())
    const levels = levelsIn(who, subject)
    out.summary = `${who.name} reorients in ${subject}`
    out.line(who, `Reorient in ${subject}`)
    if (!levels) return out.warn(who, `${who.name} is not befuddled in ${subject}.`)
    setLevels(out, who, subject, levels - 1)
    out.grant(who, WISDOM, rules.tables.abilityCost)
    out.seasonsLeft = levels - 1
    if (levels === 1) out.news.push(`${who.name} made sense of ${subject} again.`)
  },
}

/** A laboratory's botch dice name no subject, so the work says what is in use. */
const inUse = ({ subjects = [], tags, doing }: RuledSituation): readonly string[] => {
  if (subjects.length || !tags?.includes('laboratory') || !doing || doing.kind === 'roll') return subjects
  const spell = 'power' in doing ? doing.power.spell : 'spell' in doing ? doing.spell : undefined
  return [MAGIC_THEORY, ...(typeof spell === 'object' ? artsOf(spell) : [])]
}

/** Xp that no Advancement Total gave is taken back, unless the GM gave it. */
const withhold = (input: Input, { state }: Context, out: Outcome): void => {
  if (input.kind === 'sheet' || input.kind === 'reorient') return
  for (const { who: id, subject, xp } of [...out.gains]) {
    const who = state.characters.get(id)
    if (!who || !levelsIn(who, subject)) continue
    out.warn(who, `${who.name} is befuddled in ${subject}, and learns none until reoriented.`)
    const ruled = input.kind === 'other' || ('xp' in input && input.xp !== undefined)
    if (xp > 0 && !ruled) out.grant(who, subject, -xp)
  }
}

export const BEFUDDLEMENT: Workings = {
  adjust: {
    advancement: ({ who, subjects: [subject = ''] = [] }) =>
      who && levelsIn(who, subject) ? [{ label: `Befuddled in ${subject}`, max: 0 }] : [],
    botchDice(situation) {
      const subject = inUse(situation).find((one) => situation.who?.befuddled.has(one))
      return subject ? [{ label: `Befuddled in ${subject}`, times: 2 }] : []
    },
  },
  after: withhold,
  blocks: (_, who) => [
    {
      title: 'Befuddlement',
      headings: ['Subject', 'Seasons to reorient', 'Until then'],
      rows: [...who.befuddled].map(([subject, levels]) => [
        subject,
        `${levels}`,
        'No xp, and twice the botch dice',
      ]),
    },
  ],
  notices: ({ state }) =>
    onStage(state).flatMap(({ name, befuddled }) =>
      [...befuddled].map(([subject, levels]) => ({
        text: `${name} is befuddled in ${subject}, and needs ${counted(levels, 'season')} of reorientation.`,
        to: '/seasons',
      })),
    ),
}
