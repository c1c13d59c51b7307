import { mystagogueIn } from '#rules/engine/participants'
import type { Ruleset } from '#rules/engine/ruleset'
import { tidy } from '#rules/engine/state'
import { scoreAt } from '#rules/game/characters/scores'
import type { Activity } from '#shared/activities'
import { TREASURY } from '#shared/covenant-finances'
import type { Effect } from '#shared/effects'
import { type Entry, type Explanation, type Gain, type Input, isActivity, type Line } from '#shared/entry'
import { markedName, marksIn, type Referring, unmarked, withNames, withReferences } from '#shared/references'
import { signed } from '#shared/words'
import { isStory } from '../timeline/chronicle'
import { storyOf } from '../timeline/mentions'
import { KnownEffects } from './effects'
import { type Hidden, redactorFor } from './hidden'
import type { Redactor } from './redactor'

/** Stored details have no ids, so those that the rules wrote about Warping are known by their words. */
const TELLS_WARPING = /\bwarp(ed|ing)?\b|Twilight Point/i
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

export const NO_INPUT: Input = { kind: 'mended', what: '', changes: [] }
export const NO_ACCOUNT: Explanation = {
  summary: '',
  lines: [],
  gains: [],
  rolls: [],
  warnings: [],
  news: [],
}

const isBook = (effect: Effect): boolean =>
  effect.op === 'register' && (effect.put.list === 'books' || effect.put.list === 'lostBooks')

/** The notes on a season are the GM's. */
export const withoutNote = <Some extends Input>(input: Some): Some =>
  isActivity(input) && 'note' in input ? { ...input, note: undefined } : input

/** Rewrites a journal, entry by entry and in order, as it would be without its secrets. */
export class Censor {
  readonly effects: KnownEffects
  /** The secret experience so far, by person and subject, by which later scores must be put back. */
  private readonly withheld = new Map<string, number>()
  private readonly xp = new Map<string, number>()
  /** Whether the treasury has a secret in it. */
  private hasSecretMoney = false
  /** Whether any name in the present entry is marked with its id. Most entries need none. */
  private hasMarks = false

  constructor(
    private readonly hidden: Hidden,
    private readonly rules: Ruleset,
    private readonly nameOf: (id: string) => string | undefined,
  ) {
    this.effects = new KnownEffects(hidden, nameOf)
  }

  /** Null if nothing of the entry is left. */
  pass(entry: Entry): Entry | null {
    if (this.hidden.entries.has(entry.id) || entry.kind === 'mended') return this.withhold(entry, [])
    this.hasMarks = isStory(entry)
    const passed = this.passed({
      ...entry,
      input: withoutNote(entry.input),
      account: this.marked(entry.account),
      effects: entry.effects.map((effect) => ('references' in effect ? this.marked(effect) : effect)),
    })
    return passed && this.hasMarks ? withReferences(passed, () => false) : passed
  }

  private marked<Value extends Referring>(value: Value): Value {
    const { references = {}, ...plain } = value
    const { redactor, references: secrets } = this.hidden
    const exportables = (id: string, place: number): boolean =>
      place % 2 === 1 && (secrets.has(id) || redactor.mayBeIn(this.nameOf(id)))
    if (!Object.values(references).some((parts) => parts.some(exportables))) return plain as Value
    this.hasMarks = true
    const { references: _filled, ...marked } = withNames(value, (id) => {
      const name = this.nameOf(id)
      return name && markedName(id, secrets.has(id) ? name : redactor.name(name))
    })
    return marked as Value
  }

  private passed(entry: Entry): Entry | null {
    const { hidden } = this
    const { input, account, season } = entry
    const redactor = redactorFor(hidden, entry.people, `${account.summary} ${storyOf(input)}`)
    const isEvent = !isActivity(input) && !isStory(entry)
    const people = entry.people.filter(
      (id) => !hidden.people.has(id) && (isStory(entry) || !hidden.isAway(id, season)),
    )
    const effects = this.effects.of(entry)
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
    const shown = this.input(input, people, redactor)
    const isSecret =
      isStory(entry) && 'title' in input
        ? redactor.withholds(`${input.title}`)
        : isEvent &&
          input.kind !== 'death' &&
          (this.revealsSecret(redactor, account.summary) || this.effects.needsHidden(input))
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
        account: this.account(entry, redactor),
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
        this.effects.leaveOut(effect.put.key)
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

  /** Inputs are kept for their titles and stories; the rules are not run on them again. */
  private input(input: Input, people: string[], redactor: Redactor): Input {
    const [who = ''] = people
    switch (input.kind) {
      case 'story':
        return { ...input, story: redactor.prose(input.story) }
      case 'tale':
        return { ...input, story: redactor.prose(input.story), party: [], vis: [], books: [], threads: [] }
      case 'adventure':
        return {
          kind: input.kind,
          title: input.title,
          quality: input.quality,
          story: redactor.prose(input.story ?? ''),
          who,
          shares: [],
          others: [],
        }
      case 'sheet': {
        const { born, offStage } = input.set
        const reason = redactor.prose(input.reason ?? '')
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
        return { ...input, partner: redactor.name(input.partner), gives: [], borrowers: undefined, gets: [] }
      case 'item':
        return { kind: input.kind }
      case 'fight':
        return { kind: input.kind, title: input.title, realm: input.realm, rested: input.rested, steps: [] }
      case 'roll':
        return { ...input, values: {} }
      default:
        return (
          redactor.from<Input>('was' in input ? { ...input, was: undefined } : input) ??
          (isActivity(input) ? plainSeason(input, who) : NO_INPUT)
        )
    }
  }

  private revealsSecret(redactor: Redactor, text: string): boolean {
    return redactor.revealsSecret(text) || (this.hidden.warping && TELLS_WARPING.test(marksIn(text).rest))
  }

  private account({ input, account, season, people: everyone }: Entry, redactor: Redactor): Explanation {
    const { people, traits, isAway } = this.hidden
    const isKnown = (who: string | null): boolean => !who || (!people.has(who) && !isAway(who, season))
    const told = (text: string): boolean => !this.revealsSecret(redactor, text)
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
      [...everyone, ...mystagogueIn(input)].every(isKnown) &&
      told(label) &&
      terms.every(
        (term) => told(term.label) && !everyone.some((who) => traits.get(who)?.ids.has(term.id ?? '')),
      )
    const isThread = (text: string): boolean =>
      input.kind === 'tale' && input.threads.some((thread) => unmarked(text).endsWith(`: ${thread.text}`))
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
      news: account.news.filter((text) => told(text) && !isThread(text)),
    }
  }

  private gain(gain: Gain): Gain {
    const subject = this.hidden.redactor.name(gain.subject)
    const key = `${gain.who} ${subject}`
    if (!this.withheld.get(key)) return { ...gain, subject }
    const after = this.xp.get(key) ?? 0
    const [from, to] = [after - gain.xp, after].map((xp) => scoreAt(this.rules, subject, Math.max(0, xp)))
    return { ...gain, subject, from: from ?? 0, to: to ?? 0 }
  }
}
