import { characterIn } from '#rules/engine/state'
import { scriptsFor } from '#rules/game/mysteries/scripts'
import type { mysteries } from '#shared/contract/mysteries'
import { viewAt } from '../run'
import type { Handlers } from './handler'

export const mysteryHandlers: Handlers<typeof mysteries> = {
  'mysteries.scripts': (saga, { who, at }) => {
    const world = viewAt(saga, at)
    return scriptsFor(world, characterIn(world.state, who))
  },
}
