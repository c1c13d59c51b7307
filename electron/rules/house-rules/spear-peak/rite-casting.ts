import { z } from 'zod'
import { mustRoll } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { bookIn, type Character, characterIn } from '#rules/engine/state'
import { nonZero, STAND_IN, term, total } from '#rules/engine/total'
import { awayFor } from '#rules/game/books/shelves'
import { auraOn } from '#rules/game/casting/aura'
import { payFatigue, resultOf } from '#rules/game/casting/casting-fatigue'
import { guidedRoll, reckonInRoll, type RollContext, STRESS_ROLLS } from '#rules/game/casting/guided'
import { botchName, conditionOf } from '#rules/game/casting/roller'
import { affectTargets } from '#rules/game/casting/spell-targets'
import { othersWith } from '#rules/game/characters/roster'
import { characteristic, score, scoreInUse } from '#rules/game/characters/scores'
import { spellIn } from '#rules/game/laboratory/invent'
import { formatArts } from '#shared/arts'
import { type Book, holdsSpell } from '#shared/book'
import { listedIn, many, pick, whole } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import type { Spell } from '#shared/spell'
import type { Total } from '#shared/total'
import type { Option } from '#shared/views/finding'
import { counted } from '#shared/words'
import {
  burnVis,
  castingBy,
  CIRCUMSTANCES,
  type Circumstances,
  throwFor,
  timeTaken,
  verdict,
} from './hedge-casting'
import { leadershipOf } from './rite-design'
import { isMercurian, RITUAL_MAGIC, termsOf } from './traditions'

const JOINS_ON = 6
const SUCCESSES_A_BOTCH = 3
const LEAST_FOR_GENERAL = 5

const riteIn = (book: Book): Spell | undefined =>
  holdsSpell(book) ? spellIn({ ...book, kind: 'labText' }) : undefined

export const riteOptions = ({ state }: World): Option[] =>
  [...state.books].flatMap(([value, book]) => {
    const rite = book.kind === 'tablet' && riteIn(book)
    return rite ? { value, label: book.title, detail: `${formatArts(rite)} ${rite.level}` } : []
  })

export const mostHelpers = (world: World, who: Character): Total =>
  total('Helpers in a rite', [...characteristic(world, who, 'pre').terms, ...leadershipOf(world, who).terms])

const Rite = z.object({
  who: pick('person', 'Lead magus'),
  text: listedIn('rites', 'Text of the rite', { hint: 'A casting tablet in the library' }).optional(),
  level: whole('Level', 1, 500, { hint: 'For a General spell, or one with no text' }).optional(),
  helpers: many(pick('person', 'Helper'), 'Helpers').max(50).default([]),
  paraphernalia: whole('Form and Effect bonus', 0, 50).optional(),
  ...CIRCUMSTANCES,
})

const riteOf = (
  { state, rules }: World,
  out: Outcome,
  who: Character,
  input: z.infer<typeof Rite>,
): Spell => {
  const written = input.text ? riteIn(bookIn(state, input.text)) : undefined
  const level = input.level ?? written?.level
  if (!level) throw new Refusal('Pick the text of the rite. To cast without one, give its level.')
  const away = input.text && awayFor(state, input.text, who.id)
  if (away) out.warn(who, away)
  if (!written) out.warn(who, 'A rite is always cast from its text.')
  else if (input.level && score(rules, who, RITUAL_MAGIC) < LEAST_FOR_GENERAL)
    out.warn(who, `Choosing the level of a General spell takes ${RITUAL_MAGIC} ${LEAST_FOR_GENERAL}.`)
  // Without a text the Arts are unknown, and are taken to be those of the vis.
  const requisites = input.vis.map(({ art }) => art)
  return { name: 'a rite', technique: 'Rego', form: 'Vim', requisites, ...written, level }
}

