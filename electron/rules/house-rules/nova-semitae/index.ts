import { sheetActionsOf } from '#rules/house-rules/sheet-actions'
import type { Pack } from '../house-rule'
import { changeSpeciality, CHANGE_SPECIALITY, specialityEdits } from './change-speciality'
import { dieMinimums } from './die-minimums'
import { flavouredAuras } from './flavoured-auras'
import { flavouredVis } from './flavoured-vis'
import { languageExposure } from './language-exposure'
import { spontaneousSympathy } from './spontaneous-sympathy'
import { takeFive } from './take-five'
import { talismanAttunement } from './talisman-attunement'

export const novaSemitae: Pack = {
  id: 'nova-semitae',
  title: 'Nova Semitae',
  credit: 'From the Nova Semitae saga (GM: Mark), on the Z-Team Wiki.',
  edition: 5,
  rules: [
    dieMinimums,
    takeFive,
    flavouredVis,
    flavouredAuras,
    spontaneousSympathy,
    talismanAttunement,
    changeSpeciality,
    languageExposure,
  ],
  sheetActions: sheetActionsOf({ [CHANGE_SPECIALITY]: specialityEdits }),
}
