import { z } from 'zod'
import type { CatalogueChanges } from '#rules/catalogue/catalogue'
import type { Context } from '#rules/engine/dice'
import type { Outcome } from '#rules/engine/outcome'
import { apply, blankCharacter, type Character, emptyState, isAlive, nameOf, xpIn } from '#rules/engine/state'
import { scoreAt } from '#rules/game/characters/scores'
import type { AbilityItem } from '#shared/catalogue'
import { choice } from '#shared/fields'
import { houseRule } from '../house-rule'

const MERGED = new Map([
  ['Charisma', 'Charm'],
  ['Pretend', 'Acting'],
  ['Scan', 'Search'],
])

const ability = (name: string, group: AbilityItem['group'], line: string): AbilityItem => ({
  name,
  type: 'general',
  group,
  untrained: true,
  specialities: [],
  line,
})

const CATALOGUE: CatalogueChanges = {
  abilities: {
    hide: [...MERGED.keys()],
    items: [
      ability('Acting', 'skill', 'Playing a part, on a stage or off it.'),
      ability('Search', 'talent', 'Finding things, by a close hunt or a sweep of the eye.'),
      ability('Oratory', 'skill', 'Moving a crowd with a speech.'),
    ],
  },
}

const merge = ({ rules }: Context, out: Outcome, who: Character, keep: 'higher' | 'sum'): void => {
  for (const [old, kept] of MERGED) {
    const [gone, had] = [xpIn(who, old), xpIn(who, kept)]
    const speciality = who.specialities.get(old)
    if (!gone && !speciality) continue
    const xp = keep === 'sum' ? gone + had : Math.max(gone, had)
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

/** Someone's experience and specialities as a change to their sheet leaves them. */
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

export const mergedAbilities = houseRule({
  id: 'merged-abilities',
  title: 'Merged Abilities',
  summary:
    'Charisma is part of Charm, Pretend of Acting, and Scan of Search. Public speaking is a new Ability, Oratory. Sheets are merged in the season in which the rule is adopted, and whenever one is entered or imported after that.',
  ours: 'The source does not say what becomes of the experience: by default the higher of the two is kept. The surviving Ability keeps its speciality, or takes the other’s. Repealing the rule does not split them again.',
  settings: z.object({
    keep: choice('Experience kept', { higher: 'The higher of the two', sum: 'Their sum' }).default('higher'),
  }),
  example: {
    of: 'A companion joins with Charm 2 and Charisma 3',
    shows(sandbox) {
      sandbox.add('Hamo', { scores: { Charm: 2, Charisma: 3 } })
      return sandbox
        .sheet('Hamo')
        .abilities.map(({ name, score }) => `${name} ${score}`)
        .join(', ')
    },
  },
  workings: ({ keep }) => ({
    catalogue: CATALOGUE,
    adopted(context, out) {
      for (const who of context.state.characters.values()) if (isAlive(who)) merge(context, out, who, keep)
    },
    after(input, context, out) {
      const who = input.kind === 'sheet' && changed(context, out, input.who)
      if (who) merge(context, out, who, keep)
      for (const { who: id, subject, xp } of out.gains)
        if (xp > 0 && MERGED.has(subject))
          out.warn(
            context.state.characters.get(id) ?? null,
            `${subject} is part of ${MERGED.get(subject)} now. Put the experience there.`,
          )
    },
  }),
})
