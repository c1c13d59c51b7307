import type { z } from 'zod'
import { DiceRoller } from '#rules/engine/dice'
import { peopleIn } from '#rules/engine/participants'
import { tryResolve } from '#rules/engine/resolve'
import type { Ruleset, World } from '#rules/engine/ruleset'
import { ruleOf } from '#rules/engine/topic'
import { Activity } from '#shared/activities'

export type ActivityDraft = z.input<typeof Activity>

/** One season's activities as they are settled, so that no person, book or vis is promised twice. */
export class Agenda {
  readonly activities: Activity[] = []
  private readonly claimed = new Set<string>()

  constructor(readonly world: World) {}

  /** Whether this person or book is still to be had. */
  free(id: string): boolean {
    return !this.claimed.has(id)
  }

  add(activity: Activity): void {
    this.activities.push(activity)
    for (const claim of claimsOf(this.world.rules, activity)) this.claimed.add(claim)
  }

  /** Takes the first idea that clashes with nothing and earns no warning, and tells whether there was one. */
  settle(ideas: Iterable<ActivityDraft>): boolean {
    for (const idea of ideas) {
      if (idea.kind === 'read' && !this.free(idea.book)) continue
      const activity = Activity.parse(idea)
      if (!claimsOf(this.world.rules, activity).every((claim) => this.free(claim))) continue
      const { account } = tryResolve(activity, { ...this.world, id: 0, dice: new DiceRoller() })
      const fruitless = activity.kind === 'read' && !account.gains.some(({ xp }) => xp > 0)
      if (account.warnings.length || fruitless) continue
      this.add(activity)
      return true
    }
    return false
  }
}

const claimsOf = (rules: Ruleset, activity: Activity): string[] => [
  ...peopleIn(activity),
  ...(ruleOf(rules, activity).books?.(activity) ?? []),
  ...(activity.kind === 'studyVis' ? [`${activity.store} ${activity.art}`] : []),
]
