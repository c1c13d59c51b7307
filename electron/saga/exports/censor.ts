import type { Ruleset } from '#rules/engine/ruleset'
import { scoreAt } from '#rules/game/characters/scores'
import { tidy } from '#rules/engine/state'
import type { Effect } from '#shared/effects'
import { type Explanation, type Entry, type Gain, type Input, isActivity } from '#shared/entry'
import { signed } from '#shared/words'
import { isStory } from '../timeline/chronicle'
import { type Hidden, wordsAbout } from './hidden'
import type { Words } from './words'

/** With the secret cut out of one of these, what was left would still point to it. */
const ALL_OR_NOTHING = ['projects', 'gained', 'personality', 'reputations', 'connections', 'read', 'written']

/** What stands for a season whose own title names a secret. */
const PLAIN_TITLES: Record<string, string> = { read: 'Study', teach: 'Lessons', train: 'Training' }
const plainTitle = (input: Input): string => PLAIN_TITLES[input.kind] ?? 'Other affairs'

/** Their sums count everyone who is fed and paid, and are stored as they were worked out. */
const ACCOUNTS = ['revenue', 'accounts']

const NO_ACCOUNT: Explanation = { summary: '', lines: [], gains: [], rolls: [], warnings: [], news: [] }

/** What an entry is about. A season's work and a death stand whatever is said of them. */
const subjectOf = (entry: Entry): string => {
  const { input, account } = entry
  if (isStory(entry) && 'title' in input) return `${input.title}`
  return isActivity(input) || input.kind === 'death' ? '' : account.summary
}

const isBook = (effect: Effect): boolean =>
  effect.op === 'edit'
    ? effect.list === 'books'
    : effect.op === 'register' && (effect.put.list === 'books' || effect.put.list === 'lostBooks')

/** Rewrites a journal, entry by entry and in order, as it would be without its secrets. */
export class Censor {
  /** The secret experience so far, by person and subject, by which later scores must be put back. */
  private readonly withheld = new Map<string, number>()
  private readonly xp = new Map<string, number>()

  constructor(
    private readonly hidden: Hidden,
    private readonly rules: Ruleset,
  ) {}

  /** Null if nothing of the entry is left. */
  pass(entry: Entry): Entry | null {
    const { hidden } = this
    if (hidden.entries.has(entry.id) || entry.kind === 'mended') return this.withhold(entry, [])
    if (hidden.people.size && ACCOUNTS.includes(entry.kind)) return null
    const { input, account } = entry
    const prose = 'story' in input ? (input.story ?? '') : ''
    const words = wordsAbout(hidden, entry.people, `${account.summary} ${prose}`)
    const people = entry.people.filter((id) => !hidden.people.has(id))
    const effects = entry.effects.flatMap((effect) => this.effect(effect) ?? [])
    const secretStore = entry.effects.some((one) => one.op === 'vis' && hidden.people.has(one.store))
    const secretDealing = secretStore || entry.people.length > 0 || words.isIn(account.summary)
    // What a secret person did alone never happened, but a book that they wrote is on the shelves.
    if (!people.length && secretDealing && !isStory(entry))
      return this.withhold(entry, effects.filter(isBook))
    if (entry.effects.length && !effects.length && !people.length && !isStory(entry)) return null
    if (words.isIn(subjectOf(entry))) return this.untold(entry, people, effects, words)
    return {
      ...entry,
      people,
      effects: this.counted(effects),
      input: this.input(input, people, words),
      account: this.account(entry, words),
    }
  }

  private withhold(entry: Entry, kept: Effect[]): Entry | null {
    for (const effect of entry.effects)
      if (effect.op === 'xp') {
        const key = `${effect.who} ${effect.subject}`
        this.withheld.set(key, (this.withheld.get(key) ?? 0) + effect.by)
      }
    return kept.length ? this.silent(entry, kept) : null
  }

  /** An entry that is about a secret: what it did to the people in it stays, and its telling goes. */
  private untold(entry: Entry, people: string[], effects: Effect[], words: Words): Entry {
    const kept = this.counted(effects.filter(({ op }) => op !== 'vis' && op !== 'tally'))
    const [who] = people
    if (!who || !isActivity(entry.input)) return this.silent(entry, kept)
    const input: Input = { kind: 'other', who, title: plainTitle(entry.input), shares: [] }
    return { ...entry, kind: input.kind, input, people, effects: kept, account: this.account(entry, words) }
  }

