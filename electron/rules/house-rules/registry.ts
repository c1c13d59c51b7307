import { ownKindOf } from '#rules/house-rules/own/index'
import { Refusal } from '#shared/refusal'
import type { HouseRule, InForce, Pack, When } from './house-rule'

type Settings = Record<string, unknown>
export type Switchable = Pick<HouseRule, 'title' | 'settings' | 'workings' | 'excludes' | 'notIn'>

/** The ruleset is made for every entry, and the settings change only by one. */
const PARSED = new WeakMap<Settings, Settings>()

/** Every house rule that can be switched on: those of the packs, and the kinds of the GM's own. */
export class HouseRules {
  /** By their full ids: `pack.rule`. */
  readonly published: ReadonlyMap<string, HouseRule & { pack: Pack }>

  constructor(readonly packs: readonly Pack[]) {
    this.published = new Map(
      packs.flatMap((pack) => pack.rules.map((rule) => [`${pack.id}.${rule.id}`, { ...rule, pack }])),
    )
  }

  /** A published rule, or the kind of one of the GM's own, whose settings are the rule itself. */
  named(id: string): Switchable {
    const rule = this.find(id)
    if (!rule) throw this.unknown(id)
    return rule
  }

  titleOf(id: string, settings: Settings = {}): string {
    return ownKindOf(id) && typeof settings.title === 'string' ? settings.title : this.named(id).title
  }

  /** The full ids that these name. A pack's id stands for those of its rules that are `wanted`. */
  ids(names: readonly string[], wanted = (rule: HouseRule): boolean => !rule.optional): string[] {
    const ids = names.flatMap((typed) => {
      const name = typed.toLowerCase()
      const pack = this.packs.find(({ id }) => id === name)
      if (!pack && !this.find(name)) throw this.unknown(typed)
      return pack ? pack.rules.filter(wanted).map((rule) => `${pack.id}.${rule.id}`) : [name]
    })
    return [...new Set(ids)]
  }

  working(id: string, stored: Settings, when: When): InForce {
    const rule = this.named(id)
    const settings = PARSED.get(stored) ?? rule.settings.parse(stored)
    PARSED.set(stored, settings)
    return {
      ...rule.workings(settings, when),
      id,
      label: this.titleOf(id, settings),
      excludes: rule.excludes,
    }
  }

  inForce(when: When): InForce[] {
    return [...when.state.rules].flatMap(([id, settings]) =>
      this.find(id) ? this.working(id, settings, when) : [],
    )
  }

  unknown(id: string): Refusal {
    return new Refusal(
      `There is no house rule "${id}". The packs are: ${this.packs.map((pack) => pack.id).join(', ')}.`,
    )
  }

  private find(id: string): Switchable | undefined {
    return this.published.get(id) ?? ownKindOf(id)
  }
}
