import { wholeItems } from '#rules/engine/edits'
import type { Ruleset } from '#rules/engine/ruleset'
import { tidy } from '#rules/engine/state'
import { scoreAt } from '#rules/game/characters/scores'
import type { Activity } from '#shared/activities'
import { TREASURY } from '#shared/covenant-finances'
import type { Effect } from '#shared/effects'
import { type Entry, type Explanation, type Gain, type Input, isActivity, type Line } from '#shared/entry'
import { markedName, marksIn, type Referring, withNames, withReferences } from '#shared/references'
import type { Season } from '#shared/season'
import { signed } from '#shared/words'
import { isStory } from '../timeline/chronicle'
import { storyOf } from '../timeline/mentions'
import { type Hidden, wordsAbout } from './hidden'
import type { Words } from './words'

/** With the secret cut out of one of these, what was left would still point to it. */
const ALL_OR_NOTHING = ['projects', 'gained', 'personality', 'reputations', 'connections', 'read', 'written']
const OF_WARPING = ['twilightDue', 'warpedIn']
/** Stored details have no ids, so those that the rules wrote about Warping are known by their words. */
const TELLS_WARPING = /\bwarp(ed|ing)?\b|Twilight Point/i
/** The fields by which something is someone's own. */
const OWNERS = ['owner', 'store', 'holder']

/** What stands for an entry whose own title names a secret. */
const PLAIN_TITLES: Record<string, string> = {
  read: 'Study',
  teach: 'Lessons',
  train: 'Training',
  bookTrade: 'A trade',
}
const plainTitle = (input: Input): string => PLAIN_TITLES[input.kind] ?? 'Other affairs'
export const plainSeason = (input: Input, who: string): Activity => ({
  kind: 'other',
  who,
  title: plainTitle(input),
  shares: [],
})

/** Their sums count everyone who is fed and paid, and are stored as they were worked out. */
const ACCOUNTS = ['revenue', 'accounts']

const NO_INPUT: Input = { kind: 'mended', what: '', changes: [] }
const NO_ACCOUNT: Explanation = { summary: '', lines: [], gains: [], rolls: [], warnings: [], news: [] }

const isBook = (effect: Effect): boolean =>
  effect.op === 'register' && (effect.put.list === 'books' || effect.put.list === 'lostBooks')

const stringsIn = (value: unknown): string[] =>
  typeof value === 'string'
    ? [value]
    : value && typeof value === 'object'
      ? Object.values(value).flatMap(stringsIn)
      : []

/** The notes on a season are the GM's. */
export const withoutNote = <Some extends Input>(input: Some): Some =>
  isActivity(input) && 'note' in input ? { ...input, note: undefined } : input

/** Rewrites a journal, entry by entry and in order, as it would be without its secrets. */
export class Censor {
  /** The secret experience so far, by person and subject, by which later scores must be put back. */
  private readonly withheld = new Map<string, number>()
  private readonly xp = new Map<string, number>()
  /** The keys of the items that have been left out of the saga's lists, and the items that are in them. */
  private readonly gone = new Set<string>()
  private readonly listed = new Set<string>()
  /** It is not shown the secret entries, so their edits are in no later item. */
  private readonly whole = wholeItems()
  /** Whether the treasury has a secret in it. */
  private hasSecretMoney = false

  constructor(
    private readonly hidden: Hidden,
    private readonly rules: Ruleset,
    private readonly nameOf: (id: string) => string | undefined,
  ) {}

  /** Null if nothing of the entry is left. */
  pass(entry: Entry): Entry | null {
    if (this.hidden.entries.has(entry.id) || entry.kind === 'mended') return this.withhold(entry, [])
    const passed = this.passed({
      ...entry,
      input: withoutNote(entry.input),
      account: this.marked(entry.account),
      effects: entry.effects.map((effect) => ('references' in effect ? this.marked(effect) : effect)),
    })
    return passed && withReferences(passed, () => false)
  }

  /** Whether an input is about something that is not in the players' lists. */
  needsHidden(input: Input): boolean {
    return this.gone.size > 0 && stringsIn(input).some((one) => this.gone.has(one))
  }

  private marked<Value extends Referring>(value: Value): Value {
    const { references: _filled, ...marked } = withNames(value, (id) => {
      const name = this.nameOf(id)
      return name && markedName(id, this.hidden.references.has(id) ? name : this.hidden.words.name(name))
    })
    return marked as Value
  }

