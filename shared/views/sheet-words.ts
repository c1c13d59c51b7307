import { CHARACTERISTICS } from '../character'
import { capitalised, signed } from '../words'
import type { Sheet } from './sheet'

export const characteristicsText = ({ characteristics }: Sheet): string =>
  CHARACTERISTICS.map((name) => `${capitalised(name)} ${signed(characteristics[name])}`).join(', ')

export const personalityTexts = ({ personality }: Sheet): string[] =>
  personality.map(({ name, score }) => `${name} ${signed(score)}`)