const tryToJoin = (
  context: RollContext,
  out: Outcome,
  helper: Character,
  input: Circumstances,
): 'joins' | 'fails' | 'botches' => {
  const situation = { who: helper, subjects: [RITUAL_MAGIC], tags: ['casting'] }
  const line = out.line(helper, 'Helps in the rite')
  const risks = [term('The situation', input.botchDice), ...auraOn(context, input, situation).botchDice.terms]
  const { die, botches } = mustRoll(context, {
    purpose: `helper.${helper.id}`,
    label: `${helper.name}’s die`,
    kind: 'stress',
    botchDice: reckonInRoll(context, 'botchDice', total('Botch dice', risks), situation).value,
    warn: (text) => out.warn(helper, text),
    situation,
  })
  const own = [...termsOf(context, helper, 'sta', RITUAL_MAGIC), ...conditionOf(context, helper).terms]
  const sum = total(`${helper.name}, to join on ${JOINS_ON}`, [...die.terms, ...own])
  const joins = sum.value >= JOINS_ON
  line.totals.push(sum)
  line.details.push(
    `${helper.name} ${botches ? `has ${botchName(botches)}` : joins ? 'joins' : 'fails to join'}`,
  )
  return botches ? 'botches' : joins ? 'joins' : 'fails'
}

export const riteRoll = guidedRoll({
  id: 'mercurianRite',
  group: STRESS_ROLLS,
  title: 'Mercurian rite',
  summary: 'Each helper rolls to join, and the lead magus casts with the Ritual Magic of all who did.',
  schema: Rite,
  resolve(input, context, out) {
    const { state, rules } = context
    const who = characterIn(state, input.who)
    const line = out.line(who, 'Leads a Mercurian rite')
    const rite = riteOf(context, out, who, input)
    const what = `${rite.name} (level ${rite.level})`
    const helpers = othersWith(state, who, input.helpers)
    const most = Math.max(0, mostHelpers(context, who).value)
    out.summary = `${who.name} begins ${what}`
    line.details.push(
      timeTaken(rite.level),
      ...(rules.edition === 5 ? [] : [`Its time and fatigue are a ${STAND_IN}`]),
    )
    if (helpers.length > most) out.warn(who, `${who.name} can lead ${counted(most, 'helper')}.`)
    for (const one of [who, ...helpers])
      if (!isMercurian(one)) out.warn(one, `${one.name} has no ${RITUAL_MAGIC}.`)

    const casting = castingBy(who, 'ritual', rite, input)
    const tire = (fatigue: Total, party: readonly Character[]): void => {
      for (const one of party) payFatigue(context, out, { ...casting, who: one }, fatigue)
    }
    const tries = helpers.map((helper) => tryToJoin(context, out, helper, input))
    const joined = helpers.filter((_, place) => tries[place] === 'joins')
    const needed = SUCCESSES_A_BOTCH * tries.filter((one) => one === 'botches').length
    if (joined.length < needed) {
      out.summary = `${who.name} tries ${what}, and the rite fails: ${needed} helpers had to join after the botching, and ${joined.length} did`
      return tire(resultOf(context, casting, 0).fatigue, [who, ...helpers])
    }

    const terms = [
      ...termsOf(context, who, 'sta', RITUAL_MAGIC),
      ...joined.map((one) =>
        term(`${one.name}’s ${RITUAL_MAGIC}`, scoreInUse(rules, one, RITUAL_MAGIC).value, 'house rule'),
      ),
      ...nonZero([term('Form and Effect', input.paraphernalia ?? 0)]),
    ]
    const pawns = burnVis(context, out, casting, input, score(rules, who, RITUAL_MAGIC))
    const { total: sum, botches } = throwFor(context, out, casting, input, terms, pawns)
    const result = resultOf(context, casting, sum.value - rite.level)
    const cast = result.cast && !botches
    out.summary = verdict(who, what, cast, sum, botches)
    if (cast) affectTargets(context, out, casting, [{ total: sum.value, level: rite.level }])
    tire(result.fatigue, [who, ...joined])
    return { total: sum, botches, succeeded: cast }
  },
})