  private silent(entry: Entry, effects: Effect[]): Entry {
    const input: Input = { kind: 'mended', what: '', changes: [] }
    return { ...entry, kind: input.kind, input, people: [], effects, dice: {}, account: NO_ACCOUNT }
  }

  private counted(effects: Effect[]): Effect[] {
    for (const effect of effects)
      if (effect.op === 'xp') {
        const key = `${effect.who} ${effect.subject}`
        this.xp.set(key, tidy((this.xp.get(key) ?? 0) + effect.by))
      }
    return effects
  }

  private effect(effect: Effect): Effect | null {
    const { people, books, bookNotes, traits } = this.hidden
    if (effect.op === 'vis') return people.has(effect.store) ? null : effect
    if (effect.op === 'tally' || effect.op === 'covenant') return effect
    if (effect.op === 'register') {
      const { put } = effect
      if (books.has(put.key) || people.has(put.key) || this.hidden.records.has(`${put.list} ${put.key}`))
        return null
      const words = wordsAbout(this.hidden, [], JSON.stringify(put.value))
      const bare = put.list === 'books' && put.value && bookNotes.has(put.key)
      const value = words.from(bare ? { ...put.value, notes: undefined } : put.value)
      return { op: 'register', put: { ...put, value } } as Effect
    }
    if (effect.op === 'edit') {
      const { who = '', list, key, base } = effect
      if (
        [who, key, base?.owner].some((id) => people.has(`${id}`)) ||
        books.has(key) ||
        this.hidden.records.has(`${list} ${key}`)
      )
        return null
      const set = list === 'books' && bookNotes.has(key) ? { ...effect.set, notes: null } : effect.set
      return wordsAbout(this.hidden, [], JSON.stringify(set)).from({ ...effect, set, references: undefined })
    }
    if (people.has(effect.who)) return null
    const own = traits.get(effect.who)
    const words = own?.words ?? this.hidden.words
    // A Virtue such as Second Sight brings an Ability of its name.
    if (effect.op === 'xp' && own?.covers(effect.subject)) return null
    if (effect.op !== 'hold')
      return effect.op === 'facts' ? words.from(effect) : this.hidden.words.from(effect)
    const { put } = effect
    if (put.list === 'specialities' && own?.covers(put.key)) return null
    if (put.list === 'traits')
      return own?.covers(put.value?.name ?? put.key) ? null : this.hidden.words.from(effect)
    if (!ALL_OR_NOTHING.includes(put.list)) return words.from(effect)
    return words.areWithin([put.key, put.value]) ? { ...effect, put: { ...put, value: null } } : effect
  }

  /** Inputs are kept for their titles and stories; the rules are not run on them again. */
  private input(input: Input, people: string[], words: Words): Input {
    if (!words.areWithin(input)) return input
    const [who = ''] = people
    if (input.kind === 'story' || input.kind === 'tale' || input.kind === 'adventure') {
      const story = words.prose(input.story ?? '')
      return input.kind === 'adventure'
        ? { kind: input.kind, title: input.title, quality: input.quality, story, who, shares: [], others: [] }
        : { ...input, story }
    }
    return (
      words.from<Input>(input) ??
      (isActivity(input) ? { kind: 'other', who, title: plainTitle(input), shares: [] } : input)
    )
  }

  private account({ input, account }: Entry, words: Words): Explanation {
    const { people, traits } = this.hidden
    const shown = ({ who }: { who: string | null }): boolean => !who || !people.has(who)
    const gains = account.gains
      .filter((gain) => shown(gain) && !traits.get(gain.who)?.covers(gain.subject))
      .map((gain) => this.gain(gain))
    const detailOf = (who: string | null, detail: string): string => {
      const gain = gains.find((one) => one.who === who && detail.startsWith(`${one.subject} `))
      if (!gain || !this.withheld.get(`${who} ${gain.subject}`)) return detail
      return `${gain.subject} ${signed(gain.xp)}${gain.to === gain.from ? '' : ` · ${gain.from} → ${gain.to}`}`
    }
    const told = (text: string): boolean => !words.isIn(text)
    return {
      ...account,
      summary:
        [account.summary, input.kind === 'adventure' && input.title].find((one) => one && told(one)) ||
        plainTitle(input),
      lines: account.lines.filter(shown).map(({ who, title, details, totals }) => ({
        who,
        title: told(title) ? title : plainTitle(input),
        details: details.filter(told).map((detail) => detailOf(who, detail)),
        totals: totals.filter((total) => !words.areWithin(total)),
      })),
      gains,
      warnings: account.warnings.filter((one) => shown(one) && told(one.text)),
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
