import { distance } from 'fastest-levenshtein'
import { callingName } from '#import/people'
import type { Character } from '#rules/engine/state'
import { Refusal } from '#shared/refusal'
import { folded } from '#shared/words'
import type { Saga } from '../saga'

/** Whether an owner's name means the covenant. */
export const isCommon = ({ info }: Saga, name: string): boolean =>
  /^(?:the )?(?:covenant|common|stores?|treasury|vault|library)\b|^$/.test(folded(name)) ||
  folded(name) === folded(info.name)

export type KnownPerson = Pick<Character, 'id' | 'name' | 'since'>

/** The people of a saga by the names that a table calls them: "Darius" finds Darius of Flambeau. */
export class Names {
  private readonly byName = new Map<string, KnownPerson>()

  constructor(saga: Saga) {
    const last = saga.journal.heads.at(-1)?.season
    for (const who of saga.at(last).state.characters.values()) this.add(who)
  }

  add(who: KnownPerson): KnownPerson {
    this.byName.set(folded(who.name), who)
    return who
  }

  find(name: string): KnownPerson | undefined {
    const key = folded(name)
    const exact = this.byName.get(key)
    if (exact) return exact
    const within = this.where((full) => ` ${full} `.includes(` ${key} `))
    const [one, other] = within.length ? within : this.where((full) => full === callingName(name))
    if (one && other)
      throw new Refusal(`“${name}” could be ${one.name} or ${other.name}. Give the full name.`)
    return one
  }

  /** Whom a heading names, such as "Isaura" or "Isaura’s vis". A word further on in a name is not enough. */
  heading(text: string): KnownPerson | undefined {
    const key = folded(ownerIn(text))
    const [one, other] = this.where((full) => `${full} `.startsWith(`${key} `))
    return this.byName.get(key) ?? (other ? undefined : one)
  }

  /** Someone whose name is one slip of the hand away. */
  misspelt(name: string): KnownPerson | undefined {
    const key = folded(name)
    return key.length > 4
      ? this.where((full) => [full, callingName(full)].some((one) => distance(one, key) <= 1))[0]
      : undefined
  }

  private where(test: (full: string) => boolean): KnownPerson[] {
    return [...this.byName].filter(([full]) => test(full)).map(([, who]) => who)
  }
}

export const ownerIn = (heading: string): string =>
  heading
    .replace(/^(?:personal |private )?(?:vis|stores?|stocks?|books|library)(?: of|:| [-–]) /i, '')
    .replace(/(?:['’]s?)? (?:personal |private |own )?(?:vis|stores?|stocks?|books|library|ledger)\b.*/i, '')
