import { wholeItems } from '#rules/engine/edits'
import type { Effect } from '#shared/effects'
import type { Entry, Input } from '#shared/entry'
import type { Registers } from '#shared/lists'
import { withReferences } from '#shared/references'
import { stringsIn } from '#shared/same-data'
import type { Season } from '#shared/season'
import { type Hidden, redactorFor } from './hidden'

/** With the secret cut out of one of these, what was left would still point to it. */
const ALL_OR_NOTHING = [
  'projects',
  'gained',
  'personality',
  'reputations',
  'connections',
  'correspondences',
  'read',
  'written',
  'scripts',
  'mysteries',
]
const OF_WARPING = ['twilightDue', 'warpedIn']
/** The fields by which something is someone's own. */
const OWNERS = ['owner', 'store', 'holder']

/** Filters each entry's effects down to those that the players know of. It must be given the entries in order. */
export class KnownEffects {
  /** The keys of the items that have been left out of the saga's lists, and the items that are in them. */
  private readonly gone = new Set<string>()
  private readonly listed = new Set<string>()
  /** It is not shown the secret entries, so their edits are in no later item. */
  private readonly whole = wholeItems()

  constructor(
    private readonly hidden: Hidden,
    private readonly nameOf: (id: string) => string | undefined,
  ) {}

  of({ effects, season }: Entry): Effect[] {
    return this.whole(effects).flatMap((effect) => {
      const known = this.effect(effect, season)
      return known ? withReferences(known, () => false) : []
    })
  }

  /** Whether an input is about something that is not in the players' lists. */
  needsHidden(input: Input): boolean {
    return this.gone.size > 0 && stringsIn(input).some((one) => this.gone.has(one))
  }

  /** Some lists are kept by a person's id or a rule's, which are no items to be about. */
  leaveOut(key: string): null {
    if (/\d/.test(key) && this.nameOf(key) === undefined) this.gone.add(key)
    return null
  }

  private registered(effect: Extract<Effect, { op: 'register' }>, season: Season): Effect | null {
    const { people, records, bookNotes, borrowed, isAway } = this.hidden
    const { put } = effect
    const record = `${put.list} ${put.key}`
    if (people.has(put.key) || records.has(record)) return this.leaveOut(put.key)
    const fields = (put.value ?? {}) as Record<string, unknown>
    const isOthers =
      !borrowed.has(put.key) && OWNERS.some((field) => isAway(`${fields[field]}`, season, true))
    const bare =
      put.list === 'books' && put.value && bookNotes.has(put.key)
        ? { ...put.value, notes: undefined }
        : put.list === 'devices' && put.value
          ? { ...put.value, notes: undefined, powers: put.value.powers.filter(({ unknown }) => !unknown) }
          : put.value
    const told = isOthers ? null : redactorFor(this.hidden, [], stringsIn(bare).join('\n')).from(bare)
    // A loan of secret books alone would still say that something was lent.
    const value = put.list === 'loans' && !(told as Registers['loans'] | null)?.books.length ? null : told
    if (value === null && !this.listed.has(record) && (put.value !== null || this.gone.has(put.key)))
      return this.leaveOut(put.key)
    this.listed.add(record)
    this.gone.delete(put.key)
    return { op: 'register', put: { ...put, value } } as Effect
  }

  private effect(effect: Effect, season: Season): Effect | null {
    const { people, traits, warping, isAway, redactor } = this.hidden
    if (effect.op === 'vis')
      return people.has(effect.store) || isAway(effect.store, season, true) ? null : effect
    if (effect.op === 'tally' || effect.op === 'covenant') return effect
    if (effect.op === 'edit') return null
    if (effect.op === 'register') return this.registered(effect, season)
    const { who } = effect
    if (people.has(who) || this.hidden.unheardOf.has(who)) return null
    if (effect.op === 'arrive') return { op: 'arrive', who }
    if (isAway(who, season, true)) {
      const died = effect.op === 'facts' && effect.set.died
      return effect.op === 'facts'
        ? { op: 'facts', who, set: { offStage: true, ...(died && { died }) } }
        : null
    }
    const own = traits.get(who)
    if (effect.op === 'count') return warping && effect.counter === 'warping' ? null : effect
    if (effect.op === 'xp') return own?.brings(effect.subject) ? null : redactor.from(effect)
    const ownRedactor = redactorFor(this.hidden, [who])
    if (effect.op === 'facts') return ownRedactor.from(effect)
    const { put } = effect
    if (put.list === 'familiar' && people.has(put.value?.creature ?? '')) return null
    if (put.list === 'traits') return own?.keys.has(put.key) ? null : redactor.from(effect)
    if (warping && OF_WARPING.includes(put.list)) return null
    if (['specialities', 'personality', 'reputations'].includes(put.list) && own?.brings(put.key)) return null
    if (!ALL_OR_NOTHING.includes(put.list)) return ownRedactor.from(effect)
    // Taking it out under a key that names the secret would still tell it.
    if (ownRedactor.findsSecretIn(put.key)) return null
    return ownRedactor.findsSecretIn(put.value) ? { ...effect, put: { ...put, value: null } } : effect
  }
}
