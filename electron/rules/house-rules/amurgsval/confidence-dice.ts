import { z } from 'zod'
import {
  afterBotches,
  type Context,
  mustRoll,
  roll,
  type Rolled,
  type Throw,
  Unthrown,
} from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { type Character, characterIn } from '#rules/engine/state'
import { term, total } from '#rules/engine/total'
import { guidedRoll, reckonInRoll, type RollExtra, rollExtra, STRESS_ROLLS } from '#rules/game/casting/guided'
import { botchName } from '#rules/game/casting/roller'
import { score } from '#rules/game/characters/scores'
import { soakOf } from '#rules/game/combat/combat'
import { choice, flag, pick, whole } from '#shared/fields'
import { Refusal } from '#shared/refusal'
import type { Total } from '#shared/total'
import { counted, plain } from '#shared/words'
import { houseRule } from '../house-rule'
import {
  changeConfidence,
  confidenceBlock,
  currentConfidence,
  confidenceRuling,
  poolOf,
  temporaryPoints,
} from './confidence-pool'
import { detailsIn, rolled } from './examples'

const TITLE = 'Confidence dice'
const FACES = 10

const Staking = z.object({
  /** The 5th edition's points, which add to a roll, have no field here. */
  confidence: z.literal(0).catch(0),
  stake: whole('Confidence staked', 0, FACES - 1).optional(),
  successLevel: whole('Success level', 4, 8, { hint: 'What the die must reach' }).default(6),
  onZero: choice('On a 0', { minimise: 'Minimise the botch', avoid: 'Avoid the botch' }).default('minimise'),
  effort: choice(
    'The effort',
    {
      brief: 'Under a quarter hour',
      declared: 'Was declared ahead',
      day: 'Up to a day, by Meditation',
      longer: 'Is longer',
      unaware: 'Is made unawares',
      chance: 'Is sheer chance',
    },
    { rare: true },
  ).default('brief'),
})
type Staking = z.infer<typeof Staking> & { stake: number }

const faultsIn = ({ rules }: Context, who: Character, { stake, effort }: Staking): (string | false)[] => [
  stake > currentConfidence(who) &&
    `${who.name} has ${counted(currentConfidence(who), 'point')} of Confidence to stake.`,
  effort === 'declared' && !poolOf(who).declared && `${who.name} has declared nothing ahead.`,
  effort === 'day' && !score(rules, who, 'Meditation') && 'An effort of up to a day takes Meditation.',
  effort === 'longer' && 'Confidence serves for a quarter hour, or for a day with Meditation.',
  effort === 'unaware' && 'Confidence is not staked unawares, unless it was declared ahead.',
  effort === 'chance' && 'Confidence has no hold on sheer chance.',
]

/** One chance in so many, on a simple die. The faces left over by the division are thrown again. */
const oneIn = (context: Context, purpose: string, odds: number): boolean => {
  const share = Math.floor(FACES / odds)
  for (let attempt = 1; ; attempt++) {
    const label = `One chance in ${odds}: ${share > 1 ? `1 to ${share}` : 'a 1'}${attempt > 1 ? `, throw ${attempt}` : ''}`
    const { value } = mustRoll(context, { purpose: `${purpose}.${attempt}`, label, kind: 'simple' }).die
    if (value <= share * odds) return value <= share
  }
}

const botchDiceLeft = (
  context: Context,
  { purpose, botchDice = 0 }: Throw,
  { stake, onZero }: Staking,
  beforeRounding: boolean,
): Total => {
  const share = botchDice / (stake + 1)
  const minimised = onZero === 'minimise' && (beforeRounding ? share : Math.round(share)) >= 1
  const thrown = minimised
    ? Math.round(share)
    : oneIn(context, `${purpose}.chance`, stake + 1)
      ? botchDice
      : 0
  const how = minimised ? `Minimised, by ${stake + 1}` : `Thrown with one chance in ${stake + 1}`
  return total('Botch dice thrown', [
    term('Botch dice', botchDice),
    term(how, thrown - botchDice, 'house rule'),
  ])
}

