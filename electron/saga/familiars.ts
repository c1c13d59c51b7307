import { plans } from '#db/schema'
import type { Tables } from '#db/tables'
import { familiarId } from '#rules/game/characters/familiar'
import { Profile } from '#shared/character'
import type { Effect } from '#shared/effects'
import type { Journal } from './journal'

/** What this needs of a saga. */
interface Keeper {
  store: Tables
  journal: Journal
  info: { nextId: number }
  profiles: ReadonlyMap<string, Profile>
  setProfile(id: string, profile: Profile | null): void
}

/** The familiars that these effects bring into the saga. */
export const familiarsArriving = (effects: readonly Effect[]): { who: string; name: string }[] =>
  effects.flatMap((one) => (one.op === 'arrive' && one.name ? { who: one.who, name: one.name } : []))

/** A familiar arrives by its maga's entry, however that comes to be written. Its profile comes and goes with it. */
export class FamiliarProfiles {
  /** Those whose arrival the present action has taken out, with the name that it gave. */
  readonly leaving = new Map<string, string>()

  constructor(private readonly saga: Keeper) {}

  written(effects: readonly Effect[]): void {
    for (const { who, name } of familiarsArriving(effects)) {
      const profile = this.saga.profiles.get(who)
      if (!profile || (this.leaving.get(who) ?? name) !== name)
        this.saga.setProfile(who, Profile.parse({ ...profile, name }))
    }
  }

  removed(effects: readonly Effect[]): void {
    for (const { who, name } of familiarsArriving(effects)) this.leaving.set(who, name)
  }

  /** A profile stays while it has notes or an entry is about it, as the binding may yet be mended. */
  dropUnused(): void {
    const { saga } = this
    for (const who of this.leaving.keys()) {
      const isUsed =
        saga.journal.arrivalOf(who) ?? saga.journal.heads.some(({ people }) => people.includes(who))
      if (!isUsed && saga.profiles.get(who)?.notes === '') saga.setProfile(who, null)
    }
  }

  /** Of one whose binding is only planned, for a look at a season to come. */
  planned(who: string): Profile | undefined {
    const id = Number(who.slice(1))
    if (who !== familiarId(id)) return undefined
    const activity = this.saga.store.some(plans, [id])[0]?.activity
    const name = activity && 'familiar' in activity ? activity.familiar.name : undefined
    // A routine's seasons have ids that are not given out yet.
    return name || id >= this.saga.info.nextId ? Profile.parse({ name: name ?? 'A familiar' }) : undefined
  }
}
