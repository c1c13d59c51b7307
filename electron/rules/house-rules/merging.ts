import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { apply, blankCharacter, type Character, emptyState, isAlive, nameOf, xpIn } from '#rules/engine/state'
import { scoreAt } from '#rules/game/characters/scores'
import type { Workings } from './house-rule'

type Into = NonNullable<Workings['mergedInto']>
type Keep = 'higher' | 'sum'

const merge = ({ rules }: Context, out: Outcome, who: Character, into: Into, keep: Keep): void => {
  const held = new Map(who.xp)
  for (const old of new Set([...who.xp.keys(), ...who.specialities.keys()])) {
    const [kept, gone, speciality] = [into(old), xpIn(who, old), who.specialities.get(old)]
    if (!kept || (!gone && !speciality)) continue
    const had = held.get(kept) ?? 0
    const xp = keep === 'sum' ? gone + had : Math.max(gone, had)
    held.set(kept, xp)
    out.effects.push(
      { op: 'xp', who: who.id, subject: old, by: -gone },
      { op: 'xp', who: who.id, subject: kept, by: xp - had },
    )
    if (speciality) out.hold(who, { list: 'specialities', key: old, value: null })
    if (speciality && !who.specialities.has(kept))
      out.hold(who, { list: 'specialities', key: kept, value: speciality })
    const [a, b, merged] = [gone, had, xp].map((points) => scoreAt(rules, kept, points))
    out.line(who, 'Merged Abilities').details.push(`${old} ${a} and ${kept} ${b} become ${kept} ${merged}`)
  }
}

/** Someone's experience and specialities as an entry leaves them. */
const changed = ({ state, season }: Context, out: Outcome, id: string): Character | undefined => {
  const { xp, specialities } = state.characters.get(id) ?? {}
  const copy = {
    ...blankCharacter(id, nameOf(state, id), season),
    xp: new Map(xp),
    specialities: new Map(specialities),
  }
  const scratch = { ...emptyState(state.names), characters: new Map([[id, copy]]) }
  apply(scratch, season, out.effects)
  return scratch.characters.get(id)
}

/** Makes Abilities part of others: on every sheet when the rule is adopted, and on each that has one later. */
export const merging = (into: Into, keep: Keep): Workings => ({
  mergedInto: into,
  adopted(context, out) {
    for (const who of context.state.characters.values())
      if (isAlive(who)) merge(context, out, who, into, keep)
  },
  after(input, context, out) {
    if (input.kind === 'rule') return
    const gainers = out.effects.flatMap((one) => (one.op === 'xp' && into(one.subject) ? one.who : []))
    for (const id of new Set(input.kind === 'sheet' ? [input.who] : gainers)) {
      const who = changed(context, out, id)
      // Xp that is awarded under the old name comes on top of what she has.
      if (who) merge(context, out, who, into, input.kind === 'sheet' ? keep : 'sum')
    }
  },
})
