import { Refusal } from '#shared/refusal'
import { awaited } from '#shared/unthrown'
import type { YearEndItem } from '#shared/views/year-end'
import { listed } from '#shared/words'
import type { Pass } from './pass'

export const isRecovery = ({ kind }: YearEndItem): boolean => kind === 'recovery'

export const isWaiting = ({ skipped, account }: YearEndItem): boolean => !skipped && Boolean(awaited(account))

/** Rolls the Recovery dice that were left blank, up to a season, and refuses to go on if they kill someone. */
export const rollRecoveries = async (pass: () => Pass | undefined, until = Infinity): Promise<void> => {
  const items = (): YearEndItem[] =>
    pass()?.preview.items.filter((item) => isRecovery(item) && item.season <= until) ?? []
  const rolled = new Set<string>()
  const waiting = (): YearEndItem[] => items().filter((item) => isWaiting(item) && !rolled.has(item.key))
  for (let next = waiting(); next.length; next = waiting()) {
    for (const { key } of next) rolled.add(key)
    pass()?.roll(next)
    await pass()?.settled()
  }
  const dying = items().filter(({ key, dies }) => dies && rolled.has(key))
  if (dying.length)
    throw new Refusal(
      `${listed(dying.map(({ name }) => name))} would die of wounds, so nothing is closed yet. Look at the Recovery rolls: you can change them, or close as they stand.`,
    )
}
