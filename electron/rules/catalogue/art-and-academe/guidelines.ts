// Names and figures from Art & Academe (Atlas Games, CC BY-SA 4.0); the descriptions are ours.
import type { GuidelineItem } from '#shared/catalogue'
import type { Chapters } from '../contents/contents'
import { guidelineItems } from '../guideline-rows'

// prettier-ignore
export const artAndAcademeGuidelines = (): Chapters<GuidelineItem> => ({
  'Chapter 4: Medicine': guidelineItems([
    ['CrCo', 15, 'A person is rid of a Minor illness', { lasting: true }],
    ['CrCo', 20, 'A person is rid of a Serious illness', { lasting: true }],
    ['CrCo', 25, 'A person is rid of a Major illness', { lasting: true }],
    ['CrCo', 30, 'A person is rid of a Critical illness', { lasting: true }],
    ['CrCo', 35, 'A person is rid of whatever illness they have', { lasting: true }],
    ['CrCo', 3, 'A mother gives birth at +1'],
    ['CrCo', 4, 'A mother gives birth at +3'],
    ['CrCo', 5, 'A mother gives birth at +6'],
    ['PeCo', 5, 'A person catches an illness that is Serious at worst, of Severity 10 or less'],
    ['PeCo', 10, 'A person catches an illness that is Major at worst, of Severity 15 or less'],
    ['PeCo', 20, 'A person catches whatever illness you choose'],
  ]),
})
