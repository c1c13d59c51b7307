import { asPlayed, byTheRules, titleOf } from '#import/activities'
import type { LogRow } from '#import/tables/log'
import { subjectNamed } from '#rules/catalogue/abilities'
import { characterIn } from '#rules/engine/state'
import type { Activity } from '#shared/activities'
import { parseArt } from '#shared/arts'
import { Profile } from '#shared/character'
import type { Verdict } from '#shared/contract/imports'
import { type Entry, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { folded, signed } from '#shared/words'
import { type ActivityEntry, playedIn } from '../bookings'
import { parsed } from '../parse'
import { type Arrival, Held, type Intake, type Known, Names, type Settled } from './intake'
import { addPerson } from './people'

/** One person's season: a row, and those under it that only give more experience. */
interface Turn {
  rows: [LogRow, ...LogRow[]]
  verdict: Verdict
  more: Verdict[]
}

const turnsOf = (arrivals: Arrival<LogRow>[]): Turn[] => {
  const turns: Turn[] = []
  for (const { item, verdict } of arrivals) {
    const last = turns.at(-1)
    const alike = (['name', 'season', 'activity'] as const).every((key) => last?.rows[0][key] === item[key])
    if (
      last &&
      alike &&
      last.rows.length < 20 &&
      item.xp &&
      last.rows.every(({ xp, subject }) => xp && subject !== item.subject)
    ) {
      last.rows.push(item)
      last.more.push(verdict)
    } else turns.push({ rows: [item], verdict, more: [] })
  }
  return turns
}

const gainsIn = ({ account }: Entry, who: string): string[] =>
  account.gains.filter((gain) => gain.who === who).map(({ subject, xp }) => `${subject} ${signed(xp)}`)

/** Two entries are the same season's work if they are of one kind, about one thing. */
const workKey = (activity: Activity): string => {
  const about =
    activity.kind === 'other'
      ? `${folded(activity.title)} ${activity.shares.map(({ subject }) => subject)}`
      : activity.kind === 'read'
        ? activity.book
        : 'shares' in activity
          ? activity.shares.map(({ subject }) => subject)
          : ''
  return `${activity.kind} ${about}`
}

class Log {
  private readonly names: Names
  private readonly history: Held<Entry>
  private played?: {
    season: Season
    before: Held<{ who: string; entry: ActivityEntry }>
    all: ActivityEntry[]
  }

  constructor(
    private readonly intake: Intake,
    private readonly turns: Turn[],
  ) {
    const { journal } = intake.saga
    this.names = new Names(intake.saga)
    const stories = journal.heads.filter(({ kind }) => kind === 'story').map((head) => journal.whole(head))
    this.history = new Held(stories, ({ season, account }) => [`${season} ${folded(account.summary)}`])
  }

  enter({ rows, verdict }: Turn): Settled {
    const season = this.intake.reach(rows[0].season)
    const who = this.names.find(rows[0].name) ?? this.newcomer(rows[0], verdict)
    const [fate, words] =
      season < who.since ? this.remember(who, season, rows) : this.play(who, season, rows, verdict)
    return [fate, `${this.intake.saga.label(season)}, ${words}`]
  }

  private newcomer({ name, xp, season = this.intake.now }: LogRow, verdict: Verdict): Known {
    const { intake } = this
    if (xp === undefined && season >= intake.now)
      throw new Refusal(`Nobody in the saga is called “${name}”. Add them first, or give the row its xp.`)
    const studiesArts = this.turns.some(({ rows }) => rows[0].name === name && parseArt(rows[0].subject))
    const sheet = SheetDraft.parse(studiesArts ? { facts: { kind: 'magus' } } : {})
    intake.warn(verdict, `${name} was not in the saga, and is added with only a name.`)
    return this.names.add({
      id: addPerson(intake, parsed(Profile, { name }), sheet),
      name,
      since: intake.now,
    })
  }

  /** What came before the opening sheet is in its figures already, so it is told and not counted. */
  private remember(who: Known, season: Season, rows: Turn['rows']): Settled {
    const { saga } = this.intake
    const details = rows.flatMap(({ subject, xp }) =>
      xp ? [`${subjectNamed(subject)} ${signed(xp)}`.trim()] : [],
    )
    const title = `${who.name}: ${titleOf(rows[0])}${details.length ? ` (${details.join(', ')})` : ''}`
      .slice(0, 200)
      .trim()
    const reading = `${title}, as history only`
    if (this.history.claim(`${season} ${folded(title)}`)) return ['known', reading]
    const entry = saga.record(
      {
        kind: 'story',
        title,
        story: rows
          .map(({ note }) => note)
          .join(' ')
          .trim(),
      },
      { season },
    )
    const lines = [
      { who: who.id, title: titleOf(rows[0]), details: [...details, 'Before the opening sheet'], totals: [] },
    ]
    saga.journal.put([{ ...entry, people: [who.id], account: { ...entry.account, lines } }])
    return ['new', reading]
  }

  private play({ id }: Known, season: Season, rows: Turn['rows'], verdict: Verdict): Settled {
    const { intake } = this
    const { saga } = intake
    const [row] = rows
    const { before, all } = this.playedIn(season)
    const world = saga.world(saga.journal.before({ season, phase: PHASE.activities, id: 0 }), season)
    const who = characterIn(world.state, id)
    const others = all.map(({ id, input }) => ({ id, activity: input }))
    const ruled = row.xp === undefined ? byTheRules(world, who, row, others) : undefined
    const activity = ruled?.activity ?? asPlayed(world, who, rows)
    const told = (entry: Entry): string => [entry.account.summary, ...gainsIn(entry, id)].join(' · ')
    const given = row.xp ? before.claim(`${id} ${subjectNamed(row.subject)} ${signed(row.xp)}`) : undefined
    const known = given ?? before.claim(`${id} ${workKey(activity)}`)
    if (known) return ['known', told(known.entry)]
    const joined =
      ruled?.joins ??
      all.find(({ input }) => 'pupils' in input && input.kind === activity.kind && input.who === activity.who)
        ?.id
    if (all.some((entry) => entry.id !== joined && entry.people.includes(id)))
      intake.warn(verdict, `${who.name} does more than one thing in ${saga.label(season)}.`)
    // The dice follow from the row, so that the preview is the commit.
    const entry = saga.record(activity, { season, id: joined, seed: `import/${who.name}/${season}` })
    this.played = {
      season,
      before,
      all: [...all.filter((one) => one.id !== entry.id), { ...entry, input: activity }],
    }
    if (row.xp === undefined)
      for (const { text } of entry.account.warnings) intake.warn(verdict, `${who.name}: ${text}`)
    if (row.xp === undefined && !ruled)
      intake.warn(
        verdict,
        `“${titleOf(row)}” is entered without experience. Give the row its xp if it had any.`,
      )
    return ['new', told(entry)]
  }

  private playedIn(season: Season): NonNullable<Log['played']> {
    if (this.played?.season === season) return this.played
    const all = playedIn(this.intake.saga, season)
    const parts = all.flatMap((entry) => entry.people.map((who) => ({ who, entry })))
    const before = new Held(parts, ({ who, entry }) =>
      [workKey(entry.input), ...gainsIn(entry, who)].map((key) => `${who} ${key}`),
    )
    return (this.played = { season, before, all })
  }
}

export const enterLog = (intake: Intake, arrivals: Arrival<LogRow>[]): void => {
  const turns = turnsOf(intake.inDateOrder(arrivals))
  const log = new Log(intake, turns)
  intake.each(turns, (turn) => log.enter(turn))
  for (const { more } of turns)
    for (const verdict of more)
      Object.assign(verdict, { fate: 'passed', reading: 'Entered with the row above' })
}
