import { characterIn } from '#rules/engine/state'
import { contract, type Method, type Parsed, type Value } from '#shared/contract/index'
import type { SagaStatus } from '#shared/contract/session'
import { Refusal } from '#shared/refusal'
import { sheetFor } from './exports/sheet-for'
import { type View, viewFor } from './exports/view'
import { HANDLERS } from './handlers/index'
import { rulesOf } from './house-rules/list'
import { withNamesRead } from './read-names'
import { viewAt } from './run'
import type { Saga } from './saga'
import type { Session } from './session'

/** While the players are looking, the window is answered from one player's view, and can change nothing. */

const REFUSED = 'The players are looking, so that has to wait. Go back to the GM’s view first.'

/** Played again without its secrets, the journal would differ just where they are. */
const REPLAYING: Method[] = ['mend.check', 'mend.preview']

/** Undo's labels, and the notices about the file, are the GM's. */
export const statusForPlayers = (status: SagaStatus): SagaStatus => ({
  ...status,
  undo: null,
  redo: null,
  notices: false,
})

type Answer<M extends Method> = (
  args: Parsed<M>,
  view: () => View,
  session: Session,
) => Value<M> | Promise<Value<M>>

/** The handlers of the session that may be asked, and the queries for which the view's saga alone is not enough. */
const ANSWERS: { [M in Method]?: Answer<M> } = {
  'saga.status': (_args, _view, session) => statusForPlayers(session.status),
  'saga.notices': () => ({ warnings: [], trouble: null, lasting: [] }),
  'shelf.list': () => [],
  'shelf.lookup': () => [],
  // In the view, whatever was withheld would look like work that is yet to be done.
  'overview.needs': () => [],
  'overview.owed': () => [],
  'owed.list': () => [],
  'covenant.accounts': () => {
    throw new Refusal('The treasury is not shown to the players.')
  },
  'rules.list': ({ at }, view) => rulesOf(view().saga, at),
  'rules.kinds': (args, _view, session) => HANDLERS['rules.kinds'](session, args),
  'catalogue.printed': (args, _view, session) => HANDLERS['catalogue.printed'](session, args),
  'people.sheet': ({ id, at }, view) => {
    const world = viewAt(view().saga, at)
    const who = characterIn(world.state, id)
    if (!view().hasSheet(who)) throw new Refusal(`The players know ${who.name} by name only.`)
    return sheetFor(view(), world, who)
  },
}

export const answerPlayers = (session: Session, player: string, method: Method, args: unknown): unknown => {
  const view = (): View => viewFor(session.saga, player)
  // The tables are typed method by method; here the method is known only at run time.
  const answer = ANSWERS[method] as Answer<never> | undefined
  if (answer) return answer(args as never, view, session)
  const { role, input } = contract[method]
  if (role !== 'query' || REPLAYING.includes(method)) throw new Refusal(REFUSED)
  const { saga } = view()
  const handler = HANDLERS[method] as (saga: Saga, args: unknown) => unknown
  return handler(
    saga,
    withNamesRead(input, args, () => saga.at()),
  )
}
