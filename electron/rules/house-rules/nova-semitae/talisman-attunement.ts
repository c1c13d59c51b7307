import { z } from 'zod'
import { houseRule } from '../house-rule'

export const talismanAttunement = houseRule({
  id: 'talisman-attunement',
  title: 'Quicker talismans',
  summary:
    'An invested device may become its maker’s talisman in the season in which it is finished, at no cost. Attuning an older device takes a season, which also opens two attunements.',
  ours: 'A device is finished in the season that opens it, and in any that completes an effect in it. That season’s Lab Total does not have the talisman’s bonus yet.',
  settings: z.object({}),
  example: {
    of: 'A maga opens a staff, and attunes it in the same season',
    shows(sandbox) {
      sandbox.magus('Ada', { scores: { 'Magic Theory': 4 } })
      const parts = [{ material: 'wood' as const, size: 'large' as const }]
      sandbox.play({ kind: 'openItem', who: 'Ada', name: 'Staff', parts, talisman: true })
      const [staff] = sandbox.state.devices.values()
      return staff?.talismanOf ? 'It is her talisman' : 'Attuning takes another season'
    },
  },
  workings: () => ({
    modifiers: [
      { total: 'attuningSeasons', add: -1 },
      { total: 'attunementsOpened', add: 2, when: { all: ['attuning'] } },
    ],
  }),
})