  private passed(entry: Entry): Entry | null {
    const { hidden } = this
    const { input, account, season } = entry
    const words = wordsAbout(hidden, entry.people, `${account.summary} ${storyOf(input)}`)
    const isEvent = !isActivity(input) && !isStory(entry)
    const people = entry.people.filter(
      (id) => !hidden.people.has(id) && (isStory(entry) || !hidden.isAway(id, season)),
    )
    const effects = this.whole(entry.effects).flatMap((effect) => this.effect(effect, season) ?? [])
    if (
      ACCOUNTS.includes(entry.kind) &&
      (hidden.people.size || (this.hasSecretMoney && entry.kind === 'accounts'))
    )
      return null
    if (isEvent && entry.effects.length && !effects.length) return null
    if (entry.people.length && !people.length && !isStory(entry))
      // What a secret person did alone never happened, but a book that they wrote is on the shelves.
      return entry.people.every((id) => hidden.people.has(id))
        ? this.withhold(entry, effects.filter(isBook))
        : this.silent(entry, this.counted(effects))
    const secretStore = entry.effects.some((one) => one.op === 'vis' && hidden.people.has(one.store))
    if (secretStore && isEvent && !people.length) return this.withhold(entry, effects.filter(isBook))

    // Her own words come first, so that the account is known to quote them.
    const shown = this.input(input, people, words)
    const isSecret =
      isStory(entry) && 'title' in input
        ? words.withholds(`${input.title}`)
        : isEvent && input.kind !== 'death' && (this.tells(words, account.summary) || this.needsHidden(input))
    if (
      !isSecret ||
      (isActivity(input) && people.length) ||
      (input.kind === 'bookTrade' && effects.some(isBook))
    ) {
      const kept = this.counted(effects)
      const told = isSecret && isActivity(input) ? plainSeason(input, people[0] ?? '') : shown
      return {
        ...entry,
        kind: isActivity(told) ? told.kind : entry.kind,
        input: told,
        people,
        effects: kept,
        account: this.account(entry, words),
      }
    }
    // It is about a secret. What it did to the people in it stays, and its telling goes.
    if (isStory(entry)) return this.silent(entry, this.counted(effects))
    if (!people.length) return this.withhold(entry, effects.filter(isBook))
    return this.silent(entry, this.counted(effects.filter(({ op }) => op !== 'vis' && op !== 'tally')))
  }

  private withhold(entry: Entry, kept: Effect[]): Entry | null {
    for (const effect of entry.effects) {
      this.hasSecretMoney ||= effect.op === 'tally' && effect.account === TREASURY
      if (effect.op === 'register' && this.hidden.records.has(`${effect.put.list} ${effect.put.key}`))
        this.leaveOut(effect.put.key)
      if (effect.op !== 'xp') continue
      const key = `${effect.who} ${effect.subject}`
      this.withheld.set(key, (this.withheld.get(key) ?? 0) + effect.by)
    }
    return this.silent(entry, kept)
  }

  private silent(entry: Entry, effects: Effect[]): Entry | null {
    return effects.length
      ? { ...entry, kind: NO_INPUT.kind, input: NO_INPUT, people: [], effects, dice: {}, account: NO_ACCOUNT }
      : null
  }

  private counted(effects: Effect[]): Effect[] {
    for (const effect of effects)
      if (effect.op === 'xp') {
        const key = `${effect.who} ${effect.subject}`
        this.xp.set(key, tidy((this.xp.get(key) ?? 0) + effect.by))
      }
    return effects
  }

  /** Some lists are kept by a person's id or a rule's, which are no items to be about. */
  private leaveOut(key: string): null {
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
        : put.value
    const value = isOthers ? null : wordsAbout(this.hidden, [], stringsIn(bare).join('\n')).from(bare)
    if (value === null && !this.listed.has(record) && (put.value !== null || this.gone.has(put.key)))
      return this.leaveOut(put.key)
    this.listed.add(record)
    this.gone.delete(put.key)
    return { op: 'register', put: { ...put, value } } as Effect
  }

  private effect(effect: Effect, season: Season): Effect | null {
    const { people, traits, warping, isAway, words } = this.hidden
    if (effect.op === 'vis')
      return people.has(effect.store) || isAway(effect.store, season, true) ? null : effect
    if (effect.op === 'tally' || effect.op === 'covenant') return effect
    if (effect.op === 'edit') return null
    if (effect.op === 'register') return this.registered(effect, season)
    const { who } = effect
    if (people.has(who)) return null
    if (effect.op === 'arrive') return effect
    if (isAway(who, season, true)) {
      const died = effect.op === 'facts' && effect.set.died
      return effect.op === 'facts'
        ? { op: 'facts', who, set: { offStage: true, ...(died && { died }) } }
        : null
    }
    const own = traits.get(who)
    if (effect.op === 'count') return warping && effect.counter === 'warping' ? null : effect
    if (effect.op === 'xp') return own?.brings(effect.subject) ? null : words.from(effect)
    const beside = wordsAbout(this.hidden, [who])
    if (effect.op === 'facts') return beside.from(effect)
    const { put } = effect
    if (put.list === 'traits') return own?.keys.has(put.key) ? null : words.from(effect)
    if (warping && OF_WARPING.includes(put.list)) return null
    if (['specialities', 'personality'].includes(put.list) && own?.brings(put.key)) return null
    if (!ALL_OR_NOTHING.includes(put.list)) return beside.from(effect)
    return beside.areWithin([put.key, put.value]) ? { ...effect, put: { ...put, value: null } } : effect
  }

