// Names and figures from Dies Irae (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems, WARD } from '../guideline-rows'

// prettier-ignore
export const diesIraeGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 4: The Great Pestilence': guidelineItems([
    ['ReHe', 'General', 'Keeps out one realm’s blights, below the spell’s level in Might', WARD],
    ['CrHe', 1, 'A plant is rid of a Minor blight', { lasting: true }],
    ['CrHe', 2, 'A plant is rid of a Serious blight', { lasting: true }],
    ['CrHe', 3, 'A plant is rid of a Major blight', { lasting: true }],
    ['CrHe', 4, 'A plant is rid of a Critical blight', { lasting: true }],
    ['CrAn', 5, 'An animal is rid of a Minor illness', { lasting: true }],
    ['CrAn', 10, 'An animal is rid of a Serious illness', { lasting: true }],
    ['CrAn', 15, 'An animal is rid of a Major illness', { lasting: true }],
    ['CrAn', 20, 'An animal is rid of a Critical illness', { lasting: true }],
  ]),
})
