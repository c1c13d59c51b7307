import { sameData } from '#shared/same-data'
import { download } from '#export/download'
import { contract, isMethod, type Parsed } from '#shared/contract/index'
import { type mending, Ticks } from '#shared/contract/mending'
import { Refusal } from '#shared/refusal'
import { viewFor } from '../exports/view'
import { amendBook, amendSheet, entryIn, openingSheet } from '../mending/amend'
import { briefingOf, lagOf } from '../mending/lag'
import { type Command, mend } from '../mending/mend'
import { Replay } from '../mending/replay'
import { reviewOf } from '../mending/review'
import { parsed } from '../parse'
import { withNamesRead } from '../read-names'
import type { Saga } from '../saga'
import { changeWithParts } from '../timeline/telling'
import { keepUpgradeNotes, upgradeNotes } from '../upgrade/file'
import { type Done, done, type Handlers } from './handler'
import { importing } from './imports'

type Change = Parsed<'mend.preview'>['change']

/** The page goes to whoever plays the character, so it tells only what they may know. */
const briefing = async (saga: Saga, { who, from }: Parsed<'mend.briefing'>): Promise<string> => {
  const told = briefingOf(viewFor(saga, saga.profile(who).player).saga, who, from)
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
    const { id, ...given } = change
    const was = entryIn(saga, id)
    const parts = (['input', 'dice', 'season'] as const).filter((part) => given[part] !== undefined)
    // A form that is saved untouched changes nothing. With no part given, the entry is worked out again.
    const isUntouched = parts.length > 0 && parts.every((part) => sameData(given[part], was[part]))
    const { account } = isUntouched ? was : changeWithParts(saga, change)
    // What it now says may hang on a die that the table has yet to throw.
    const { summary } = was.account
    return {
      label: `change “${summary}”`,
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
    const { differences } = new Replay(saga, 0, Ticks.parse({ seed: 'check' }))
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
  const commandOf = (saga: Saga, change: Change): Command | null => {
    if (!change) return null
    const { method, args } = change
    if (!isMethod(method) || contract[method].role !== 'command' || !(method in handlers))
      throw new Refusal(`"${method}" is not a command that can be reviewed.`)
    const { input } = contract[method]
    const given = withNamesRead(input, parsed(input, args ?? {}), () => saga.at())
    const handler = handlers[method] as (saga: Saga, args: unknown) => Done<unknown>
    return { method, work: () => handler(saga, given) }
  }
  return {
    'mend.preview': async (saga, { change, ...ticks }) => {
      const command =
        change?.method === 'import.commit'
          ? await importing(saga, parsed(contract[change.method].input, change.args))
          : commandOf(saga, change)
      return reviewOf(saga, command, ticks)
    },
    'mend.commit': (saga, { change, ...ticks }) => {
      const { label, value } = mend(saga, commandOf(saga, change), ticks)
      if (!change && upgradeNotes(saga.store).length) keepUpgradeNotes(saga.store, [])
      return { label, value: { value } }
    },
  }
}
