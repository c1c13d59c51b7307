import type { Outcome } from '#rules/engine/outcome'
import type { World } from '#rules/engine/ruleset'
import { hasTaken } from '#rules/game/characters/traits'
import type { Casting } from './casting-form'

/** The Flaws with which a casting may get out of hand. */
export const loseControl = (
  { rules }: World,
  out: Outcome,
  { who, spontaneous }: Casting,
  { level, total, stress }: { level: number; total: number; stress: boolean },
): void => {
  if (spontaneous && Math.abs(total - level) > 1 && hasTaken(rules, who, 'chaotic-magic'))
    out.warn(
      who,
      `Chaotic Magic: a total of ${total} misses level ${level}, so the storyguide decides what the spell does.`,
    )
  if (stress && hasTaken(rules, who, 'magic-addiction'))
    out.warn(
      who,
      `Magic Addiction: ${who.name} casts again, unless Intelligence + Concentration reaches ${Math.floor(level / 2)}.`,
    )
}