  /** Inputs are kept for their titles and stories; the rules are not run on them again. */
  private input(input: Input, people: string[], words: Words): Input {
    const [who = ''] = people
    switch (input.kind) {
      case 'story':
        return { ...input, story: words.prose(input.story) }
      case 'tale':
        return { ...input, story: words.prose(input.story), party: [], vis: [], books: [], threads: [] }
      case 'adventure':
        return {
          kind: input.kind,
          title: input.title,
          quality: input.quality,
          story: words.prose(input.story ?? ''),
          who,
          shares: [],
          others: [],
        }
      case 'sheet': {
        const { born, offStage } = input.set
        const reason = words.prose(input.reason ?? '')
        return {
          kind: input.kind,
          who: input.who,
          arrives: input.arrives,
          reason,
          set: { born, offStage },
          unset: [],
          counts: {},
          xp: [],
          puts: [],
        }
      }
      case 'book':
        return { kind: input.kind, id: input.id, book: null }
      case 'bookTrade':
        return { ...input, partner: words.name(input.partner), gives: [], gets: [] }
      case 'roll':
        return { ...input, values: {} }
      default:
        return (
          words.from<Input>('was' in input ? { ...input, was: undefined } : input) ??
          (isActivity(input) ? plainSeason(input, who) : NO_INPUT)
        )
    }
  }

  private tells(words: Words, text: string): boolean {
    return words.tells(text) || (this.hidden.warping && TELLS_WARPING.test(marksIn(text).rest))
  }

  private account({ input, account, season, people: everyone }: Entry, words: Words): Explanation {
    const { people, traits, isAway } = this.hidden
    const isKnown = (who: string | null): boolean => !who || (!people.has(who) && !isAway(who, season))
    const told = (text: string): boolean => !this.tells(words, text)
    const gains = account.gains
      .filter((gain) => isKnown(gain.who) && !traits.get(gain.who)?.brings(gain.subject))
      .map((gain) => this.gain(gain))
    const detailOf = (who: string | null, detail: string): string => {
      const gain = gains.find((one) => one.who === who && detail.startsWith(`${one.subject} `))
      if (!gain || !this.withheld.get(`${who} ${gain.subject}`)) return detail
      return `${gain.subject} ${signed(gain.xp)}${gain.to === gain.from ? '' : ` · ${gain.from} → ${gain.to}`}`
    }
    // A pupil's totals are made of the teacher's scores.
    const isOpen = ({ label, terms }: Line['totals'][number]): boolean =>
      everyone.every(isKnown) &&
      told(label) &&
      terms.every(
        (term) => told(term.label) && !everyone.some((who) => traits.get(who)?.ids.has(term.id ?? '')),
      )
    const standIn =
      input.kind === 'adventure' ? input.title : input.kind === 'bookTrade' && `A trade with ${input.partner}`
    return {
      summary: [account.summary, standIn].find((one) => one && told(one)) || plainTitle(input),
      lines: account.lines
        .filter(({ who }) => isKnown(who))
        .map(({ who, title, details, totals }) => ({
          who,
          title: told(title) ? title : plainTitle(input),
          details: details.filter(told).map((detail) => detailOf(who, detail)),
          totals: totals.filter(isOpen),
        })),
      gains,
      rolls: account.rolls.filter(({ label }) => told(label)),
      warnings: account.warnings.filter(({ who, text }) => isKnown(who) && told(text)),
      news: account.news.filter(told),
    }
  }

  private gain(gain: Gain): Gain {
    const subject = this.hidden.words.name(gain.subject)
    const key = `${gain.who} ${subject}`
    if (!this.withheld.get(key)) return { ...gain, subject }
    const after = this.xp.get(key) ?? 0
    const [from, to] = [after - gain.xp, after].map((xp) => scoreAt(this.rules, subject, Math.max(0, xp)))
    return { ...gain, subject, from: from ?? 0, to: to ?? 0 }
  }
}
