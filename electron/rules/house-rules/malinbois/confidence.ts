import { z } from 'zod'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { type Character, characterIn, onStage } from '#rules/engine/state'
import { term } from '#rules/engine/total'
import { rollExtra, STRESS_ROLLS } from '#rules/game/casting/guided'
import { botchName } from '#rules/game/casting/roller'
import type { SheetAction } from '#shared/contract/packs'
import type { EventOf } from '#shared/events'
import { whole } from '#shared/fields'
import type { ConfidenceOut } from '#shared/topics/malinbois'
import { counted } from '#shared/words'
import { houseRule } from '../house-rule'
import { requireRule } from '../required'
import { rollerIn, withBonus } from './rolling'

export const CONFIDENCE = 'malinbois.confidence'
const TITLE = 'Confidence at stake'
const MOST = 6

const scoreOf = (who: Character): number => Math.min(MOST, who.facts.confidence ?? 0)
export const confidenceOut = (who: Character): ConfidenceOut =>
  who.confidenceOut.get('points') ?? { scene: 0, story: 0 }
const inHand = (who: Character): number =>
  Math.max(0, scoreOf(who) - confidenceOut(who).scene - confidenceOut(who).story)

export const putOut = (out: Outcome, who: Character, points: ConfidenceOut): void =>
  out.hold(who, { list: 'confidenceOut', key: 'points', value: points.scene || points.story ? points : null })

const warnOfExcess = (out: Outcome, who: Character | null, score = 0): void => {
  if (score > MOST)
    out.warn(
      who,
      `Confidence is at most ${MOST}, so ${who ? `${who.name}’s ` : ''}${score} counts as ${MOST}.`,
    )
}

const staking = rollExtra({
  to: ['ability', 'casting', STRESS_ROLLS],
  schema: z.object({
    atStake: whole('Confidence at stake', 0, 20, { hint: 'When a life is in danger' }).optional(),
    givenUp: whole('Given up against a botch', 0, 20, { hint: 'Each is lost for good' }).optional(),
  }),
  before(input, { state, shaping }, out) {
    const { atStake = 0, givenUp = 0 } = input
    if (input.confidence) out.warn(null, 'Confidence is put at stake under this house rule, and not spent.')
    if (!atStake && !givenUp) return
    const who = rollerIn(state, input)
    if (atStake > inHand(who))
      out.warn(who, `${who.name} has ${counted(inHand(who), 'point')} of Confidence in hand.`)
    return {
      terms: { botchDice: [{ add: atStake }] },
      throwDie(context, wanted) {
        if (wanted.kind !== 'stress') out.warn(who, 'Confidence is put at stake only on a stress roll.')
        const rolled = shaping.throwDie(context, wanted)
        const eased = { ...rolled, botches: Math.max(0, rolled.botches - givenUp) }
        return atStake ? withBonus(eased, term(TITLE, atStake, 'house rule')) : eased
      },
    }
  },
  after(input, { state, dice }, out, { succeeded, botches }) {
    const { atStake = 0, givenUp = 0 } = input
    if ((!atStake && !givenUp) || !dice.used.roll) return
    const who = rollerIn(state, input)
    const { details } = out.line(who)
    const zeros = dice.used['roll.botch']?.filter((face) => face === 0).length ?? 0
    const given = Math.min(givenUp, zeros)
    const forfeit = atStake && (zeros || botches) ? 1 : 0
    const lost = forfeit + given
    if (given)
      details.push(
        `${counted(given, 'point')} of Confidence given up: ${botchName(zeros)} becomes ${botches ? botchName(botches) : 'a plain 0'}`,
      )
    if (lost > scoreOf(who)) out.warn(who, `${who.name} has only ${scoreOf(who)} Confidence to lose.`)
    const score = Math.max(0, scoreOf(who) - lost)
    if (lost) {
      out.set(who, { confidence: score })
      details.push(`${counted(lost, 'point')} of Confidence lost for good · ${scoreOf(who)} → ${score}`)
    }
    const before = confidenceOut(who)
    const points = Math.min(atStake - forfeit, score - before.scene - before.story)
    if (points <= 0) return
    if (succeeded === null) out.warn(who, 'With no Ease Factor, the roll is taken to succeed.')
    const span = succeeded === false ? 'story' : 'scene'
    putOut(out, who, { ...before, [span]: before[span] + points })
    details.push(`${counted(points, 'point')} of Confidence out for the ${span}`)
  },
})

export const confidenceScore = (
  input: EventOf<'confidenceScore'>,
  { state }: Context,
  out: Outcome,
): void => {
  requireRule(state, CONFIDENCE, TITLE)
  const { score, scene, story, reason } = input
  const who = characterIn(state, input.who)
  out.summary = `${who.name}’s Confidence is ${score}${reason ? `: ${reason}` : ''}`
  out.line(who, reason || 'Confidence').details.push(`Confidence ${who.facts.confidence ?? 0} → ${score}`)
  out.set(who, { confidence: score })
  putOut(out, who, { scene, story })
  warnOfExcess(out, who, score)
}

export const confidenceEdits = (_world: World, who: Character): SheetAction[] => [
  {
    label: 'Award or correct Confidence',
    event: { kind: 'confidenceScore', who: who.id, score: scoreOf(who), ...confidenceOut(who) },
  },
]

export const confidence = houseRule({
  id: 'confidence',
  title: TITLE,
  summary:
    'Before a stress roll with a life in danger, each point of Confidence put at stake gives +1 and a botch die. The points return when the scene ends if the roll succeeds, and when the story ends if not. A botch costs one for good, and each further point given up for good lessens it by one. The score is at most 6, and only the GM raises it.',
  ours: 'The points are the Confidence Score; the edition’s own reroll or Confidence Points are set aside. After a botch the rest of the stake is out for the story. A botch that is bought off altogether still costs its point, and the die counts 0.',
  settings: z.object({}),
  example: {
    of: 'A die of 5 and a bonus of 3 against 9, with 2 points at stake',
    shows(sandbox) {
      sandbox.add('Hamo', { confidence: 3 })
      const values = { who: 'Hamo', bonus: 3, easeFactor: 9, atStake: 2 }
      const { summary, lines } = sandbox.preview(
        { kind: 'roll', roll: 'ability', values },
        { roll: [5] },
      ).account
      return [summary, ...lines.flatMap(({ details }) => details)].join('. ')
    },
  },
  workings: () => ({
    supersedes: ['confidence'],
    rollExtras: [staking],
    writes({ state }, { id, confidence }) {
      const who = state.characters.get(id)
      return who && confidence ? { confidence: { score: scoreOf(who), points: inHand(who) } } : {}
    },
    adopted({ state }, out) {
      for (const who of onStage(state)) warnOfExcess(out, who, who.facts.confidence)
    },
    after(input, { state }, out) {
      if (input.kind === 'sheet')
        warnOfExcess(out, state.characters.get(input.who) ?? null, input.set.confidence)
    },
    blocks: (_world, who) => [
      {
        title: TITLE,
        rows: scoreOf(who)
          ? Object.entries({
              Score: scoreOf(who),
              'In hand': inHand(who),
              'Back when the scene ends': confidenceOut(who).scene,
              'Back when the story ends': confidenceOut(who).story,
            }).map(([label, points]) => [label, `${points}`])
          : [],
      },
    ],
  }),
})
