import { download } from '#export/download'
import { contract, isMethod, type Parsed } from '#shared/contract/index'
import { CORRECTIONS, type mending } from '#shared/contract/mending'
import { Refusal } from '#shared/refusal'
import { seenBy } from '../exports/audience'
import { amendBook, amendSheet, changeEntry, entryIn, openingSheet } from '../mending/amend'
import { briefingOf, lagOf } from '../mending/lag'
import { Replay } from '../mending/replay'
import { parsed } from '../parse'
import { withNamesRead } from '../read-names'
import type { Saga } from '../saga'
import { keepUpgradeNotes, upgradeNotes } from '../upgrade/file'
import { type Done, done, type Handlers } from './handler'

type Mend = Parsed<'mend.preview'>

/** The page goes to whoever plays the character, so it tells only what they may know. */
const briefing = async (saga: Saga, { who, from }: Parsed<'mend.briefing'>): Promise<string> => {
  const told = seenBy(saga, saga.profile(who).player, () => briefingOf(saga, who, from))
  const { briefingMarkdown } = await import('#export/markdown/briefing')
  return briefingMarkdown(told, (season) => saga.label(season))
}

export const correctionHandlers: Handlers<Omit<typeof mending, 'mend.preview' | 'mend.commit'>> = {
  'journal.entry': (saga, { id }) => {
    const entry = entryIn(saga, id)
    return {
      ...entry,
      names: Object.fromEntries(entry.people.map((who) => [who, saga.profiles.get(who)?.name ?? 'Someone'])),
    }
  },
  'journal.change': (saga, change) => {
    const { account } = changeEntry(saga, change)
    return {
      label: `change “${account.summary}”`,
      value: { warnings: account.warnings.map(({ text }) => text) },
    }
  },
  'journal.amendBook': (saga, amendment) => {
    amendBook(saga, amendment)
    return done(`correct ${amendment.book.title}`)
  },
  'journal.openingSheet': (saga, { id }) => openingSheet(saga, id),
  'journal.amendSheet': (saga, amendment) => {
    amendSheet(saga, amendment)
    return done(`correct ${saga.profile(amendment.id).name}’s opening sheet`)
  },
  'mend.check': (saga) => {
    const damage = saga.store.damage()
    if (damage.length) return { damage, entries: 0, differences: [] }
    const { differences } = new Replay(saga, 0, { seed: 'check', kept: {}, dice: {} })
    return { damage, entries: saga.journal.heads.length, differences }
  },
  'mend.lag': (saga, { who }) => lagOf(saga, who),
  'mend.briefing': briefing,
  'export.briefing': async (saga, away) => {
    const { heading } = await import('#export/markdown/text')
    const [{ name }, since] = [saga.profile(away.who), `since ${saga.label(away.from)}`]
    return download(name, since, 'md', `${heading(1, `${name} ${since}`)}\n\n${await briefing(saga, away)}\n`)
  },
}

/** Wraps any of the given commands in a replay of all that follows it. */
export const reviewHandlers = (
  handlers: Record<string, unknown>,
): Handlers<Pick<typeof mending, 'mend.preview' | 'mend.commit'>> => {
  const mend = (saga: Saga, { change, ...ticks }: Mend): Done<unknown> & { replay: Replay } => {
    if (!change) return { ...done('take the rules’ outcomes'), replay: new Replay(saga, 0, ticks) }
    const { method, args } = change
    if (!isMethod(method) || contract[method].role !== 'command' || !(method in handlers))
      throw new Refusal(`"${method}" is not a command that can be reviewed.`)
    const { input } = contract[method]
    saga.seed = ticks.seed
    saga.journal.earliestChange = Infinity
    const command = handlers[method] as (saga: Saga, args: unknown) => Done<unknown>
    return {
      ...command(
        saga,
        withNamesRead(input, parsed(input, args ?? {}), () => saga.at()),
      ),
      replay: new Replay(saga, saga.journal.earliestChange, ticks),
    }
  }
  return {
    'mend.preview': (saga, asked) => {
      const { label, replay } = saga.rehearse(() => mend(saga, asked))
      return { label, differences: replay.differences }
    },
    'mend.commit': (saga, asked) => {
      const { label, value, replay } = mend(saga, asked)
      const { current } = saga.info
      const corrects =
        CORRECTIONS.includes(asked.change?.method ?? '') && saga.journal.earliestChange < current
      replay.commit()
      if (!asked.change && upgradeNotes(saga.store).length) keepUpgradeNotes(saga.store, [])
      const changes = replay.differences.map(({ key, season, summary, before, after, kept }) => {
        const note = asked.kept[key] ? ` (${asked.kept[key]})` : ''
        const outcome = kept
          ? `kept as played${note}`
          : `was ${before.join('; ') || 'nothing'}, now ${after.join('; ') || 'nothing'}`
        return `${saga.label(season)}, ${summary}: ${outcome}`
      })
      if (corrects || changes.length)
        saga.record({ kind: 'mended', what: label, changes }, { season: current })
      return { label, value: { value } }
    },
  }
}
