import type { Pack } from '../house-rule'
import { dieMinimums } from './die-minimums'
import { languageExposure } from './language-exposure'

export const novaSemitae: Pack = {
  id: 'nova-semitae',
  title: 'Nova Semitae',
  credit: 'From the Nova Semitae saga (GM: Mark), on the Z-Team Wiki.',
  edition: 5,
  rules: [dieMinimums, languageExposure],
}
