import { z } from 'zod'
import { sagaIdOf } from '#db/identity'
import { isAlive } from '#rules/engine/state'
import { inOrder } from '#rules/game/characters/roster'
import type { PlayerTurn } from '#shared/contract/turns'
import { Season, Year, yearOf } from '#shared/season'
import { playerId, playersOf } from '../players'
import type { Saga } from '../saga'
import type { SagaFile } from '../saga-file'
import { digestOf, type TurnFileOptions } from './file'

/** Who has been sent a turn file, and who has answered. Making a file is no step of Undo, so it is noted in a draft. */

const DRAFT = 'turn files'

/** `since` is where that file's news began, and `aging` the last year whose aging dice were asked for. */
const Sent = z.record(z.string(), z.object({ season: Season, since: z.int(), aging: Year.optional() }))

export const filesSent = (saga: Saga): z.infer<typeof Sent> =>
  Sent.safeParse(saga.store.draft(DRAFT)).data ?? {}

/** A file does not hold the saga's id, so nobody can work out another player's key from his own. */
export const keyOfPlayer = (saga: SagaFile, id: string): string => digestOf([sagaIdOf(saga.store.client), id])

/** A file that is made again in the same season has the same news. A first one has a year's. */
export const turnFileOptionsFor = (saga: SagaFile, id: string, aging: boolean): TurnFileOptions => {
  const { current } = saga.info
  const last = filesSent(saga)[id]
  const since = !last ? current - 4 : last.season < current ? last.season : Math.min(last.since, current)
  return { key: keyOfPlayer(saga, id), since, aging }
}

export const noteSent = (saga: SagaFile, id: string, { since, aging }: TurnFileOptions): void => {
  const [sent, { current }] = [filesSent(saga), saga.info]
  const file = { season: current, since, aging: aging ? yearOf(current) : sent[id]?.aging }
  if (!saga.store.isReadOnly) saga.store.keepDraft(DRAFT, { ...sent, [id]: file })
}

/** The players who have a living character. One has answered if his orders came after his last file, and reach to now. */
export const playerTurns = (saga: Saga): PlayerTurn[] => {
  const living = inOrder(saga.at().state.characters.values()).filter(isAlive)
  const files = filesSent(saga)
  return playersOf(saga)
    .map((name): PlayerTurn => {
      const id = playerId(saga, name) ?? ''
      const [answer, sent = null] = [saga.undated('answers').get(id), files[id]?.season]
      return {
        name,
        characters: living.filter((who) => saga.profile(who.id).player === name).map((who) => who.name),
        sent,
        answered: !!answer && answer.season >= (sent ?? 0) && answer.until >= saga.info.current,
        note: answer?.note ?? '',
      }
    })
    .filter(({ characters }) => characters.length)
}
