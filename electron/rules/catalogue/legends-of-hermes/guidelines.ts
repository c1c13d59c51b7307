// Names and figures from Legends of Hermes (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems } from '../guideline-rows'

// prettier-ignore
export const legendsOfHermesGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 2: The Four Aspects of Conciatta': guidelineItems([
    ['InVi', 1, 'You notice and measure an aura’s supernatural tether of 5 or more', { line: 'Learned from Conciatta’s writings.' }],
    ['InVi', 2, 'You notice and measure an aura’s supernatural tether of 4 or more', { line: 'Learned from Conciatta’s writings.' }],
    ['InVi', 2, 'You notice an aura that lies under a stronger one', { line: 'Learned from Conciatta’s writings.' }],
    ['InVi', 3, 'You notice and measure an aura’s supernatural tether of 3 or more', { line: 'Learned from Conciatta’s writings.' }],
    ['InVi', 4, 'You notice and measure an aura’s tether of either kind, of 2 or more', { line: 'Learned from Conciatta’s writings.' }],
    ['InVi', 5, 'You notice and measure every tether of an aura', { line: 'Learned from Conciatta’s writings.' }],
    ['ReVi', 'General', 'An aura no stronger than the spell’s magnitude has no effect for a while', { line: 'Learned from Conciatta’s writings.' }],
  ]),
  'Chapter 5: The Sunken Laboratory of Hermanus': guidelineItems([
    ['ReVi', 5, 'A device goes off, if you know its simple trigger'],
  ]),
})