const throwStaked = (
  context: Context,
  out: Outcome,
  who: Character,
  wanted: Throw,
  staking: Staking,
  beforeRounding: boolean,
): Rolled => {
  const { stake, successLevel, effort } = staking
  const { purpose, label } = wanted
  const throws = [
    { purpose, label },
    ...Array.from({ length: stake }, (_, at) => ({
      purpose: `${purpose}.stake${at + 1}`,
      label: `Confidence die ${at + 1}`,
    })),
  ]
  // Every die is asked for at once, as they are thrown together at the table.
  const [own, ...staked] = throws.map((one) =>
    roll(context, { ...wanted, ...one, kind: 'stress', botchDice: 0 }),
  )
  const values = staked.flatMap((one) => one?.die.value ?? [])
  if (!own || values.length < stake) throw new Unthrown(`${label} has not been thrown.`)
  const line = out.line(who)
  const risk =
    own.zero && wanted.botchDice ? botchDiceLeft(context, wanted, staking, beforeRounding) : undefined
  if (risk) line.totals.push(risk)
  const faces = risk?.value
    ? context.dice.faces(
        `${purpose}.botch`,
        `${label}: ${counted(risk.value, 'botch die', 'botch dice')}`,
        'botch',
        risk.value,
      )
    : []
  if (!faces) throw new Unthrown('The botch dice have not been thrown.')
  const botches = faces.filter((face) => face === 0).length
  const short = own.die.value >= successLevel ? 0 : values.filter((value) => value < successLevel).length
  if (!short && !botches) line.details.push('No Confidence is lost')
  changeConfidence(out, who, {
    points: -short,
    xp: -Math.min(botches, stake),
    declared: effort === 'declared' ? poolOf(who).declared : undefined,
  })
  const gain = term(
    `${TITLE} (${values.join(', ')})`,
    Math.max(0, Math.max(...values) - own.die.value),
    'house rule',
  )
  return { ...own, botches, die: total(own.die.label, [...own.die.terms, gain]) }
}

const soak = guidedRoll({
  id: 'amurgsval.soak',
  group: STRESS_ROLLS,
  title: 'Soak',
  summary: 'Soak + a stress die against a blow, on which Confidence may be staked.',
  schema: z.object({
    who: pick('person', 'Who'),
    damage: whole('Damage', 0, 500).optional(),
    botchDice: whole('Botch dice', 0, 50).default(1),
    magical: flag('The attack is magical').default(false),
  }),
  resolve({ who: id, damage, botchDice, magical }, context, out) {
    const who = characterIn(context.state, id)
    const line = out.line(who, 'Soak')
    const situation = { who, tags: ['soak', ...(magical ? ['resistance'] : [])] }
    const before = reckonInRoll(context, 'abilityRoll', soakOf(context, who), situation)
    line.totals.push(before)
    const { die, botches } = context.shaping.throwDie(context, {
      purpose: 'roll',
      label: 'Die',
      kind: 'stress',
      botchDice,
      situation,
    })
    const sum = afterBotches(total('Soak Total', [...before.terms, ...die.terms]), botches)
    line.totals[0] = sum
    const past = damage === undefined ? '' : `, and ${Math.max(0, damage - sum.value)} damage gets past`
    out.summary = `${who.name} soaks ${plain(sum.value)}${botches ? ` on ${botchName(botches)}` : ''}${past}`
    return { total: sum, botches, succeeded: damage === undefined ? null : sum.value >= damage }
  },
})

const staking = (beforeRounding: boolean): RollExtra =>
  rollExtra({
    to: ['ability', 'casting', STRESS_ROLLS],
    schema: Staking,
    before({ stake, ...input }, context, out) {
      if (!stake) return
      if (typeof input.who !== 'string') throw new Refusal('Say who rolls: Confidence comes from a sheet.')
      const who = characterIn(context.state, input.who)
      const staked = { ...input, stake }
      for (const fault of faultsIn(context, who, staked)) if (fault) out.warn(who, fault)
      return { throwDie: (within, wanted) => throwStaked(within, out, who, wanted, staked, beforeRounding) }
    },
  })

export const confidenceDice = houseRule({
  id: 'confidence-dice',
  title: TITLE,
  summary:
    'On a short effort of which the character is aware, Soak included, each point of Confidence staked is one more die, and the highest counts. If the original die misses the success level, each staked die that misses it too costs a temporary point. On an original 0 the botch dice are either divided by the stake + 1, or thrown with one chance in the stake + 1. Each botch costs a Confidence xp, up to the stake. One use may be declared ahead.',
  ours: 'Staked dice are stress dice that cannot botch. “Under one botch die” is tested after rounding, unless set otherwise. Confidence xp follow an Ability’s scale, so a bare score falls with the first one lost. Staking on another roll drops what was declared. The source does not say when temporary points return: the GM gives them back, under Dice, Confidence.',
  settings: z.object({ beforeRounding: flag('Test for under one botch die before rounding').default(false) }),
  excludes: ['malinbois.confidence'],
  example: {
    of: 'A die of 4, with 2 points staked that show 7 and 3',
    shows(sandbox) {
      sandbox.add('Veit', { confidence: 3 })
      const dice = { roll: [4], 'roll.stake1': [7], 'roll.stake2': [3] }
      const account = rolled(sandbox, 'ability', { who: 'Veit', stake: 2 }, dice)
      return [account.summary, detailsIn(account)].filter(Boolean).join('. ')
    },
  },
  workings: ({ beforeRounding }) => ({
    supersedes: ['confidence'],
    replaces: { confidencePoints: temporaryPoints },
    rolls: [soak, confidenceRuling],
    rollExtras: [staking(beforeRounding)],
    blocks: (_world, who) => [confidenceBlock(who)],
  }),
})
