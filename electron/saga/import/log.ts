import { asPlayed, byTheRules, titleOf } from '#import/activities'
import type { LogRow } from '#import/tables/log'
import { subjectNamed } from '#rules/catalogue/abilities'
import { peopleIn } from '#rules/engine/participants'
import { characterIn } from '#rules/engine/state'
import { parseArt } from '#shared/arts'
import { Profile } from '#shared/character'
import type { Verdict } from '#shared/contract/imports'
import { type Entry, PHASE } from '#shared/entry'
import { Refusal } from '#shared/refusal'
import type { Season } from '#shared/season'
import { SheetDraft } from '#shared/sheet-draft'
import { folded, signed } from '#shared/words'
import { type ActivityEntry, allPlans, book, bookingsIn, playedIn, release } from '../bookings'
import { parsed } from '../parse'
import { type Entered, enterRows, type RowKind } from './reimport'
import { type Incoming, Claimable, type Intake } from './intake'
import { type KnownPerson, Names } from './names'
import { type Fields, withoutBlanks } from './pairing'
import { addPerson } from './people'
import { workKey } from './time'

/** One person's season: a row, and those under it that only give more experience. */
interface LoggedSeason extends Incoming<LogRow> {
  rows: [LogRow, ...LogRow[]]
  more: Verdict[]
}

const loggedSeasonsOf = (incomingRows: Incoming<LogRow>[]): LoggedSeason[] => {
  const loggedSeasons: LoggedSeason[] = []
  for (const incoming of incomingRows) {
    const { item, verdict } = incoming
    const last = loggedSeasons.at(-1)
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
    } else loggedSeasons.push({ ...incoming, rows: [item], more: [] })
  }
  return loggedSeasons
}

const gainsIn = ({ account }: Entry, who: string): string[] =>
  account.gains.filter((gain) => gain.who === who).map(({ subject, xp }) => `${subject} ${signed(xp)}`)

class Log {
  private readonly names: Names
  private readonly history: Claimable<Entry>
  private played?: {
    season: Season
    before: Claimable<{ who: string; entry: ActivityEntry }>
    all: ActivityEntry[]
  }

  constructor(
    private readonly intake: Intake,
    private readonly loggedSeasons: LoggedSeason[],
  ) {
    const { journal } = intake.saga
    this.names = new Names(intake.saga)
    const stories = journal.heads.filter(({ kind }) => kind === 'story').map((head) => journal.whole(head))
    this.history = new Claimable(stories, ({ season, account }) => [`${season} ${folded(account.summary)}`])
  }

  enter({ rows, verdict, hidden }: LoggedSeason): Entered {
    const { intake } = this
    const season = intake.reach(rows[0].season)
    const who = this.names.find(rows[0].name) ?? this.names.add(this.newcomer(rows[0], verdict, hidden))
    const { id, settled } =
      season < who.since
        ? this.remember(who, season, rows)
        : season > intake.now && intake.run.plans
          ? this.plan(who, season, rows)
          : this.play(who, season, rows, verdict)
    if (hidden && settled[0] === 'new') intake.hide({ what: 'entry', id })
    return { id, settled: [settled[0], `${intake.saga.label(season)}, ${settled[1]}`] }
  }

  /** Takes someone's season out again, and answers with a way to put it back. */
  remove(key: string, { Character = '' }: Fields): () => void {
    const { saga } = this.intake
    const [id, who] = [Number(key.split(' ')[0]), this.names.find(Character)?.id ?? '']
    const head = saga.journal.head(id)
    const entry = head && saga.journal.whole(head)
    const booking = (entry ? bookingsIn(saga, entry.season) : allPlans(saga)).find((one) => one.id === id)
    if (booking) release(saga, booking, who)
    else saga.journal.remove([id])
    this.played = undefined
    return () => (entry ? saga.journal.put([entry]) : booking && book(saga, booking))
  }

  private newcomer({ name }: LogRow, verdict: Verdict, hidden?: boolean): KnownPerson {
    const { intake } = this
    const meant = this.names.misspelt(name)
    if (meant && !this.loggedSeasons.some(({ item }) => item.name === name && item.xp))
      throw new Refusal(`Nobody in the saga is called “${name}”. Write “${meant.name}”, or add them first.`)
    const studiesArts = this.loggedSeasons.some(
      ({ rows }) => rows[0].name === name && parseArt(rows[0].subject),
    )
    const sheet = SheetDraft.parse(studiesArts ? { facts: { kind: 'magus' } } : {})
    intake.warn(verdict, `${name} was not in the saga, and is added with only a name.`)
    const id = addPerson(intake, parsed(Profile, { name }), sheet)
    if (hidden) intake.hide({ what: 'person', id })
    return { id, name, since: intake.now }
  }

