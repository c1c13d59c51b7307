import type { Adjustment } from '#rules/engine/modifier'
import type { ActivityRule, Candidate, CellQuery } from '#rules/engine/rule'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn } from '#rules/engine/state'
import { bonusOf, reckon, term, total } from '#rules/engine/total'
import { workOn } from '#rules/game/characters/projects'
import { othersWith } from '#rules/game/characters/roster'
import { scoreInUse } from '#rules/game/characters/scores'
import { blankSpell, describeSpell, spellKey, textFor, typedSpell } from '#rules/game/characters/spells'
import { spellIn } from '#rules/game/laboratory/invent'
import { distraction } from '#rules/game/laboratory/lab-total'
import { expose } from '#rules/game/study/learning'
import { unfinished } from '#rules/game/study/subjects'
import type { ActivityOf } from '#shared/activities'
import { MERCURIAN_MAGIC } from '#shared/topics/spear-peak'
import type { Total } from '#shared/total'
import { counted, signed } from '#shared/words'
import { requireRule } from '../required'
import { isMercurian, RITUAL_MAGIC, termsOf } from './traditions'

export const MERCURIAN_TITLE = 'Mercurian magic'
const PHILOSOPHIAE = 'Philosophiae'

export const leadershipOf = ({ rules }: World, who: Character): Total =>
  scoreInUse(rules, who, 'Leadership', ['rituals', 'rites'])

export const designTotal = (
  world: World,
  who: Character,
  helpers: readonly Character[] = [],
  own: readonly Adjustment[] = [],
): Total => {
  const help = helpers.map((one) =>
    term(`${one.name}’s ${PHILOSOPHIAE}`, scoreInUse(world.rules, one, PHILOSOPHIAE).value, 'house rule'),
  )
  const terms = [...termsOf(world, who, 'int', RITUAL_MAGIC, PHILOSOPHIAE), ...help]
  return reckon(world.rules, 'riteDesign', total('Mercurian Lab Total', terms), { who }, own)
}

const offers = (query: CellQuery): Candidate[] => {
  const { who, text } = query
  if (!isMercurian(who)) return []
  const typed = typedSpell(text)
  const spell = typed ?? blankSpell(text)
  const form = {
    title: 'Design a Mercurian rite…',
    detail: 'Or type its name, Arts and level: “rite Calm Sea ReAq 10”',
    incomplete: true,
  }
  return [
    ...unfinished(query, 'designRite'),
    { activity: { kind: 'designRite', who: who.id, spell, assistants: [] }, ...(!typed?.name && form) },
  ]
}

/** Points gather as a Hermetic inventor's do. What comes of it is the text from which the rite is cast. */
export const designRite: ActivityRule<ActivityOf<'designRite'>> = {
  tone: 'lab',
  free: true,
  verbs: { rite: offers, invent: offers },
  books: ({ text }) => (text ? [text] : []),
  resolve(input, context, out) {
    const { state } = context
    const { spell, text, exposure, xp } = input
    requireRule(state, MERCURIAN_MAGIC, MERCURIAN_TITLE)
    const who = characterIn(state, input.who)
    const helpers = othersWith(state, who, input.assistants)
    const line = out.line(who, `Design ${spell.name}`)
    out.summary = `${who.name} designs the rite ${spell.name}`
    if (!isMercurian(who)) out.warn(who, `Designing a rite takes ${RITUAL_MAGIC}.`)
    const most = leadershipOf(context, who).value
    if (helpers.length > most) out.warn(who, `${who.name} can direct ${counted(most, 'helper')}.`)
    for (const helper of helpers) {
      const given = scoreInUse(context.rules, helper, PHILOSOPHIAE).value
      out.line(helper, `Help ${who.name} with ${spell.name}`).details.push(`Lab Total ${signed(given)}`)
      expose(context, out, helper, [PHILOSOPHIAE])
    }
    const lab = designTotal(context, who, helpers, [...distraction(context, who), ...bonusOf(input)])
    line.totals.push(lab)

    const source = text ? bookIn(state, text) : undefined
    if (source && spellIn(source)?.level !== spell.level)
      out.warn(who, `${source.title} is not a Lab Text for ${describeSpell(spell)}.`)
    const pace = source ? (lab.value >= spell.level ? spell.level : 0) : lab.value - spell.level
    const key = `rite ${spellKey(spell)}`
    const written = [...state.books.values()].some(
      (book) => book.authorId === who.id && book.spell && spellKey(book.spell) === spellKey(spell),
    )
    const resume = { kind: input.kind, who: who.id, spell, text, assistants: [] }
    const project = { label: `Designing ${describeSpell(spell)}`, needed: spell.level, resume }
    if (written) out.warn(who, `${who.name} has already designed ${spell.name}.`)
    else if (pace <= 0)
      out.warn(who, `Lab Total ${lab.value} must ${source ? 'reach' : 'exceed'} the level, ${spell.level}.`)
    else if (workOn(out, who, key, project, pace).finished) {
      const value = { ...textFor(who, spell, 'tablet'), notes: 'The text of a Mercurian rite.' }
      out.register({ list: 'books', key: `b${context.id}`, value })
      line.details.push('Finished · its text is in the library')
      out.news.push(`${who.name} designed the rite ${describeSpell(spell)}.`)
    }
    expose(context, out, who, exposure?.length ? exposure : [RITUAL_MAGIC], { xp })
  },
}
