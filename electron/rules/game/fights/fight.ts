import type { EventRule } from '#rules/engine/rule'
import { type Character, characterIn, count, isAlive, storeName } from '#rules/engine/state'
import { fatigueName, fatigueOf, setFatigue } from '#rules/game/combat/fatigue'
import { woundName } from '#rules/game/combat/wounds'
import type { Effect } from '#shared/effects'
import { marksIn } from '#shared/references'
import { counted, listed, signed } from '#shared/words'
import { characterOf, type Combat, inOrder } from './fighters'
import { play } from './play'
import { SIDE_NAMES } from '#shared/topics/fights'

/** Who has won, once someone has. */
export const victoryIn = (combat: Combat): string | null => {
  const { defeat, fighters } = combat
  const all = [...fighters.values()]
  if (defeat) {
    const [loser, victor] = [true, false].map((lost) => all.find(({ id }) => (id === defeat.loser) === lost))
    if (!loser || !victor) return null
    const how = {
      unconscious: 'falls unconscious',
      surrender: 'surrenders',
      concentration: 'loses concentration',
    }
    return `${characterOf(combat, victor).name} wins, as ${characterOf(combat, loser).name} ${how[defeat.how]}`
  }
  const [side, other] = new Set(inOrder(combat).map((party) => party.side))
  if (combat.fight.certamen || other || all.every((one) => one.side === (side ?? all[0]?.side))) return null
  return side
    ? `${SIDE_NAMES[side]} ${side === 'foes' ? 'hold' : 'holds'} the field`
    : 'Nobody is left standing'
}

/** What the fight has cost someone, but for Fatigue. */
const tollOf = (before: Character, after: Character): string[] => {
  const [confidence = 0, warping = 0] = (['confidence', 'warping'] as const).map(
    (counter) => count(after, counter) - count(before, counter),
  )
  return [
    ...[...after.wounds].flatMap(([key, { severity }]) =>
      before.wounds.has(key) ? [] : woundName(severity),
    ),
    ...(isAlive(after) ? [] : ['Dies']),
    ...(confidence ? [`Confidence Points ${signed(confidence)}`] : []),
    ...(warping ? [counted(warping, 'Warping Point')] : []),
  ]
}

const isFatigue = (effect: Effect): boolean =>
  effect.op === 'hold' && (effect.put.list === 'fatigue' || effect.put.list === 'longFatigue')

/** All that a fight did to the people of the saga and their stores. The strangers go with it. */
export const fight: EventRule<'fight'> = (input, context, out) => {
  const { combat, played } = play(context, input)
  const isOurs = (id?: string | null): boolean => !id || !combat.fighters.get(id)?.stranger
  const done = played.filter(({ refusal }) => !refusal)
  out.summary = input.title
  out.effects.push(
    ...done
      .flatMap(({ effects }) => effects)
      .filter(
        (one) => !isFatigue(one) && isOurs(one.op === 'vis' ? one.store : 'who' in one ? one.who : null),
      ),
  )
  const touched = done.flatMap(({ account }) => account.lines.flatMap(({ who }) => who ?? []))
  for (const id of [...new Set([...combat.fighters.keys(), ...touched])].filter(isOurs)) {
    const [before, after] = [characterIn(context.state, id), characterIn(combat.state, id)]
    const [was, now] = [fatigueOf(context, before), fatigueOf(combat, after)]
    const left = input.rested ? { ...now, lost: now.longTerm } : now
    const { details } = out.line(before, input.title)
    details.push(...tollOf(before, after))
    if (left.lost === was.lost && left.longTerm === was.longTerm) continue
    setFatigue(context, out, before, left)
    if (isAlive(after)) details.push(fatigueName(left.lost))
  }
  for (const { account } of done) {
    out.gains.push(...account.gains.filter(({ who }) => isOurs(who)))
    // Only the names of the saga's people are marked.
    out.news.push(...account.news.filter((text) => marksIn(text).ids.length))
    for (const { who, text, id } of account.warnings)
      if (who ? isOurs(who) : id) out.warn(who ? characterIn(context.state, who) : null, text, id)
  }
  const skipped = played.length - done.length
  if (skipped)
    out.warn(null, `${counted(skipped, 'step')} of the fight cannot be played, and counted for nothing.`)

  const spent = new Map<string, number>()
  for (const { art, store, by } of out.effects.filter((one) => one.op === 'vis')) {
    const what = `of ${art} from ${storeName(context.state, store)}`
    spent.set(what, (spent.get(what) ?? 0) - by)
  }
  const pawns = [...spent].map(([what, many]) => `${counted(many, 'pawn')} ${what}`)
  out
    .line(null, victoryIn(combat) ?? 'How it went')
    .details.push(
      ...(pawns.length ? [`Spent: ${listed(pawns)}`] : []),
      ...played.flatMap(({ account, refusal }, place) =>
        refusal || input.steps[place]?.kind === 'join' ? [] : account.summary,
      ),
    )
}