  /** What came before the opening sheet is in its figures already, so it is told and not counted. */
  private remember(who: KnownPerson, season: Season, rows: LoggedSeason['rows']): Entered {
    const { saga } = this.intake
    const details = rows.flatMap(({ subject, xp }) =>
      xp ? [`${subjectNamed(subject)} ${signed(xp)}`.trim()] : [],
    )
    const title = `${who.name}: ${titleOf(rows[0])}${details.length ? ` (${details.join(', ')})` : ''}`
      .slice(0, 200)
      .trim()
    const reading = `${title}, as history only`
    const known = this.history.claim(`${season} ${folded(title)}`)
    if (known) return { id: `${known.id}`, settled: ['known', reading] }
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
    return { id: `${entry.id}`, settled: ['new', reading] }
  }

  private play({ id }: KnownPerson, season: Season, rows: LoggedSeason['rows'], verdict: Verdict): Entered {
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
    if (known && !given && row.xp)
      intake.warn(verdict, `${who.name}’s season is in the saga with other experience, and is left as it is.`)
    if (known) return { id: `${known.entry.id}`, settled: ['known', told(known.entry)] }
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
    return { id: `${entry.id}`, settled: ['new', told(entry)] }
  }

  private plan({ id }: KnownPerson, season: Season, rows: LoggedSeason['rows']): Entered {
    const { saga } = this.intake
    const world = saga.at(season, PHASE.opening)
    const who = characterIn(world.state, id)
    const bookings = bookingsIn(saga, season)
    const ruled = rows[0].xp === undefined ? byTheRules(world, who, rows[0], bookings) : undefined
    const activity = ruled?.activity ?? asPlayed(world, who, rows)
    const reading = `${who.name}: ${titleOf(rows[0])}, as a plan`
    const own = bookings.find((one) => peopleIn(one.activity).includes(id))
    if (own && workKey(own.activity) === workKey(activity))
      return { id: `${own.id}`, settled: ['known', reading] }
    if (own)
      throw new Refusal(
        `${who.name} has something else to do in ${saga.label(season)}. Clear that season first.`,
      )
    const planned = ruled?.joins ?? saga.takeIds()
    book(saga, { id: planned, season, activity, dice: {} })
    return { id: `${planned}`, settled: ['new', reading] }
  }

  private playedIn(season: Season): NonNullable<Log['played']> {
    if (this.played?.season === season) return this.played
    const all = playedIn(this.intake.saga, season)
    const parts = all.flatMap((entry) => entry.people.map((who) => ({ who, entry })))
    const before = new Claimable(parts, ({ who, entry }) =>
      [workKey(entry.input), ...gainsIn(entry, who)].map((key) => `${who} ${key}`),
    )
    return (this.played = { season, before, all })
  }
}

const fieldsOf = ({ saga }: Intake, { item, rows }: LoggedSeason): Fields =>
  withoutBlanks({
    Character: item.name,
    Season: item.season && saga.label(item.season),
    Activity: item.activity,
    Subject: rows.map(({ subject }) => subject).join(', '),
    Experience: rows.map(({ xp }) => xp).join(', '),
    Note: rows.flatMap(({ note }) => note || []).join('; '),
  })

export const enterLog = (intake: Intake, incomingRows: Incoming<LogRow>[]): void => {
  const { saga } = intake
  const loggedSeasons = loggedSeasonsOf(intake.withoutStrays(incomingRows)).map((logged) => ({
    ...logged,
    fields: fieldsOf(intake, logged),
  }))
  const log = new Log(intake, loggedSeasons)
  const planned = new Set(allPlans(saga).map(({ id }) => id))
  const sort: RowKind = {
    kind: 'log',
    matchKeys: {
      anywhere: [['Character', 'Season', 'Activity', 'Subject']],
      within: [['Character', 'Season!']],
      between: [
        ['Character', 'Activity', 'Subject', 'Experience'],
        ['Season', 'Activity', 'Subject', 'Experience'],
      ],
    },
    exists: (key) => planned.has(parseInt(key)) || !!saga.journal.head(parseInt(key)),
    describe: ({ Character, Season }) => `${Character}’s season${Season ? `, ${Season},` : ''}`,
    remove: (key, fields) => void log.remove(key, fields),
  }
  // A lesson is one entry for several rows.
  const enter = (logged: LoggedSeason): Entered => {
    const { id, settled } = log.enter(logged)
    return { id: `${id} ${logged.item.name}`, settled }
  }
  enterRows(
    intake,
    sort,
    loggedSeasons,
    (logged) => ({
      reading: `${saga.label(logged.item.season ?? intake.now)}, ${logged.item.name}: ${titleOf(logged.item)}`,
      add: () => enter(logged),
      correct(key, _, before) {
        const putBack = log.remove(key, before)
        try {
          return enter(logged).id
        } catch (error) {
          putBack()
          throw error
        }
      },
    }),
    intake.inDateOrder(loggedSeasons),
  )
  for (const { more } of loggedSeasons)
    for (const verdict of more)
      Object.assign(verdict, { fate: 'passed', reading: 'Entered with the row above' })
}
